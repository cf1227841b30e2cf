// Maximum bipartite matching. It knows nothing of values: both sides are indexes.

import { Edges } from './edges';
import { type Fits, link, type Pairing, type Pool, UNPAIRED, unpaired } from './pairing';

/**
 * Grows `pairing` until no larger one exists, by the method of Pothen and Fan. A round takes O(E) for E candidate pairs.
 * At worst there is a round for each left, and in practice there are few. Edges are asked for as they are needed, and
 * rights that are used up are skipped in amortised constant time, so n duplicates that share a pool cost O(n) and not
 * O(n²). Nothing here recurses.
 */
export function maximize(pairing: Pairing, pools: readonly Pool[], fits: Fits): Pairing {
  const { rightOf, leftOf } = pairing;
  const edges = new Edges(pools, leftOf.length, fits);
  const nextFree = scanner(edges, (right) => leftOf[right] !== UNPAIRED);
  /** For each left, the position in its pool before which no free right fits. A right never becomes free again. */
  const freeFrom = new Int32Array(rightOf.length);

  function takeFree(left: number): boolean {
    freeFrom[left] = nextFree(left, pools[left]!, freeFrom[left]!);
    const right = pools[left]![freeFrom[left]];
    if (right !== undefined) link(pairing, left, right);
    return right !== undefined;
  }

  /** Depth first from each root, for paths that end in a free right and share none. Shifts the pairs along each. */
  function augment(roots: readonly number[]): boolean {
    const used = new Uint8Array(leftOf.length);
    const nextUnused = scanner(edges, (right) => used[right] === 1);
    for (const root of roots) {
      const path = [{ left: root, at: -1 }];
      for (let step = path.at(-1); step; step = path.at(-1)) {
        step.at = nextUnused(step.left, pools[step.left]!, step.at + 1);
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

/** The first position in `pool`, from `start` on, of an open right that `left` fits; or the length of `pool`. */
type Scanner = (left: number, pool: Pool, start: number) => number;

/** Records jumps over the closed rights that it passes, so a right that has closed must stay closed. */
function scanner(edges: Edges, isClosed: (right: number) => boolean): Scanner {
  const jumpsOf = new Map<Pool, Int32Array>();
  return (left, pool, start) => {
    let jumps: Int32Array | undefined;
    for (let at = start; at < pool.length; ) {
      if (!isClosed(pool[at]!)) {
        if (edges.fits(left, pool[at]!)) return at;
        at++;
      } else if (pool.length <= 16) {
        at++;
      } else {
        jumps ??= jumpsOf.get(pool) ?? jumpsOf.set(pool, new Int32Array(pool.length)).get(pool)!;
        const first = at;
        while (at < pool.length && isClosed(pool[at]!)) at = jumps[at] || at + 1;
        for (let passed = first; passed < at; ) {
          const next = jumps[passed] || passed + 1;
          jumps[passed] = at;
          passed = next;
        }
      }
    }
    return pool.length;
  };
}
