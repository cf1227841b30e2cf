// Moves the rows of a result. It knows no query language.
import { arrange, type Order } from '../order';
import type { Move } from '../reordering';
import type { Page } from './page';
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

/**
 * Reorders each run of rows that tie on all the keys, in place, and says what moved. If a page is to be cut from them,
 * only the runs that reach into it count.
 */
export function moveRows(rows: unknown[], keys: readonly Reader[], order: Order, id: string, page?: Page): Move[] {
  if (rows.length < 2) return [];
  // A later page is cut from another order than the first.
  const name = page?.start ? `${id} ${page.start}` : id;
  let move: Move | undefined;
  forEachRun(rows.length, keys, (start, end) => {
    if (page && (end <= page.start || start >= page.end)) return;
    move ??= keys.length > 0 ? 'ties' : 'rows';
    arrange(rows, order, name, start, end);
    if (page && crossesEdge(page, order, name, start, end)) move = 'picked';
  });
  return move ? [move] : [];
}

/** Whether the order takes a row of this run into the page. Rows that are bare values could not show that themselves. */
function crossesEdge(page: Page, order: Order, name: string, start: number, end: number): boolean {
  if (start >= page.start && end <= page.end) return false;
  const wasInPage = new Array(end - start).fill(false).fill(true, Math.max(0, page.start - start), page.end - start);
  return arrange([...wasInPage], order, name).some((isIn, at) => isIn !== wasInPage[at]);
}
