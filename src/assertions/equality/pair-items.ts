// Pairs the items of two lists: the expected ones on the left, and the received ones on the right. Any heuristic may
// propose a pair, because equality confirms each one.
import { isObject } from '../../shared/kinds';
import { checkPairs } from '../limits';
import { type Hashing, pairByHash } from '../pairing/by-hash';
import { maximize } from '../pairing/maximize';
import { emptyPairing, everyIndex, type Fits, type Pairing, type Pool, UNPAIRED } from '../pairing/pairing';
import { narrowRepeats } from '../pairing/repeats';
import { type Detail, GUESS, WHOLE } from '../values/fingerprint';
import { Signatures } from '../values/signatures';
import { type Comparison, isLiteral, type Lists, type Search } from './comparison';
import { hashByDistinctField } from './distinct-field';
import { flatRowsFit, sameFields } from './flat-rows';
import { literalPools } from './pools';

/** Up to these lengths, trying each pair is quicker than an index. 31 is also the size of the bit mask in `scan`. */
const SHORT = { objects: 7, flatRows: 31, primitives: 24 };

const FOR_TESTERS = "Call the check's assert… function, which uses no testers";

/** Whether each expected item has a counterpart of its own. */
export function pairsEvery(lists: Lists, comparison: Comparison): boolean {
  const { actual, expected } = lists;
  if (expected.length > actual.length) return false;
  const flatFits = actual.length <= SHORT.flatRows ? flatRowsFit(lists, comparison, sameFields) : undefined;
  if (flatFits || isShort(lists)) {
    const found = scan(lists, flatFits ?? fitsIn(lists, comparison));
    if (found === expected.length) return true;
    if (found === 0 || isTransitive(lists, comparison)) return false;
  }
  return !largestPairing(lists, comparison).rightOf.includes(UNPAIRED);
}

export function largestPairing(lists: Lists, comparison: Comparison): Pairing {
  const { actual, expected, scope } = lists;
  const pairing = emptyPairing(expected.length, actual.length);
  const isFull = (): boolean => !pairing.rightOf.includes(UNPAIRED) || !pairing.leftOf.includes(UNPAIRED);
  const fits = fitsIn(lists, comparison);

  function hashing(detail: Detail): Hashing {
    const prints = comparison.fingerprinter(detail);
    return { ofLeft: (left) => prints.of(expected[left], scope), ofRight: (right) => prints.of(actual[right], scope) };
  }

  if (!isShort(lists)) {
    // First by a field that looks like an id. If there is none, or it collides too often, by a shallow fingerprint.
    const quickFits = flatRowsFit(lists, comparison) ?? fits;
    const byField = hashByDistinctField(lists);
    const isDone = byField && pairByHash(pairing, byField, quickFits, expected.length / 8);
    if (!isDone && !comparison.rules.partial) pairByHash(pairing, hashing(GUESS), quickFits, expected.length);
    if (isFull()) return pairing;
    if (isTransitive(lists, comparison)) pairByHash(pairing, hashing(WHOLE), fits, Number.POSITIVE_INFINITY);
    // Those comparisons may have shown that equality is not transitive after all.
    if (isFull() || isTransitive(lists, comparison)) return pairing;
    // Testers are registered project-wide and seldom apply, so try the pools that would hold without them.
    if (comparison.runner.testers.length > 0) maximize(pairing, poolsOf(lists, comparison, false), fits);
    if (isFull()) return pairing;
  }
  return maximize(pairing, poolsOf(lists, comparison, true, pairing), fits);
}

/** The rights that fit any left. One may come more than once. */
export function* fittingRights(lists: Lists, comparison: Comparison): Generator<number> {
  const fits = fitsIn(lists, comparison);
  // Lefts that share a pool need not try again what one of them has fitted.
  const unfitted = new Map<Pool, Pool>();
  for (const [left, pool] of poolsOf(lists, comparison).entries()) {
    const rest: number[] = [];
    for (const right of unfitted.get(pool) ?? pool) {
      if (fits(left, right)) yield right;
      else rest.push(right);
    }
    unfitted.set(pool, rest);
  }
}

/** For each expected item in turn, the indexes of the received items that fit it. */
export function* counterpartsOfEach({ lists, comparison }: Search): Generator<number[]> {
  const fits = fitsIn(lists, comparison);
  for (const [left, pool] of poolsOf(lists, comparison).entries()) yield pool.filter((right) => fits(left, right));
}

/** How many lefts, from the first on, have rights that come in the same order. */
export function pairedInOrder({ actual, expected, scope }: Lists, comparison: Comparison): number {
  let left = 0;
  for (const item of actual) if (left < expected.length && comparison.equal(item, expected[left], scope)) left++;
  return left;
}

/** Gives each left in turn the first free right that fits. Returns how many were paired before the first failure. */
function scan({ actual, expected }: Lists, fits: Fits): number {
  let taken = 0;
  for (let left = 0; left < expected.length; left++) {
    let right = 0;
    while (right < actual.length && (taken & (1 << right) || !fits(left, right))) right++;
    if (right === actual.length) return left;
    taken |= 1 << right;
  }
  return expected.length;
}

function isShort({ actual }: Lists): boolean {
  return actual.length <= (isObject(actual[0]) ? SHORT.objects : SHORT.primitives);
}

/** Whether rights that fit the same left are interchangeable, so that taking the first fit is never a mistake. */
function isTransitive({ expected }: Lists, comparison: Comparison): boolean {
  return comparison.visits.isTransitive && isLiteral(expected, comparison);
}

/** It counts the misses, to end a search that would run for hours. */
function fitsIn({ actual, expected, scope }: Lists, comparison: Comparison): Fits {
  return (left, right) => {
    if (comparison.equal(actual[right], expected[left], scope)) return true;
    checkPairs(++comparison.misses, comparison.runner.testers.length > 0 ? FOR_TESTERS : undefined);
    return false;
  };
}

/** For each left, all the rights that could fit it. An equality tester may call any two values equal. */
function poolsOf(lists: Lists, comparison: Comparison, heedsTesters = true, soFar?: Pairing): Pool[] {
  const { actual, expected } = lists;
  const whole = (): Pool[] => new Array<Pool>(expected.length).fill(everyIndex(actual.length));
  if (isShort(lists)) return whole();
  const hasTesters = heedsTesters && comparison.runner.testers.length > 0;
  const isUnpaired = (left: number): boolean => !soFar || soFar.rightOf[left] === UNPAIRED;
  const signatures = new Signatures();
  return narrowRepeats(hasTesters ? whole() : literalPools(lists, comparison), {
    fits: fitsIn(lists, comparison),
    isOpen: hasTesters ? isUnpaired : (left) => comparison.matchers.finds(expected[left]),
    signatureOf: (left) => signatures.of(expected[left]),
    checkCost: (pairs) => checkPairs(pairs, hasTesters ? FOR_TESTERS : undefined),
  });
}
