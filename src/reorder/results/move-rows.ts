// Moves the rows of a result. It knows no query language.
import { arrange, type Order } from '../order';
import type { Move } from '../reordering';
import type { Page } from './page';
import type { Reader } from './result';

/** Whether a row ties with the one before it. The last key is the likeliest to differ, so it is compared first. */
function ties(keys: readonly Reader[], row: number): boolean {
  for (let at = keys.length - 1; at >= 0; at--) if (keys[at]!(row) !== keys[at]!(row - 1)) return false;
  return true;
}

/**
 * Reorders each run of rows that tie on all the keys, in place, and says what moved. If a page is to be cut from them,
 * only the runs that reach into it count.
 */
export function moveRows(rows: unknown[], keys: readonly Reader[], order: Order, id: string, page?: Page): Move[] {
  // A later page is cut from another order than the first.
  const name = page?.start ? `${id} ${page.start}` : id;
  const last = Math.min(rows.length, page?.end ?? rows.length);
  let move: Move | undefined;
  for (let start = 0, end = 1; start < last; start = end++) {
    while (end < rows.length && ties(keys, end)) end++;
    if (end - start < 2 || (page && end <= page.start)) continue;
    move ??= keys.length > 0 ? 'ties' : 'rows';
    arrange(rows, order, name, start, end);
    if (page && crossesEdge(page, order, name, start, end)) move = 'picked';
  }
  return move ? [move] : [];
}

/** Whether the order takes a row of this run into the page. Rows that are bare values could not show that themselves. */
function crossesEdge(page: Page, order: Order, name: string, start: number, end: number): boolean {
  if (start >= page.start && end <= page.end) return false;
  const wasInPage = new Array(end).fill(false).fill(true, page.start, page.end);
  return arrange(wasInPage, order, name, start, end).slice(page.start, page.end).includes(false);
}
