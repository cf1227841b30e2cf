// A limit picks some of the rows that the database might have given. To pick others, a driver asks for all the rows up
// to a little past the page, and the page is cut from those once they are reordered.
import type { Order } from '../order';

/** The rows from `start` up to `end`, which is infinite if there is an offset but no limit. */
export interface Page {
  readonly start: number;
  readonly end: number;
}

export const EXTRA_ROWS = 100;
const MOST_SKIPPED = 1000;

/**
 * - `widen`: ask for more rows, and cut.
 * - `keep`: a later page comes from another order than the first, which for reversed rows is the order as given.
 * - `reorder`: send it as written, and reorder its rows.
 */
export function treatmentOf({ start, end }: Page, order: Order): 'widen' | 'keep' | 'reorder' {
  if (order === 'given' || start > MOST_SKIPPED || end === start) return 'reorder';
  return start > 0 && order === 'reversed' ? 'keep' : 'widen';
}

export function cutTo(rows: unknown[], { start, end }: Page): void {
  // For a few rows, this is quicker than setting `length`.
  while (rows.length > end) rows.pop();
  if (start > 0) rows.splice(0, start);
}
