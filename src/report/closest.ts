// Finds which leftovers are versions of each other, by the leaves they have in common.
import { contentOf } from '../compare/content';
import { Fingerprinter } from '../compare/fingerprint';
import { hashPrimitive, mix } from '../compare/hash';
import { fieldsOrSelf, isMatcher } from '../compare/matcher';
import { partsOf } from '../compare/parts';
import type { Scope } from '../compare/scope';
import { isObject } from '../kinds';
import { idRank } from './id-like';

export interface Resemblance {
  readonly expected: number;
  readonly actual: number;
  readonly score: number;
}

/** A hash of each leaf with its path, and whether that leaf looks like the item's id. */
type Leaves = Map<number, boolean>;

const MAX_LEVELS = 12;

/**
 * Pairs that are alike enough to be diffed, closest first: they share an id, or half of what is expected.
 * An index may occur in several. Takes time in proportion to the length of `actual` times that of `expected`.
 */
export function resemblances(
  actual: readonly unknown[],
  expected: readonly unknown[],
  scope: Scope,
  partial: boolean,
): Resemblance[] {
  const leavesOf = leafReader(scope, Math.max(256, 200_000 / (actual.length + expected.length)));
  const wanted = expected.map(leavesOf);
  const holders = new Map<number, number[]>();
  wanted.forEach((leaves, index) => {
    for (const leaf of leaves.keys()) if (!holders.get(leaf)?.push(index)) holders.set(leaf, [index]);
  });
  if (holders.size === 0) return [];

  const keep = Math.max(expected.length <= 100 ? expected.length : 8, 4);
  const best = expected.map((): Resemblance[] => []);
  const allowsMore = expected.map((item) => partial || isMatcher(item));
  const shared = new Int32Array(expected.length);
  const sharesId = new Uint8Array(expected.length);
  actual.forEach((item, right) => {
    const leaves = leavesOf(item);
    for (const [leaf, isId] of leaves) {
      for (const left of holders.get(leaf) ?? []) {
        shared[left]!++;
        if (isId) sharesId[left] = 1;
      }
    }
    for (let left = 0; left < expected.length; left++) {
      const [common, size, hasId] = [shared[left]!, wanted[left]!.size, sharesId[left]!];
      shared[left] = sharesId[left] = 0;
      const ownSize = allowsMore[left] ? size : leaves.size;
      if (common === 0 || (!hasId && (common * 2 < size || common * 4 < ownSize))) continue;
      const score = (2 * common) / (size + ownSize) + hasId / 4;
      const kept = best[left]!;
      if (kept.length === keep && score <= kept[keep - 1]!.score) continue;
      kept.push({ expected: left, actual: right, score });
      kept.sort(byScore).splice(keep);
    }
  });
  return best.flat().sort(byScore);
}

function byScore(a: Resemblance, b: Resemblance): number {
  return b.score - a.score || a.expected - b.expected || a.actual - b.actual;
}

/** The budget is split evenly among the parts of a value, so that order cannot decide which leaves are read. */
function leafReader(root: Scope, budget: number): (item: unknown) => Leaves {
  const prints = new Fingerprinter({ depth: 3, stable: true });
  const open: unknown[] = [];

  function collect(given: unknown, scope: Scope, path: number, share: number, level: number, leaves: Leaves): void {
    const value = fieldsOrSelf(given);
    if (isMatcher(value) || open.includes(value)) return;
    const content = isObject(value) && level < MAX_LEVELS ? contentOf(value, scope) : undefined;
    const isTooLong = content?.kind === 'list' && content.items.length > share;
    const parts = content && !isTooLong ? partsOf(content, scope).filter((part) => part.value !== undefined) : [];
    if (parts.length === 0 || parts.length > share) {
      if (level > 0) leaves.set(mix(path, prints.of(value, scope)), false);
      return;
    }
    open.push(value);
    for (const { key, value: inner, scope: innerScope } of parts) {
      const innerPath = mix(path, hashPrimitive(key));
      // An Error's name is its class, and tells nothing about which error it is.
      const isId = level === 0 && content?.tag !== 'Error' && Number.isFinite(idRank(key)) && !isObject(inner);
      if (isId) leaves.set(mix(innerPath, prints.of(inner, innerScope)), true);
      else collect(inner, innerScope, innerPath, share / parts.length, level + 1, leaves);
    }
    open.pop();
  }

  return (item) => {
    const leaves: Leaves = new Map();
    collect(item, root, 0, budget, 0, leaves);
    return leaves;
  };
}
