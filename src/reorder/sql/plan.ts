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
  /** How many columns the result has, if the text shows that. For one table's `*`, the names of the columns after it. */
  readonly width: number | readonly string[] | undefined;
}

function widthOf({ query }: Statement, keys: Plan['keys']): Plan['width'] {
  const select = onlySelectOf(query);
  if (!select?.items.some(({ star }) => star)) return select?.items.length;
  const names = select.items.slice(1).map(({ name }) => name);
  // A later column can hide the table's last one, and `ORDER BY 2` would then find the wrong one.
  const countsFromStart = names.length > 0 && keys?.some(({ position = -1 }) => position >= 0);
  return select.from.sources.length === 1 && !countsFromStart && names.every((name) => name !== undefined)
    ? names
    : undefined;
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
  return { source, id: idOf(source), dialect, keys, lists, width: widthOf(statement, keys) };
}

/**
 * One entry for each statement of the text, which is `undefined` if its result must be left alone. Takes linear time.
 */
export function plansOf(text: string, dialect: Dialect): (Plan | undefined)[] {
  return tokenize(text, dialect).map((tokens) => ifUnderstood(() => planStatement(tokens, dialect)));
}
