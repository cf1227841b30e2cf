import type { Order } from '../order';
import type { Plan } from '../sql/plan';
import type { ColumnFinder } from '../sql/sort-keys';
import { Columns } from './columns';
import { reorderListsAt } from './nested-lists';
import type { Move, Reader, Result } from './result';

/** All the rows, those that tie, or lists inside the rows. */
export type ResultMove = 'rows' | 'ties' | 'nested';

/** A reader for each key, or `undefined` if no rows are to move. */
function readersOf(result: Result, columns: Columns, keys: readonly ColumnFinder[]): Reader[] | undefined {
  const readers = new Array<Reader>(keys.length);
  for (let at = 0; at < keys.length; at++) {
    const column = columns.indexOf(keys[at]!);
    const reader = column === undefined ? undefined : result.keysOf(column, columns);
    if (!reader) return undefined;
    readers[at] = reader;
  }
  // Rows that tie on every column are alike, so moving them would only lengthen a failing test's note.
  const { count } = columns;
  const isEveryColumn = keys.length >= count && new Set(keys.map((key) => columns.indexOf(key))).size === count;
  return isEveryColumn ? undefined : readers;
}

function tiesOnAllButLast(readers: readonly Reader[], row: number): boolean {
  for (let at = readers.length - 2; at >= 0; at--) if (readers[at]!(row) !== readers[at]!(row - 1)) return false;
  return true;
}

function moveTies(rows: unknown[], readers: readonly Reader[], order: Order, id: string): boolean {
  // The last key is the likeliest to differ, so it is compared first, and read once for each row.
  const lastKeyOf = readers[readers.length - 1]!;
  let hasMoved = false;
  let key = lastKeyOf(0);
  for (let start = 0, end = 1; end <= rows.length; end++) {
    const previous = key;
    if (end < rows.length) {
      key = lastKeyOf(end);
      if (key === previous && tiesOnAllButLast(readers, end)) continue;
    }
    if (end - start > 1) {
      order(rows, id, start, end);
      hasMoved = true;
    }
    start = end;
  }
  return hasMoved;
}

function moveLists(rows: unknown[], columns: Columns, { lists, id }: Plan, order: Order): boolean {
  let hasMoved = false;
  const move: Move = (items) => {
    hasMoved = true;
    return order(items, id);
  };
  for (const list of lists) {
    const column = columns.indexOf(list.column);
    const path = column === undefined ? undefined : columns.pathTo(column);
    if (!path) continue;
    for (let at = 0; at < rows.length; at++) rows[at] = reorderListsAt(rows[at], path, list.shape, move);
  }
  return hasMoved;
}

/** Reorders what the plan allows, in place, and says what that was. */
export function reorderResult(result: Result, plan: Plan, order: Order): ResultMove[] {
  const { rows } = result;
  const { keys, id } = plan;
  const columns = new Columns(result, plan);
  let moves: ResultMove[] = [];
  if (keys && rows.length > 1) {
    if (keys.length === 0) {
      order(rows, id);
      moves = ['rows'];
    } else {
      const readers = readersOf(result, columns, keys);
      if (readers && moveTies(rows, readers, order, id)) moves = ['ties'];
    }
  }
  if (plan.lists.length > 0 && rows.length > 0 && moveLists(rows, columns, plan, order)) moves.push('nested');
  return moves;
}
