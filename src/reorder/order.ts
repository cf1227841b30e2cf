import { hashOf } from './hash';

export interface Shuffle {
  readonly seed: string;
  /**
   * Whether it leaves no order to learn: three or more items come neither as given nor reversed, and two come either
   * way. Otherwise it only avoids the order that was given.
   */
  readonly isUnbiased: boolean;
}

/** Only `orderless find` asks for `given`. */
export type Order = 'given' | 'reversed' | Shuffle;

function swap<T>(items: T[], a: number, b: number): void {
  const item = items[a]!;
  items[a] = items[b]!;
  items[b] = item;
}

function reverse<T>(items: T[], start: number, end: number): void {
  for (let low = start, high = end - 1; low < high; low++, high--) swap(items, low, high);
}

/** Fisher-Yates. Each order comes from one series of swaps only, so the swaps show which order it gave. */
function shuffle<T>(items: T[], { seed, isUnbiased }: Shuffle, name: string, start: number, end: number): void {
  const last = end - start - 1;
  let state = hashOf(`${seed} ${name}`);
  let isAsGiven = true;
  let isReversed = true;
  for (let at = last; at > 0; at--) {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    const other = ((mixed ^ (mixed >>> 16)) >>> 0) % (at + 1);
    swap(items, start + at, start + other);
    isAsGiven &&= other === at;
    isReversed &&= other === Math.min(at, last - at);
  }
  if (!isUnbiased && isAsGiven) reverse(items, start, end);
  if (isUnbiased && last > 1 && (isAsGiven || isReversed)) swap(items, start, start + 1);
}

/**
 * Puts `items` in an order, in place: all of them, or those from `start` up to `end`. A shuffle depends only on its
 * seed, on `name` and on how many they are.
 */
export function arrange<T>(items: T[], order: Order, name: string, start = 0, end = items.length): T[] {
  if (order === 'reversed') reverse(items, start, end);
  else if (order !== 'given') shuffle(items, order, name, start, end);
  return items;
}
