// Pairs the items of two lists: the expected ones on the left, and the received ones on the right. Any heuristic may
// propose a pair, because equality confirms each one.
import { isObject } from '../../shared/kinds';
import { checkPairs } from '../limits';
import { pairByHash } from '../pairing/by-hash';
import { maximize } from '../pairing/maximize';
import { emptyPairing, everyIndex, type Fits, type Pairing, type Pool, UNPAIRED } from '../pairing/pairing';
import { narrowRepeats } from '../pairing/repeats';
import { type Detail, GUESS, WHOLE } from '../values/fingerprint';
import { Signatures } from '../values/signatures';
import { type Comparison, isLiteral, type Lists } from './comparison';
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
  const counted = countingMisses(lists, comparison);

  function pairByFingerprint(detail: Detail, fits: Fits, onMiss: () => boolean): void {
    const prints = comparison.fingerprinter(detail);
    const ofLeft = (left: number): number => prints.of(expected[left], scope);
    pairByHash(pairing, { ofLeft, ofRight: (right) => prints.of(actual[right], scope), fits, onMiss });
  }

  if (!isShort(lists)) {
    // First by a field that looks like an id. If there is none, or it collides too often, by a shallow fingerprint.
    const fits = flatRowsFit(lists, comparison) ?? fitsIn(lists, comparison);
    const byField = hashByDistinctField(lists);
    const isDone = byField && pairByHash(pairing, { ...byField, fits, onMiss: allow(expected.length / 8) });
    if (!isDone && !comparison.rules.partial) pairByFingerprint(GUESS, fits, allow(expected.length));
    if (isFull()) return pairing;
    // A pair that does not fit may show that equality is not transitive after all. The pools then take over.
    if (isTransitive(lists, comparison)) pairByFingerprint(WHOLE, counted, () => comparison.visits.isTransitive);
    if (isFull() || isTransitive(lists, comparison)) return pairing;
    // Testers are registered project-wide and seldom apply, so try the pools that would hold without them.
    if (comparison.runner.testers.length > 0) maximize(pairing, poolsWithoutTesters(lists, comparison), counted);
    if (isFull()) return pairing;
  }
  const isUnpaired = (left: number): boolean => pairing.rightOf[left] === UNPAIRED;
  return maximize(pairing, poolsOf(lists, comparison, isUnpaired), counted);
}

/** The rights that fit any left. One may come more than once. */
export function* fittingRights(lists: Lists, comparison: Comparison): Generator<number> {
  const fits = countingMisses(lists, comparison);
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

/** For each left in turn, the rights that fit it. */
export function* rightsOfEach(lists: Lists, comparison: Comparison): Generator<number[]> {
  const fits = countingMisses(lists, comparison);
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

function fitsIn({ actual, expected, scope }: Lists, comparison: Comparison): Fits {
  return (left, right) => comparison.equal(actual[right], expected[left], scope);
}

/** For a search that may mostly miss, and could then run for hours. */
function countingMisses({ actual, expected, scope }: Lists, comparison: Comparison): Fits {
  return (left, right) => {
    if (comparison.equal(actual[right], expected[left], scope)) return true;
    checkPairs(++comparison.misses, comparison.runner.testers.length > 0 ? FOR_TESTERS : undefined);
    return false;
  };
}

/** Gives up after so many misses, which keeps a poor hash linear. */
function allow(misses: number): () => boolean {
  let left = Math.ceil(misses);
  return () => left-- > 0;
}

/** For each left, all the rights that could fit it. An equality tester may call any two values equal. */
function poolsOf(lists: Lists, comparison: Comparison, isOpen = (_left: number): boolean => true): Pool[] {
  if (!isShort(lists) && comparison.runner.testers.length === 0) return poolsWithoutTesters(lists, comparison);
  const pools = new Array<Pool>(lists.expected.length).fill(everyIndex(lists.actual.length));
  return isShort(lists) ? pools : narrow(pools, lists, comparison, isOpen, FOR_TESTERS);
}

function poolsWithoutTesters(lists: Lists, comparison: Comparison): Pool[] {
  const hasMatcher = (left: number): boolean => comparison.matchers.finds(lists.expected[left]);
  return narrow(literalPools(lists, comparison), lists, comparison, hasMatcher);
}

function narrow(
  pools: Pool[],
  lists: Lists,
  comparison: Comparison,
  isOpen: (left: number) => boolean,
  advice?: string,
): Pool[] {
  const signatures = new Signatures();
  return narrowRepeats(pools, {
    fits: fitsIn(lists, comparison),
    isOpen,
    signatureOf: (left) => signatures.of(lists.expected[left]),
    checkCost: (pairs) => checkPairs(pairs, advice),
  });
}
