import type { Order } from '../order';
import type { ListColumn } from '../sql/lists';
import type { Plan } from '../sql/plan';
import type { ColumnFinder } from '../sql/sort-keys';
import type { Shape } from '../sql/trace';
import { Columns } from './columns';
import { reorderLists } from './nested-lists';
import type { Reader, Result } from './result';

/** All the rows, those that tie, or lists inside the rows. */
export type ResultMove = 'rows' | 'ties' | 'nested';

type Move = <T>(items: T[]) => T[];

function moveTies(result: Result, columns: Columns, keys: readonly ColumnFinder[], move: Move): boolean {
  const readers: Reader[] = [];
  const indexes = new Set<number>();
  for (const key of keys) {
    const column = columns.indexOf(key);
    const reader = column === undefined ? undefined : result.keysOf(column, columns.valuesOf(column));
    if (!reader) return false;
    readers.push(reader);
    indexes.add(column!);
  }
  // Rows that tie on every column are alike, so moving them would only lengthen a failing test's note.
  if (indexes.size === columns.names.length) return false;

  const { rows } = result;
  let hasMoved = false;
  for (let start = 0, end = 1; start < rows.length; start = end++) {
    while (end < rows.length && readers.every((read) => read(end) === read(end - 1))) end++;
    if (end - start < 2) continue;
    hasMoved = true;
    for (const [at, row] of move(rows.slice(start, end)).entries()) rows[start + at] = row;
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
    const shape = path.reduceRight<Shape>(
      (inner, key) => ({ isFree: false, fields: new Map([[key, inner]]) }),
      list.shape,
    );
    for (let at = 0; at < rows.length; at++) rows[at] = reorderLists(rows[at], shape, moveAndNote);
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
