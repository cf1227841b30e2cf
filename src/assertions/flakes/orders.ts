import { everyIndex } from '../pairing/pairing';
import { mix } from '../values/hash';

/** A permutation of the indexes of some items. */
export type Order = readonly number[];

export const MAX_EXHAUSTIVE_ITEMS = 6;

/** Every order of a few items. For more: as given, reversed, then seeded shuffles, `runs` in all. */
export function* ordersOf(size: number, runs: number, seed: number): Generator<Order> {
  const given = everyIndex(size);
  if (size <= MAX_EXHAUSTIVE_ITEMS) {
    yield* permutations(given);
    return;
  }
  yield given;
  if (runs > 1) yield given.toReversed();
  for (let run = 2; run < runs; run++) yield shuffled(given, mix(mix(1, seed), run));
}

function permutations(indexes: Order): Order[] {
  if (indexes.length <= 1) return [indexes];
  return indexes.flatMap((first, at) => permutations(indexes.toSpliced(at, 1)).map((rest) => [first, ...rest]));
}

function shuffled(indexes: Order, seed: number): Order {
  const order = [...indexes];
  for (let i = order.length - 1; i > 0; i--) swap(order, i, (mix(seed, i) >>> 0) % (i + 1));
  return order;
}

/** The swaps of two positions that turn one order into another. */
export function swapsBetween(from: Order, to: Order): [number, number][] {
  const order = [...from];
  const positionOf = new Map(order.map((index, position) => [index, position]));
  const swaps: [number, number][] = [];
  to.forEach((index, position) => {
    const other = positionOf.get(index)!;
    if (other === position) return;
    positionOf.set(order[position]!, other);
    swap(order, position, other);
    swaps.push([position, other]);
  });
  return swaps;
}

export function afterSwaps(from: Order, swaps: readonly (readonly [number, number])[]): Order {
  const order = [...from];
  for (const [a, b] of swaps) swap(order, a, b);
  return order;
}

function swap(order: number[], a: number, b: number): void {
  [order[a], order[b]] = [order[b]!, order[a]!];
}
