// Finds the places where a list is out of order. A level is the index of a key among those that it is sorted by.
import type { OrderedKeys } from './key-order';
import { firstOrdinary } from './ties';

/** The item at `at` belongs before the earlier one at `before`, by the key at `level`. */
export interface Backstep {
  readonly before: number;
  readonly at: number;
  readonly level: number;
}

/** The neighbours that are out of order. If there are none, the items that are so across others that tie with both. */
export function findBacksteps(levels: readonly OrderedKeys[]): Backstep[] {
  const backsteps: Backstep[] = [];
  const size = levels[0]!.keys.length;
  // For each item, at how many levels it ties with the item before it.
  const ties = new Uint32Array(size);
  for (let at = 1; at < size; at++) {
    for (let level = 0; level < levels.length; level++) {
      const { keys, order } = levels[level]!;
      const sign = order(keys[at - 1], keys[at]);
      if (sign > 0) backsteps.push({ before: at - 1, at, level });
      if (sign !== 0) break;
      ties[at]!++;
    }
  }
  return backsteps.length > 0 ? backsteps : levels.flatMap((_, level) => findAcrossTies(levels, level, ties));
}

/** Searches each run of items that tie at all the earlier levels, if some of them tie at this one too. */
function findAcrossTies(levels: readonly OrderedKeys[], level: number, ties: Uint32Array): Backstep[] {
  const { keys, order, compare } = levels[level]!;
  const backsteps: Backstep[] = [];
  const isTiedEarlier = (a: number, b: number): boolean =>
    levels.slice(0, level).every((earlier) => earlier.order(earlier.keys[a], earlier.keys[b]) === 0);
  for (let from = 0, to = 1; compare && to <= keys.length; from = to++) {
    let hasTies = false;
    for (; to < keys.length && ties[to]! >= level; to++) hasTies ||= ties[to]! > level;
    const first = hasTies ? firstOrdinary(keys.slice(from, to), order, compare) : undefined;
    if (first === undefined) continue;
    // Each item is compared with the last one that is known not to tie with everything.
    for (let before = from + first, at = before + 1; at < to; at++) {
      const sign = order(keys[before], keys[at]);
      if (sign > 0 && isTiedEarlier(before, at)) backsteps.push({ before, at, level });
      if (sign !== 0) before = at;
    }
  }
  return backsteps;
}
