import type { Order } from '../order';
import type { ListColumn } from '../sql/lists';
import type { Plan } from '../sql/plan';
import type { ColumnFinder } from '../sql/sort-keys';
import { Columns } from './columns';
import { reorderListsAt } from './nested-lists';
import type { Move, Reader, Result } from './result';

/** All the rows, those that tie, or lists inside the rows. */
export type ResultMove = 'rows' | 'ties' | 'nested';

/** A reader for each key, or `undefined` if no rows are to move. */
function readersOf(result: Result, columns: Columns, keys: readonly ColumnFinder[]): Reader[] | undefined {
  const indexes: number[] = [];
  for (const key of keys) {
    const column = columns.indexOf(key);
    if (column === undefined) return undefined;
    if (!indexes.includes(column)) indexes.push(column);
  }
  // Rows that tie on every column are alike, so moving them would only lengthen a failing test's note.
  if (indexes.length === columns.count) return undefined;
  const readers = indexes.map((index) => result.keysOf(index, (column) => columns.valuesOf(column)));
  return readers.includes(undefined) ? undefined : (readers as Reader[]);
}

function isTie(readers: readonly Reader[], row: number): boolean {
  // The last key is the likeliest to differ.
  for (let at = readers.length - 1; at >= 0; at--) if (readers[at]!(row) !== readers[at]!(row - 1)) return false;
  return true;
}

function moveTies(result: Result, columns: Columns, keys: readonly ColumnFinder[], move: Move): boolean {
  const { rows } = result;
  const readers = readersOf(result, columns, keys);
  let hasMoved = false;
  for (let start = 0, end = 1; readers && start < rows.length; start = end++) {
    while (end < rows.length && isTie(readers, end)) end++;
    if (end - start < 2) continue;
    hasMoved = true;
    const run: unknown[] = [];
    for (let at = start; at < end; at++) run.push(rows[at]);
    move(run);
    for (let at = start; at < end; at++) rows[at] = run[at - start];
  }
  return hasMoved;
}

function moveLists({ rows }: Result, columns: Columns, lists: readonly ListColumn[], move: Move): boolean {
  let hasMoved = false;
  const moveAndNote: Move = (items) => {
    hasMoved = true;
    return move(items);
  };
  for (const list of lists) {
    const column = columns.indexOf(list.column);
    const path = column === undefined ? undefined : columns.pathTo(column);
    if (!path) continue;
    for (let at = 0; at < rows.length; at++) rows[at] = reorderListsAt(rows[at], path, list.shape, moveAndNote);
  }
  return hasMoved;
}

/** Reorders what the plan allows, in place, and says what that was. */
export function reorderResult(result: Result, plan: Plan, order: Order): ResultMove[] {
  const { rows } = result;
  const { keys, lists, id } = plan;
  const move: Move = (items) => order(items, id);
  const moves: ResultMove[] = [];
  let columns: Columns | undefined;
  if (keys && rows.length > 1) {
    if (keys.length === 0) {
      move(rows);
      moves.push('rows');
    } else {
      columns = new Columns(result, plan);
      if (moveTies(result, columns, keys, move)) moves.push('ties');
    }
  }
  if (lists.length > 0 && rows.length > 0 && moveLists(result, columns ?? new Columns(result, plan), lists, move)) {
    moves.push('nested');
  }
  return moves;
}
