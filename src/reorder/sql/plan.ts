// The front of this folder: from a SQL text to what may be reordered in its results.
import { idOf } from '../hash';
import { LIST_AGGREGATES } from './functions';
import { type ListColumn, listsOf } from './lists';
import { NOT_UNDERSTOOD, nest } from './nodes';
import { onlySelectOf } from './query';
import { RowOrders } from './row-order';
import type { Dialect } from './scan';
import { type ColumnFinder, sortKeysOf } from './sort-keys';
import { sourceOf } from './source';
import { Statement } from './statement';
import { type Token, tokenize } from './tokens';

export interface Plan {
  /** The statement without its values. */
  readonly source: string;
  readonly id: string;
  readonly dialect: Dialect;
  /** Rows that tie on all of these may be reordered: with no keys, all the rows. If it is `undefined`, none may. */
  readonly keys: readonly ColumnFinder[] | undefined;
  readonly lists: readonly ListColumn[];
  /** How many columns the result has, if the text shows that. `table` is for `SELECT * FROM` one table. */
  readonly width: number | 'table' | undefined;
}

function widthOf({ query }: Statement): Plan['width'] {
  const select = onlySelectOf(query);
  if (!select?.items.some(({ star }) => star)) return select?.items.length;
  return select.items.length === 1 && select.from.sources.length === 1 ? 'table' : undefined;
}

/** Gives `undefined` in place of an error if `read` gives up. */
function ifUnderstood<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error === NOT_UNDERSTOOD) return undefined;
    throw error;
  }
}

function planStatement(tokens: readonly Token[], dialect: Dialect): Plan | undefined {
  // `@n := @n + 1` numbers the rows as MySQL reads them.
  if (dialect === 'mysql' && tokens.some(({ text }) => text === ':=')) return undefined;
  const statement = new Statement(nest(tokens), dialect);
  const orders = new RowOrders(statement);
  const keys = orders.mayMove() ? sortKeysOf(statement) : undefined;
  const gathersLists = tokens.some(({ value }) => LIST_AGGREGATES.has(value));
  const lists = gathersLists ? listsOf(statement, orders, tokens.length) : [];
  if (!keys && lists.length === 0) return undefined;
  const source = sourceOf(tokens);
  return { source, id: idOf(source), dialect, keys, lists, width: widthOf(statement) };
}

/**
 * One entry for each statement of the text, which is `undefined` if its result must be left alone. Takes linear time.
 */
export function plansOf(text: string, dialect: Dialect): (Plan | undefined)[] {
  return tokenize(text, dialect).map((tokens) => ifUnderstood(() => planStatement(tokens, dialect)));
}
