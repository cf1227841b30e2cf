// Maximum bipartite matching. It knows nothing of values: both sides are indexes.

import { addToGroup } from '../groups';
import { Edges } from './edges';
import { type Fits, link, type Pairing, type Pool, UNPAIRED, unpaired } from './pairing';

interface Graph extends Pairing {
  readonly pools: readonly Pool[];
  readonly edges: Edges;
}

/**
 * Grows `pairing` until no larger one exists, by the method of Hopcroft and Karp: O(E √V) for E candidate pairs.
 * Edges are asked for as they are needed, and rights that are used up are skipped in amortised constant time, so
 * n duplicates that share a pool cost O(n) and not O(n²). Nothing here recurses.
 */
export function maximize(pairing: Pairing, pools: readonly Pool[], fits: Fits): Pairing {
  const graph = { ...pairing, pools, edges: new Edges(pools, pairing.leftOf.length, fits) };
  pairGreedily(graph);
  for (let layers = findLayers(graph); layers; layers = findLayers(graph)) augment(graph, layers);
  return pairing;
}

function pairGreedily(graph: Graph): void {
  const { rightOf, leftOf, pools } = graph;
  const nextFree = scanner(graph, (right) => leftOf[right] !== UNPAIRED);
  // Lefts with the smallest pools go first, which leaves the fewest pairs to move later.
  for (const left of unpaired(rightOf).sort((a, b) => pools[a]!.length - pools[b]!.length)) {
    const right = pools[left]![nextFree(left, pools[left]!, 0)];
    if (right !== undefined) link(graph, left, right);
  }
}

/**
 * How many steps each right is from an unpaired left, or 0 if it is out of reach.
 * `undefined` if no unpaired right can be reached, which means that the pairing is a largest one.
 */
function findLayers(graph: Graph): Int32Array | undefined {
  const { rightOf, leftOf, pools, edges } = graph;
  if (!leftOf.includes(UNPAIRED)) return undefined;
  const layerOf = new Int32Array(leftOf.length);
  const reached = edges.emptySet();
  const nextUnreached = scanner(graph, (right) => layerOf[right] !== 0);
  for (let layer = 1, lefts = unpaired(rightOf); lefts.length > 0; layer++) {
    const owners: number[] = [];
    const reach = (right: number): void => {
      layerOf[right] = layer;
      reached[right >> 5]! |= 1 << right;
      owners.push(leftOf[right]!);
    };
    for (const left of lefts) {
      if (edges.visitDense(left, reached, reach)) continue;
      const pool = pools[left]!;
      for (let at = nextUnreached(left, pool, 0); at < pool.length; at = nextUnreached(left, pool, at + 1))
        reach(pool[at]!);
    }
    if (owners.includes(UNPAIRED)) {
      // Augmenting paths end in this layer, so its paired rights are dead ends.
      return layerOf.map((own, right) => (own === layer && leftOf[right] !== UNPAIRED ? 0 : own));
    }
    lefts = owners;
  }
  return undefined;
}

/** Depth first through the layers, shifting the pairs along shortest paths that share no right. */
function augment(graph: Graph, layerOf: Int32Array): void {
  const { rightOf, leftOf, pools } = graph;
  const used = new Uint8Array(leftOf.length);
  const nextUnused = scanner(graph, (right) => used[right] === 1);
  const layered = new Map<Pool, Map<number, number[]>>();

  function stepFrom(left: number, layer: number): { left: number; rights: Pool; at: number } {
    const pool = pools[left]!;
    if (!layered.has(pool)) {
      const byLayer = new Map<number, number[]>();
      for (const right of pool) addToGroup(byLayer, layerOf[right]!, right);
      layered.set(pool, byLayer);
    }
    return { left, rights: layered.get(pool)!.get(layer) ?? [], at: -1 };
  }

  for (const root of unpaired(rightOf)) {
    const path = [stepFrom(root, 1)];
    for (let step = path.at(-1); step; step = path.at(-1)) {
      step.at = nextUnused(step.left, step.rights, step.at + 1);
      const right = step.rights[step.at];
      if (right === undefined) {
        path.pop();
        continue;
      }
      used[right] = 1;
      if (leftOf[right] !== UNPAIRED) path.push(stepFrom(leftOf[right]!, path.length + 1));
      else for (const { left, rights, at } of path.splice(0)) link(graph, left, rights[at]!);
    }
  }
}

/** The first position in `pool`, from `start` on, of an open right that `left` fits; or the length of `pool`. */
type Scanner = (left: number, pool: Pool, start: number) => number;

/** Records jumps over the closed rights that it passes, so a right that has closed must stay closed. */
function scanner({ edges }: Graph, isClosed: (right: number) => boolean): Scanner {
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
