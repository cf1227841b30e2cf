// Pairs the items of two lists, expected on the left. Any quick way to find pairs is safe, because each pair is
// confirmed by `equal`. Leftovers are final only under true equality; otherwise `maximize` has the last word.

import { checkPairs } from '../limits';
import type { Comparison } from './comparison';
import { candidatePools } from './fast/candidate-pools';
import { pairByFingerprints, pairByFirstGuess } from './fast/quick-pairing';
import { maximize } from './maximize';
import { emptyPairing, everyIndex, type Fits, type Pairing, type Pool, UNPAIRED, unpaired } from './pairing';
import type { Scope } from './scope';

/** Up to here a plain scan beats building an index. It also lets a bit mask hold which items are taken. */
const SHORT = 24;

/** Whether each expected item has its own counterpart. */
export function pairsEvery(
  actual: readonly unknown[],
  expected: readonly unknown[],
  scope: Scope,
  comparison: Comparison,
): boolean {
  if (expected.length > actual.length) return false;
  if (actual.length <= SHORT) {
    let taken = 0;
    let found = 0;
    for (let left = 0, right = 0; left < expected.length && right < actual.length; left++) {
      for (right = 0; right < actual.length; right++) {
        if (taken & (1 << right) || !comparison.equal(actual[right], expected[left], scope)) continue;
        taken |= 1 << right;
        found++;
        break;
      }
    }
    if (found === expected.length) return true;
    if (found === 0 || comparison.isTrueEquality(expected)) return false;
  }
  return !pairItems(actual, expected, scope, comparison).rightOf.includes(UNPAIRED);
}

/** A largest one-to-one pairing. */
export function pairItems(
  actual: readonly unknown[],
  expected: readonly unknown[],
  scope: Scope,
  comparison: Comparison,
): Pairing {
  const pairing = emptyPairing(expected.length, actual.length);
  if (actual.length > SHORT) {
    const lists = { actual, expected, scope, comparison, pairing };
    pairByFirstGuess(lists);
    if (!pairing.rightOf.includes(UNPAIRED) || !pairing.leftOf.includes(UNPAIRED)) return pairing;
    const hasTesters = comparison.runner.testers.length > 0;
    if (hasTesters || comparison.isTrueEquality(expected)) pairByFingerprints(lists);
    if (comparison.isTrueEquality(expected)) return pairing;
    if (hasTesters) checkPairs(unpaired(pairing.rightOf).length * actual.length);
  }
  const pools = poolsFor(actual, expected, scope, comparison);
  return maximize(pairing, pools, countedFits(actual, expected, scope, comparison));
}

/** The indexes of the actual items that fit any expected one. An index may come more than once. */
export function* counterparts(
  actual: readonly unknown[],
  expected: readonly unknown[],
  scope: Scope,
  comparison: Comparison,
): Generator<number> {
  const fits = countedFits(actual, expected, scope, comparison);
  const unfitted = new Map<Pool, Pool>();
  for (const [left, pool] of poolsFor(actual, expected, scope, comparison).entries()) {
    const rest: number[] = [];
    for (const right of unfitted.get(pool) ?? pool) {
      if (fits(left, right)) yield right;
      else rest.push(right);
    }
    unfitted.set(pool, rest);
  }
}

/** For each expected item in turn, the first counterpart after the one before. It stops at an item that has none. */
export function pairInOrder(
  actual: readonly unknown[],
  expected: readonly unknown[],
  scope: Scope,
  comparison: Comparison,
): number[] {
  const rights: number[] = [];
  for (let right = 0; right < actual.length && rights.length < expected.length; right++) {
    if (comparison.equal(actual[right], expected[rights.length], scope)) rights.push(right);
  }
  return rights;
}

function poolsFor(
  actual: readonly unknown[],
  expected: readonly unknown[],
  scope: Scope,
  comparison: Comparison,
): Pool[] {
  if (actual.length <= SHORT) return new Array<Pool>(expected.length).fill(everyIndex(actual.length));
  return candidatePools(actual, expected, scope, comparison);
}

function countedFits(
  actual: readonly unknown[],
  expected: readonly unknown[],
  scope: Scope,
  comparison: Comparison,
): Fits {
  return (left, right) => {
    if (comparison.equal(actual[right], expected[left], scope)) return true;
    comparison.countMiss();
    return false;
  };
}
