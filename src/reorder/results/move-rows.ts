// Moves the rows of a result. It knows no query language.
import { arrange, type Order } from '../order';
import type { Move } from '../reordering';
import type { Reader } from './result';

function tiesOnAllButLast(keys: readonly Reader[], row: number): boolean {
  for (let at = keys.length - 2; at >= 0; at--) if (keys[at]!(row) !== keys[at]!(row - 1)) return false;
  return true;
}

/** Calls `visit` for each run of two or more rows that tie on all the keys. With no keys, all the rows do. */
function forEachRun(count: number, keys: readonly Reader[], visit: (start: number, end: number) => void): void {
  // The last key is the likeliest to differ, so it is compared first, and read once for each row.
  const lastKeyOf = keys.at(-1) ?? (() => 0);
  let key = lastKeyOf(0);
  for (let start = 0, end = 1; end <= count; end++) {
    const previous = key;
    if (end < count) {
      key = lastKeyOf(end);
      if (key === previous && tiesOnAllButLast(keys, end)) continue;
    }
    if (end - start > 1) visit(start, end);
    start = end;
  }
}

/** Reorders each run of rows that tie on all the keys, in place, and says what moved. */
export function moveRows(rows: unknown[], keys: readonly Reader[], order: Order, id: string): Move[] {
  if (rows.length < 2) return [];
  let hasMoved = false;
  forEachRun(rows.length, keys, (start, end) => {
    arrange(rows, order, id, start, end);
    hasMoved = true;
  });
  return hasMoved ? [keys.length > 0 ? 'ties' : 'rows'] : [];
}
