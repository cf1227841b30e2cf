import { UsageError } from '../errors';
import { quote, shorten } from '../text';
import { hashOf } from './hash';

/**
 * Puts `items` in another order, in place: all of them, or those from `start` up to `end`. That depends only on the
 * seed, `name` and how many they are.
 */
export type Order = <T>(items: T[], name: string, start?: number, end?: number) => T[];

function swap<T>(items: T[], a: number, b: number): void {
  const item = items[a]!;
  items[a] = items[b]!;
  items[b] = item;
}

const reverse: Order = (items, _name, start = 0, end = items.length) => {
  for (let low = start, high = end - 1; low < high; low++, high--) swap(items, low, high);
  return items;
};

function shuffler(seed: string): Order {
  return (items, name, start = 0, end = items.length) => {
    let state = hashOf(`${seed} ${name}`);
    let hasMoved = false;
    for (let at = end - start - 1; at > 0; at--) {
      state = (state + 0x9e3779b9) | 0;
      let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
      mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
      const other = ((mixed ^ (mixed >>> 16)) >>> 0) % (at + 1);
      swap(items, start + at, start + other);
      hasMoved ||= other !== at;
    }
    // The order that the items came in would show nothing.
    return hasMoved ? items : reverse(items, name, start, end);
  };
}

/** The order that ORDERLESS_REORDER asks for, or `undefined` if it is `off`. */
export function readOrder(): Order | undefined {
  const setting = globalThis.process?.env.ORDERLESS_REORDER || 'reverse';
  if (setting === 'reverse') return reverse;
  if (setting === 'off') return undefined;
  if (/^\d+$/.test(setting)) return shuffler(String(BigInt(setting)));
  throw new UsageError(
    `ORDERLESS_REORDER must be reverse, off, or a whole number to seed a shuffle. It is ${quote(shorten(setting, 40))}.`,
  );
}
