// Maximum bipartite matching. It knows nothing of values: both sides are indexes.

export const UNPAIRED = -1;

/** The rights that one left may fit. Lefts with the same candidates should share one array. */
export type Pool = readonly number[];
export type Fits = (left: number, right: number) => boolean;

export interface Pairing {
  readonly rightOf: Int32Array;
  readonly leftOf: Int32Array;
}

export function emptyPairing(lefts: number, rights: number): Pairing {
  return { rightOf: new Int32Array(lefts).fill(UNPAIRED), leftOf: new Int32Array(rights).fill(UNPAIRED) };
}

export function link({ rightOf, leftOf }: Pairing, left: number, right: number): void {
  rightOf[left] = right;
  leftOf[right] = left;
}

/** The indexes on one side that have no partner. */
export function unpaired(partners: Int32Array): number[] {
  const indexes: number[] = [];
  for (let i = 0; i < partners.length; i++) if (partners[i] === UNPAIRED) indexes.push(i);
  return indexes;
}

export function everyIndex(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/**
 * Grows `pairing` until no larger one exists, by the method of Pothen and Fan: rounds of depth-first searches for
 * augmenting paths, in which each left first looks for a free right and no right is visited twice.
 *
 * A round is O(E), for E candidate pairs. There are at most V rounds, and in practice a handful. Rights that are used up
 * are skipped in amortised constant time, so n duplicates that share a pool cost O(n). Nothing here recurses.
 */
export function maximize(pairing: Pairing, pools: readonly Pool[], fits: Fits): Pairing {
  const { rightOf, leftOf } = pairing;
  const fitsAt = rememberMisses(pools, fits);
  const nextFree = skipper((right) => leftOf[right] !== UNPAIRED);
  // A right that is taken stays taken, so a left that found no free right never will.
  const foundNoFree = new Uint8Array(pools.length);

  function findFrom(left: number, start: number, next: Skipper): number {
    const pool = pools[left]!;
    let at = next(pool, start);
    while (at < pool.length && !fitsAt(left, at)) at = next(pool, at + 1);
    return at;
  }

  function takeFree(left: number): boolean {
    const right = foundNoFree[left] ? undefined : pools[left]![findFrom(left, 0, nextFree)];
    if (right === undefined) foundNoFree[left] = 1;
    else link(pairing, left, right);
    return right !== undefined;
  }

  function augment(root: number, visited: Uint8Array, nextUnvisited: Skipper): boolean {
    const path = [{ left: root, at: -1 }];
    for (let step = path.at(-1); step; step = path.at(-1)) {
      step.at = findFrom(step.left, step.at + 1, nextUnvisited);
      const right = pools[step.left]![step.at];
      if (right === undefined) {
        path.pop();
        continue;
      }
      visited[right] = 1;
      const owner = leftOf[right]!;
      if (takeFree(owner)) {
        for (const { left, at } of path) link(pairing, left, pools[left]![at]!);
        return true;
      }
      path.push({ left: owner, at: -1 });
    }
    return false;
  }

  // The choosiest go first, which leaves the least to repair.
  for (const left of unpaired(rightOf).sort((a, b) => pools[a]!.length - pools[b]!.length)) takeFree(left);

  for (let grew = true; grew && leftOf.includes(UNPAIRED); ) {
    grew = false;
    const visited = new Uint8Array(leftOf.length);
    const nextUnvisited = skipper((right) => visited[right] === 1 || leftOf[right] === UNPAIRED);
    for (const root of unpaired(rightOf)) grew = augment(root, visited, nextUnvisited) || grew;
  }
  return pairing;
}

/** The first position in `pool`, from `start` on, whose right is not closed. */
type Skipper = (pool: Pool, start: number) => number;

/** Leaves jumps over the closed positions it passes, so a right that was once closed is not offered again. */
function skipper(isClosed: (right: number) => boolean): Skipper {
  const jumpsOf = new Map<Pool, Int32Array>();
  return (pool, start) => {
    let at = start;
    if (pool.length <= 16) {
      while (at < pool.length && isClosed(pool[at]!)) at++;
      return at;
    }
    if (at >= pool.length || !isClosed(pool[at]!)) return at;
    const jumps = jumpsOf.get(pool) ?? new Int32Array(pool.length);
    jumpsOf.set(pool, jumps);
    while (at < pool.length && isClosed(pool[at]!)) at = jumps[at] || at + 1;
    for (let passed = start; passed < at; ) {
      const next = jumps[passed] || passed + 1;
      jumps[passed] = at;
      passed = next;
    }
    return at;
  };
}

const MAX_REMEMBERED_PAIRS = 2 ** 28;

/** `fits` by position in the pool. A miss takes one bit, and is not asked about again. */
function rememberMisses(pools: readonly Pool[], fits: Fits): (left: number, at: number) => boolean {
  const misses = new Array<Uint8Array | undefined>(pools.length);
  let room = MAX_REMEMBERED_PAIRS;
  return (left, at) => {
    const pool = pools[left]!;
    const bit = 1 << (at & 7);
    let row = misses[left];
    if (row && row[at >> 3]! & bit) return false;
    if (fits(left, pool[at]!)) return true;
    if (row === undefined && pool.length <= room) {
      room -= pool.length;
      row = misses[left] = new Uint8Array((pool.length >> 3) + 1);
    }
    if (row) row[at >> 3]! |= bit;
    return false;
  };
}
