// What better-sqlite3 and node:sqlite have in common.
import { isObject, isPlain, type Properties } from '../../shared/kinds';
import { type Method, patch } from '../../shared/patch';
import { EXTRA_ROWS } from '../results/page';
import type { ParsedValues, Reader, Result } from '../results/result';
import type { Plan } from '../sql/plan';
import { isDigit } from '../sql/scan';
import type { Found } from './driver';
import { type SentQuery, type SqlWatcher, watching } from './sql-watcher';
import { PreparedStatements } from './sqlite-statements';

export interface Columned {
  columns?(): readonly { readonly name: string }[];
}

interface Connectable {
  prepare(text: string): object;
  close(): void;
}

/** The class of a statement is reached only through one. */
export function sampleStatementOf(Database: unknown, inspect: (statement: object) => void): object {
  const database = new (Database as new (path: string) => Connectable)(':memory:');
  try {
    const statement = database.prepare('select 1');
    inspect(statement);
    return statement;
  } finally {
    database.close();
  }
}

export const isValue = (value: unknown): boolean => !isObject(value) || ArrayBuffer.isView(value);

function endsWith(names: readonly string[], last: readonly string[]): boolean {
  return last.every((name, at) => names[names.length - last.length + at]?.toLowerCase() === name);
}

/**
 * A row shows its columns if it is an object in which no name is repeated, and none is a number, which would be listed
 * first. That is far quicker than asking the statement, which node:sqlite cannot do before Node 22.16.
 */
export function columnsOf(statement: Columned, row: unknown, width: Plan['width']): readonly string[] {
  const names = row === undefined ? [] : Object.keys(row as object);
  const hasAll = typeof width === 'object' ? endsWith(names, width) : width === names.length;
  const isWhole = names.length > 0 && hasAll && !isDigit(names[0]!.charCodeAt(0));
  return isWhole ? names : (statement.columns?.().map(({ name }) => name) ?? []);
}

/** SQLite's values reach JavaScript as they are, except that a large integer may have been rounded. */
export function sqliteKeysOf(column: number, parsed: ParsedValues): Reader | undefined {
  const values = parsed.valuesOf(column);
  if (!values) return undefined;
  return (row) => {
    const value = values(row);
    if (typeof value === 'number') return Math.abs(value) > Number.MAX_SAFE_INTEGER ? Number.NaN : value;
    // The prefix keeps a blob apart from text, which SQLite cannot give with a lone surrogate.
    return ArrayBuffer.isView(value) ? `\ud800${(value as Uint8Array).join()}` : value;
  };
}

/** What differs between the two drivers. */
interface SqliteDriver<Statement> {
  /** The prototypes that have `prepare`, and `all` and `get`. */
  readonly databases: object;
  readonly statements: object;
  /** Whether an array among the arguments stands for its items. */
  readonly spreadsArrays: boolean;
  /** Whether a kept statement gives the new columns of a `*` once its table has changed. */
  readonly followsTables: boolean;
  textOf(statement: Statement): string;
  resultOf(statement: Statement, rows: unknown[]): Result;
}

function firstRows(iterator: IterableIterator<unknown>, count: number): unknown[] {
  const rows: unknown[] = [];
  try {
    for (const row of iterator) if (rows.push(row) === count) break;
    return rows;
  } finally {
    // A loop does not close an iterator that has thrown. In node:sqlite, an open one keeps its lock and its error.
    iterator.return?.();
  }
}

/** `get` is a limit of one row. `iterate` is left alone, as the streams of other drivers are. */
function patchSqlite<Statement extends object>(driver: SqliteDriver<Statement>, watcher: SqlWatcher): (() => void)[] {
  const { databases, statements, spreadsArrays, textOf, resultOf } = driver;
  const { all, get, iterate } = statements as Record<'all' | 'get' | 'iterate', Method<object>>;
  const prepared = new PreparedStatements(driver.followsTables);

  /** The rows up to a little past the page, or `undefined` if the statement must run as it is. */
  function readWidened(
    statement: Statement,
    given: unknown[],
    watched: SentQuery,
    isGet: boolean,
  ): unknown[] | undefined {
    if (!watched.plan.limits || (!isGet && !watched.plan.limits.limit)) return undefined;
    const bound = prepared.boundTo(statement);
    const args = bound ?? given;
    const named = args.find(isPlain) as Properties | undefined;
    const unnamed = named ? args.toSpliced(args.indexOf(named), 1) : args;
    const values = spreadsArrays && unnamed.some(Array.isArray) ? unnamed.flat() : unnamed;
    // The driver must be left to refuse what it would, such as a Date.
    if ((bound && given.length > 0) || !values.every(isValue)) return undefined;
    const widened = watched.widened(values, named, isGet);
    if (!widened) return undefined;
    try {
      const target = widened.text === watched.text && !bound ? statement : prepared.copyOf(statement, widened.text);
      if (!target) return undefined;
      const changed = [...widened.values!];
      if (named) changed.splice(args.indexOf(named), 0, widened.named);
      const rows = watched.plan.limits.limit
        ? all.apply(target, changed)
        : firstRows(iterate.apply(target, changed) as IterableIterator<unknown>, widened.page.end + EXTRA_ROWS);
      watched.page = widened.page;
      return rows as unknown[];
    } catch {
      // A further row may hold an integer that the driver refuses. Any other error comes again from the user's own call.
      return undefined;
    }
  }

  function rowsOf(statement: Statement, args: unknown[], isGet: boolean): unknown[] {
    const watched = watcher.watch(textOf(statement));
    let rows = watched && readWidened(statement, args, watched, isGet);
    if (!rows) {
      const result = (isGet ? get : all).apply(statement, args);
      rows = !isGet ? (result as unknown[]) : result === undefined ? [] : [result];
    }
    if (rows.length > 0 && watched?.mayMove(rows.length) && watched.reorder([resultOf(statement, rows)]))
      watched.locate();
    return rows;
  }

  return [
    ...prepared.follow(databases, statements),
    patch<Statement>(statements, 'all', function (_original, args) {
      return rowsOf(this, args, false);
    }),
    patch<Statement>(statements, 'get', function (_original, args) {
      return rowsOf(this, args, true)[0];
    }),
  ];
}

export function sqlite<Statement extends object>(name: string, driver: SqliteDriver<Statement>): Found {
  return { name, anchor: driver.statements, patch: watching('sqlite', (watcher) => patchSqlite(driver, watcher)) };
}
