import { checkPairs } from '../limits';
import { everyIndex, type Pool } from '../pairing/pairing';
import { DEEP, QUICK } from '../values/fingerprint';
import type { Comparison, Lists } from './comparison';
import { hashByShape, type LiteralShape, literalShapeOf } from './literal-shape';

/** For each expected item, the received items that agree with its literal parts. No item that fits is left out. */
export function candidatePools({ actual, expected, scope }: Lists, comparison: Comparison): Pool[] {
  const pools = new Array<Pool>(expected.length).fill(everyIndex(actual.length));
  // An equality tester may call any two values equal.
  if (comparison.runner.testers.length > 0) return pools;

  const prints = comparison.fingerprinter(scope.followsPath ? QUICK : DEEP);
  const groups = new Map<string, { readonly shape: LiteralShape; readonly byHash: Map<number, number[]> }>();
  for (let left = 0; left < expected.length; left++) {
    const shape = literalShapeOf(expected[left], scope, comparison);
    if (shape === undefined) continue;
    const group = groups.get(shape.signature) ?? { shape, byHash: new Map<number, number[]>() };
    const hash = hashByShape(expected[left], group.shape, 'expected', prints);
    const pool = group.byHash.get(hash) ?? [];
    group.byHash.set(hash, pool);
    groups.set(shape.signature, group);
    pools[left] = pool;
  }

  checkPairs(groups.size * actual.length);
  for (const { shape, byHash } of groups.values()) {
    for (let right = 0; right < actual.length; right++) {
      byHash.get(hashByShape(actual[right], shape, 'actual', prints))?.push(right);
    }
  }
  checkPairs(pools.reduce((sum, pool, left) => sum + (comparison.matchers.finds(expected[left]) ? pool.length : 0), 0));
  return pools;
}
