import { isPlain } from '../../shared/kinds';
import { addToGroup } from '../groups';
import { checkPairs } from '../limits';
import { everyIndex, type Pool } from '../pairing/pairing';
import { DEEP, Fingerprinter, QUICK } from '../values/fingerprint';
import type { Comparison, Lists } from './comparison';
import { hashesByShape, type LiteralShape, literalShapesOf } from './literal-shape';

/** For each expected item, the received items that could fit it. An equality tester may call any two values equal. */
export function candidatePools(lists: Lists, comparison: Comparison): Pool[] {
  return comparison.runner.testers.length > 0 ? wholePools(lists) : literalPools(lists, comparison);
}

function wholePools({ actual, expected }: Lists): Pool[] {
  return new Array<Pool>(expected.length).fill(everyIndex(actual.length));
}

/** For each expected item, the received items that agree with its literal parts. */
export function literalPools(lists: Lists, comparison: Comparison): Pool[] {
  const prints = comparison.fingerprinter(lists.scope.followsPath ? QUICK : DEEP);
  const shapes = literalShapesOf(lists, comparison);
  const pools = poolsByHash(lists, shapes, prints);
  if (!prints.hasSkippedState) return pools;
  // Private state counts only between two instances, so it rules pairs out only if no other object could stand in.
  const withState = new Fingerprinter({ ...prints.detail, state: true });
  const narrower = poolsByHash(lists, shapes, withState);
  return withState.isUnsure ? pools : narrower;
}

function poolsByHash(lists: Lists, shapes: readonly (LiteralShape | undefined)[], prints: Fingerprinter): Pool[] {
  const { actual, expected } = lists;
  const groups = new Map<LiteralShape, Map<number, number[]>>();
  const choices = Array.from(expected, (item, left): Pool[] => {
    const shape = shapes[left];
    if (shape === undefined) return [];
    const byHash = groups.get(shape) ?? groups.set(shape, new Map()).get(shape)!;
    return hashesByShape(item, shape, 'expected', prints).map(
      (hash) => byHash.get(hash) ?? byHash.set(hash, []).get(hash)!,
    );
  });

  const rightsFor = rightsByShape(actual, groups.size);
  checkPairs(
    [...groups.keys()].reduce((pairs, shape) => pairs + rightsFor(shape).length, 0),
    'keys',
  );
  for (const [shape, byHash] of groups) {
    for (const right of rightsFor(shape)) {
      for (const hash of hashesByShape(actual[right], shape, 'actual', prints)) {
        const pool = byHash.get(hash);
        if (pool && pool.at(-1) !== right) pool.push(right);
      }
    }
  }
  return wholePools(lists).map((all, left) => choices[left]!.reduce((a, b) => (b.length <= a.length ? b : a), all));
}

const FEW_SHAPES = 32;

/** The items to hash for a shape. Among many shapes, those are only the rows that have its rarest key. */
function rightsByShape(actual: readonly unknown[], shapes: number): (shape: LiteralShape) => Pool {
  const all = everyIndex(actual.length);
  if (shapes <= FEW_SHAPES || !actual.every(isPlain)) return () => all;
  const rowsWith = new Map<PropertyKey, number[]>();
  for (const right of all)
    for (const key of Object.getOwnPropertyNames(actual[right])) addToGroup(rowsWith, key, right);
  const prototypes = [...new Set(actual.map((row): object => Object.getPrototypeOf(row) ?? Object.prototype))];
  return (shape) =>
    (shape.kind === 'fields' ? shape.fields : [])
      .map(([key]) => (prototypes.some((prototype) => key in prototype) ? all : (rowsWith.get(key) ?? [])))
      .reduce((a, b) => (b.length < a.length ? b : a), all);
}
