// The front of this folder: from a SQL text to what may be reordered in its results.
import { idOf } from '../hash';
import { LIST_AGGREGATES } from './functions';
import { type ListColumn, listsOf } from './lists';
import { giveUp, NOT_UNDERSTOOD, nest } from './nodes';
import { onlySelectOf } from './query';
import { RowOrders } from './row-order';
import type { Dialect } from './scan';
import { type ColumnFinder, sortKeysOf } from './sort-keys';
import { sourceOf, withoutSchemas } from './source';
import { Statement } from './statement';
import { type Token, tokenize } from './tokens';
import { mayWiden } from './widening';

export interface Plan {
  /** The statement without its values. */
  readonly source: string;
  readonly id: string;
  readonly dialect: Dialect;
  /** Rows that tie on all of these may be reordered: with no keys, all the rows. If it is `undefined`, none may. */
  readonly keys: readonly ColumnFinder[] | undefined;
  /** Why the rows are left alone, if they are. */
  readonly why: string;
  /** Set if it may be asked for more rows: the number of tokens in its LIMIT and OFFSET. */
  readonly tailLength?: number | undefined;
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

type Findings = Omit<Plan, 'source' | 'id' | 'dialect'>;

const NO_PLAIN_SELECT: Findings = { keys: undefined, why: 'it is not a plain SELECT', lists: [], width: undefined };

function readSelect(tokens: readonly Token[], dialect: Dialect): Findings {
  // `@n := @n + 1` numbers the rows as MySQL reads them.
  if (dialect === 'mysql' && tokens.some(({ text }) => text === ':=')) giveUp();
  const nodes = nest(tokens);
  const statement = new Statement(nodes, dialect);
  const orders = new RowOrders(statement);
  const mayMove = orders.mayMove();
  const keys = mayMove ? sortKeysOf(statement) : undefined;
  const why = mayMove ? 'a key of its ORDER BY is not among its columns' : (orders.why ?? NO_PLAIN_SELECT.why);
  const gathersLists = tokens.some(({ value }) => LIST_AGGREGATES.has(value));
  const lists = gathersLists ? listsOf(statement, orders, tokens.length) : [];
  // In SQLite, `get` is a limit too.
  const { tail } = statement.query;
  const tailLength =
    keys && (tail.length > 0 || dialect === 'sqlite') && mayWiden(statement, nodes) ? tail.length : undefined;
  return { keys, why, tailLength, lists, width: widthOf(statement, keys) };
}

function planStatement(tokens: readonly Token[], dialect: Dialect): Plan {
  const [source, general] = [sourceOf(tokens), withoutSchemas(tokens)];
  const id = idOf(general === tokens ? source : sourceOf(general));
  try {
    return { source, id, dialect, ...readSelect(tokens, dialect) };
  } catch (error) {
    if (error === NOT_UNDERSTOOD) return { source, id, dialect, ...NO_PLAIN_SELECT };
    throw error;
  }
}

/** One plan for each statement of the text. Takes linear time. */
export function plansOf(text: string, dialect: Dialect): Plan[] {
  return tokenize(text, dialect).map((tokens) => planStatement(tokens, dialect));
}
