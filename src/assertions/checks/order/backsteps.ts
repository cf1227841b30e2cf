// Finds the places where a list is out of order.
import type { KeyOrder } from './key-order';
import { findUntied } from './ties';

/** One key to sort by, read from every item. */
export interface Column {
  readonly keys: readonly unknown[];
  /** Positive if `a` belongs after `b`. */
  readonly order: KeyOrder;
}

/** The item at `at` belongs before the earlier one at `before`. `column` is the index of the column that decides it. */
export interface Backstep {
  readonly before: number;
  readonly at: number;
  readonly column: number;
}

/**
 * The neighbours that are out of order. If there are none, the items that are out of order across others that tie with
 * both.
 */
export function findBacksteps(columns: readonly Column[], size: number): Backstep[] {
  const backsteps: Backstep[] = [];
  // For each item, how many columns tie with those of the item before it.
  const ties = new Uint32Array(size);
  for (let at = 1; at < size; at++) {
    for (let column = 0; column < columns.length; column++) {
      const { keys, order } = columns[column]!;
      const sign = order(keys[at - 1], keys[at]);
      if (sign > 0) backsteps.push({ before: at - 1, at, column });
      if (sign !== 0) break;
      ties[at]!++;
    }
  }
  if (backsteps.length > 0) return backsteps;
  return columns.flatMap(({ order }, column) => (order.compare ? findAcrossTies(columns, column, ties) : []));
}

/** Searches each run of items that tie on all the earlier columns. */
function findAcrossTies(columns: readonly Column[], column: number, ties: Uint32Array): Backstep[] {
  const { keys, order } = columns[column]!;
  const backsteps: Backstep[] = [];
  const isTiedEarlier = (a: number, b: number): boolean =>
    columns.slice(0, column).every((earlier) => earlier.order(earlier.keys[a], earlier.keys[b]) === 0);

  /** The first item that does not tie with everything. */
  function firstOrdinary(from: number, to: number): number {
    let step = from + 1;
    while (step < to && ties[step] !== column) step++;
    if (step === from + 1) return from;
    const untied = step < to ? [keys[step - 1], keys[step]] : findUntied(keys.slice(from, to), order);
    if (untied === undefined) return to;
    let at = from;
    while (at < to && untied.every((key) => order(keys[at], key) === 0)) at++;
    return at;
  }

  /** Compares each item with the last one that is known not to tie with everything. */
  function findInRun(from: number, to: number): void {
    let before = firstOrdinary(from, to);
    for (let at = before + 1; at < to; at++) {
      const sign = ties[at] === column ? -1 : before === at - 1 ? 0 : order(keys[before], keys[at]);
      if (sign > 0 && isTiedEarlier(before, at)) backsteps.push({ before, at, column });
      if (sign !== 0) before = at;
    }
  }

  for (let from = 0, to = 1; to <= keys.length; to++) {
    if (to < keys.length && ties[to]! >= column) continue;
    if (to - from > 2) findInRun(from, to);
    from = to;
  }
  return backsteps;
}
