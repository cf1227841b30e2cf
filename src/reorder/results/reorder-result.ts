import { finder } from '../finder';
import { arrange, type Order } from '../order';
import type { Move } from '../reordering';
import type { Plan } from '../sql/plan';
import { Columns } from './columns';
import { moveRows } from './move-rows';
import { reorderListsAt } from './nested-lists';
import { cutTo, type Page } from './page';
import type { MoveItems, Reader, Result } from './result';

/** A reader for each key, or why the rows must stay. */
function readersOf(result: Result, columns: Columns, { keys, why }: Plan): Reader[] | string {
  if (!keys) return why;
  const readers = new Array<Reader>(keys.length);
  for (let at = 0; at < keys.length; at++) {
    const column = columns.indexOf(keys[at]!);
    if (column === undefined) return why;
    const reader = result.keysOf(column, columns);
    if (!reader) return 'the driver does not show a key of its ORDER BY exactly';
    readers[at] = reader;
  }
  return readers;
}

function moveLists(rows: unknown[], columns: Columns, { lists, id }: Plan, order: Order): boolean {
  let hasMoved = false;
  const move: MoveItems = (items) => {
    hasMoved = true;
    return arrange(items, order, id);
  };
  for (const list of lists) {
    const column = columns.indexOf(list.column);
    const path = column === undefined ? undefined : columns.pathTo(column);
    if (!path) continue;
    for (let at = 0; at < rows.length; at++) rows[at] = reorderListsAt(rows[at], path, list.shape, move);
  }
  return hasMoved;
}

/**
 * Reorders what the plan allows, in place, and says what that was. `page` is to be cut out of the rows. If it is `keep`,
 * only the lists inside them move.
 */
export function reorderResult(result: Result, plan: Plan, order: Order, page: Page | 'keep' | undefined): Move[] {
  const { rows } = result;
  const columns = new Columns(result, plan);
  let moves: Move[] = [];
  if (page !== 'keep') {
    const readers = rows.length > 1 && readersOf(result, columns, plan);
    if (typeof readers === 'string') finder?.leftAlone(plan, readers);
    else if (readers) moves = moveRows(rows, readers, order, plan.id, page);
    if (page) cutTo(rows, page);
  }
  if (plan.lists.length > 0 && rows.length > 0 && moveLists(rows, columns, plan, order)) moves.push('nested');
  return moves;
}
