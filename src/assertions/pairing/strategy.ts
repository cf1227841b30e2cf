// Chooses how to pair two sides. Any heuristic may propose a pair, because `fits` confirms each one.
import { type Hashing, pairByHash } from './by-hash';
import { maximize } from './maximize';
import { emptyPairing, everyIndex, type Fits, type Pairing, type Pool, UNPAIRED, unpaired } from './pairing';

/** What pairing needs to know about its two sides. */
export interface Sides {
  readonly lefts: number;
  readonly rights: number;
  /** Whether trying every pair is faster than building an index. Never true past 31 rights, the size of a bit mask. */
  readonly isShort: boolean;
  fits(left: number, right: number): boolean;
  /** `fits` for a search that may mostly miss, given the number of lefts to place and of candidate pairs. */
  countingMisses(lefts: number, pairs: number): Fits;
  /** Whether rights that fit the same left are interchangeable, so that taking the first fit is never a mistake. */
  isTransitive(): boolean;
  /** Cheap hashes, which may differ for a pair that fits. The next is tried only if one gives up. */
  guesses(): Iterable<Hashing>;
  /** Costlier hashes, tried in the same way. If fitting is transitive, a pair that fits has the same hash. */
  fingerprints(): Iterable<Hashing>;
  /** For each left, the rights that are likely to fit it, if those are fewer than all that could. */
  likelyPools(): Pool[] | undefined;
  /** For each left, all the rights that could fit it. */
  pools(unpairedLefts: readonly number[]): Pool[];
}

/** Whether each left can have a right of its own. */
export function pairsEveryLeft(sides: Sides): boolean {
  if (sides.lefts > sides.rights) return false;
  if (sides.isShort) {
    const found = scan(sides);
    if (found === sides.lefts) return true;
    if (found === 0 || sides.isTransitive()) return false;
  }
  return !largestPairing(sides).rightOf.includes(UNPAIRED);
}

export function largestPairing(sides: Sides): Pairing {
  const pairing = emptyPairing(sides.lefts, sides.rights);
  const isFull = (): boolean => !pairing.rightOf.includes(UNPAIRED) || !pairing.leftOf.includes(UNPAIRED);
  const complete = (pools: readonly Pool[]): Pairing =>
    maximize(pairing, pools, fitsAmong(sides, pools, unpaired(pairing.rightOf)));
  if (!sides.isShort) {
    for (const hashing of sides.guesses()) if (pairByHash(pairing, hashing)) break;
    if (isFull()) return pairing;
    for (const hashing of sides.fingerprints()) if (pairByHash(pairing, hashing)) break;
    if (isFull() || sides.isTransitive()) return pairing;
    const likely = sides.likelyPools();
    if (likely) complete(likely);
    if (isFull()) return pairing;
  }
  return complete(poolsOf(sides, unpaired(pairing.rightOf)));
}

/** The rights that fit any left. One may come more than once. */
export function* fittingRights(sides: Sides): Generator<number> {
  // Try the likely pools first: a fit there may end a search that would otherwise be refused as too costly.
  const likely = sides.isShort ? undefined : sides.likelyPools();
  if (likely) yield* fittingAmong(sides, likely);
  yield* fittingAmong(sides, poolsOf(sides, everyIndex(sides.lefts)));
}

function* fittingAmong(sides: Sides, pools: readonly Pool[]): Generator<number> {
  const fits = fitsAmong(sides, pools, everyIndex(sides.lefts));
  const unfitted = new Map<Pool, Pool>();
  for (const [left, pool] of pools.entries()) {
    const rest: number[] = [];
    for (const right of unfitted.get(pool) ?? pool) {
      if (fits(left, right)) yield right;
      else rest.push(right);
    }
    unfitted.set(pool, rest);
  }
}

/** For each left in turn, the rights that fit it. */
export function* rightsOfEach(sides: Sides): Generator<number[]> {
  const lefts = everyIndex(sides.lefts);
  const pools = poolsOf(sides, lefts);
  const fits = fitsAmong(sides, pools, lefts);
  for (const left of lefts) yield pools[left]!.filter((right) => fits(left, right));
}

/** How many lefts, from the first on, have rights that come in the same order. */
export function pairedInOrder(sides: Sides): number {
  let left = 0;
  for (let right = 0; right < sides.rights && left < sides.lefts; right++) if (sides.fits(left, right)) left++;
  return left;
}

/** Gives each left in turn the first free right that fits. Returns how many were paired before the first failure. */
function scan(sides: Sides): number {
  let taken = 0;
  for (let left = 0; left < sides.lefts; left++) {
    let right = 0;
    while (right < sides.rights && (taken & (1 << right) || !sides.fits(left, right))) right++;
    if (right === sides.rights) return left;
    taken |= 1 << right;
  }
  return sides.lefts;
}

function poolsOf(sides: Sides, unpairedLefts: readonly number[]): Pool[] {
  return sides.isShort ? new Array<Pool>(sides.lefts).fill(everyIndex(sides.rights)) : sides.pools(unpairedLefts);
}

function fitsAmong(sides: Sides, pools: readonly Pool[], lefts: readonly number[]): Fits {
  const pairs = lefts.reduce((sum, left) => sum + pools[left]!.length, 0);
  return sides.countingMisses(lefts.length, pairs);
}
