import { checkPairs } from '../../limits';
import type { Comparison } from '../comparison';
import { DEEP, QUICK } from '../fingerprint';
import { everyIndex, type Pool } from '../pairing';
import type { Scope } from '../scope';
import { hashOutlined, type Outline, outlineOf } from './outline';

/** For each expected item, the actual items that agree with its literal parts. No item that fits is left out. */
export function candidatePools(
  actual: readonly unknown[],
  expected: readonly unknown[],
  scope: Scope,
  comparison: Comparison,
): Pool[] {
  const pools = new Array<Pool>(expected.length).fill(everyIndex(actual.length));
  // An equality tester may call any two values equal.
  if (comparison.runner.testers.length > 0) return pools;

  const prints = comparison.fingerprinter(scope.followsPath ? QUICK : DEEP);
  const groups = new Map<string, { readonly outline: Outline; readonly byHash: Map<number, number[]> }>();
  for (let left = 0; left < expected.length; left++) {
    const outline = outlineOf(expected[left], scope, comparison);
    if (outline === undefined) continue;
    const group = groups.get(outline.signature) ?? { outline, byHash: new Map<number, number[]>() };
    const hash = hashOutlined(expected[left], group.outline, 'expected', prints);
    const pool = group.byHash.get(hash) ?? [];
    group.byHash.set(hash, pool);
    groups.set(outline.signature, group);
    pools[left] = pool;
  }

  checkPairs(groups.size * actual.length);
  for (const { outline, byHash } of groups.values()) {
    for (let right = 0; right < actual.length; right++) {
      byHash.get(hashOutlined(actual[right], outline, 'actual', prints))?.push(right);
    }
  }
  checkPairs(pools.reduce((sum, pool, left) => sum + (comparison.matchers.finds(expected[left]) ? pool.length : 0), 0));
  return pools;
}
