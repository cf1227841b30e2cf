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

export function differingPositions(a: Order, b: Order): number[] {
  return everyIndex(a.length).filter((position) => a[position] !== b[position]);
}

/** An order that is nearer to each of two orders than they are to each other. They must be more than one swap apart. */
export function orderBetween(from: Order, to: Order): Order {
  const order = [...from];
  const positions = differingPositions(from, to);
  // A swap may mend two positions, so this mends up to half of them.
  for (const at of positions.slice(0, Math.ceil(positions.length / 4))) swap(order, at, order.indexOf(to[at]!, at));
  return order;
}

function swap(order: number[], a: number, b: number): void {
  [order[a], order[b]] = [order[b]!, order[a]!];
}
