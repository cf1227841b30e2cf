// Maximum bipartite matching. It knows nothing of values: both sides are indexes.

import { type Fits, link, type Pairing, type Pool, UNPAIRED, unpaired } from './pairing';

const MAX_BITS = 2 ** 28;

/**
 * Grows `pairing` until no larger one exists, by the method of Pothen and Fan. A round takes O(E) for E candidate pairs.
 * There may be a round for each left, but it skips known misses 32 at a time. Pairs are asked about only as they are
 * needed, so n duplicates that share a pool cost O(n) and not O(n²). Nothing here recurses.
 */
export function maximize(pairing: Pairing, pools: readonly Pool[], fits: Fits): Pairing {
  const { rightOf, leftOf } = pairing;
  const scanner = scannersFor(pools, fits);
  const nextFree = scanner((right) => leftOf[right] !== UNPAIRED);
  /** For each left, the position in its pool before which no free right fits. A right never becomes free again. */
  const freeFrom = new Int32Array(rightOf.length);

  function takeFree(left: number): boolean {
    freeFrom[left] = nextFree(left, freeFrom[left]!);
    const right = pools[left]![freeFrom[left]];
    if (right !== undefined) link(pairing, left, right);
    return right !== undefined;
  }

  /** Depth first from each root, for paths that end in a free right and share none. Shifts the pairs along each. */
  function augment(roots: readonly number[]): boolean {
    const used = new Uint8Array(leftOf.length);
    const nextUnused = scanner((right) => used[right] === 1);
    for (const root of roots) {
      const path = [{ left: root, at: -1 }];
      for (let step = path.at(-1); step; step = path.at(-1)) {
        step.at = nextUnused(step.left, step.at + 1);
        const right = pools[step.left]![step.at];
        if (right === undefined) {
          path.pop();
          continue;
        }
        used[right] = 1;
        const owner = leftOf[right]!;
        if (!takeFree(owner)) path.push({ left: owner, at: -1 });
        else for (const { left, at } of path.splice(0)) link(pairing, left, pools[left]![at]!);
      }
    }
    return roots.some((root) => rightOf[root] !== UNPAIRED);
  }

  // Lefts with the smallest pools go first, which leaves the fewest pairs to move later.
  for (const left of unpaired(rightOf).sort((a, b) => pools[a]!.length - pools[b]!.length)) takeFree(left);
  for (let hasGrown = true; hasGrown && leftOf.includes(UNPAIRED); ) hasGrown = augment(unpaired(rightOf));
  return pairing;
}

/** The first position in a left's pool, from `start` on, of an open right that it fits; or the length of that pool. */
type Scanner = (left: number, start: number) => number;

/** Scanners keep closed rights and misses as bits, by position in a pool. So a right that has closed must stay closed. */
function scannersFor(pools: readonly Pool[], fits: Fits): (isClosed: (right: number) => boolean) => Scanner {
  const misses = pools.map((): Int32Array | undefined => undefined);
  let bitsLeft = MAX_BITS;

  function noteMiss(left: number, word: number, bit: number): void {
    const { length } = pools[left]!;
    if (!misses[left] && length <= bitsLeft) {
      bitsLeft -= length;
      misses[left] = new Int32Array((length >> 5) + 1);
    }
    if (misses[left]) misses[left][word]! |= bit;
  }

  return (isClosed) => {
    const closedIn = new Map<Pool, { readonly bits: number[]; fullWords: number }>();
    return (left, start) => {
      const pool = pools[left]!;
      const closed = closedIn.get(pool) ?? closedIn.set(pool, { bits: [], fullWords: 0 }).get(pool)!;
      while (closed.bits[closed.fullWords] === -1) closed.fullWords++;
      for (let word = Math.max(start >> 5, closed.fullWords); word * 32 < pool.length; word++) {
        for (let open = ~((closed.bits[word] ?? 0) | (misses[left]?.[word] ?? 0)); open !== 0; open &= open - 1) {
          const bit = open & -open;
          const at = word * 32 + 31 - Math.clz32(bit);
          if (at >= pool.length) break;
          if (at < start) continue;
          if (isClosed(pool[at]!)) closed.bits[word]! |= bit;
          else if (fits(left, pool[at]!)) return at;
          else noteMiss(left, word, bit);
        }
      }
      return pool.length;
    };
  };
}
