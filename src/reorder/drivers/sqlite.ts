// What better-sqlite3 and node:sqlite have in common.
import { isInAnyCase } from '../results/columns';
import type { ParsedValues, Reader, Result } from '../results/result';
import type { Plan } from '../sql/plan';
import { isDigit } from '../sql/scan';
import { patch } from './patch';
import type { SentQuery, SqlWatcher } from './sql-watcher';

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

function endsWith(names: readonly string[], last: readonly string[]): boolean {
  const start = names.length - last.length;
  if (start < 0) return false;
  for (let at = 0; at < last.length; at++) if (!isInAnyCase(names[start + at]!, last[at]!)) return false;
  return true;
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
export interface SqliteDriver<Statement> {
  /** The prototypes that have `prepare`, and `all` and `get`. */
  readonly databases: object;
  readonly statements: object;
  textOf(statement: Statement): string;
  resultOf(statement: Statement, rows: unknown[]): Result;
}

/** `get` gives one row, which can hold lists. `iterate` is left alone, as the streams of other drivers are. */
export function patchSqlite<Statement>(driver: SqliteDriver<Statement>, watcher: SqlWatcher): (() => void)[] {
  const { databases, statements, textOf, resultOf } = driver;
  // A statement copies its text out of SQLite each time it is asked, so the text of the latest one is kept.
  let latest: unknown;
  let latestText: unknown;

  function watch(statement: Statement): SentQuery | undefined {
    const watched = watcher.watch(statement === latest ? latestText : textOf(statement));
    // Of a text with several statements, node:sqlite prepares only the first.
    return watched && watched.plan.plans.length > 1 ? watcher.watch(textOf(statement)) : watched;
  }

  function reorder(statement: Statement, rows: unknown[]): unknown[] {
    const watched = watch(statement);
    if (watched?.mayMove(rows.length) && watched.reorder([resultOf(statement, rows)])) watched.locate();
    return rows;
  }

  return [
    patch(
      databases,
      'prepare',
      (prepare) =>
        function (...args) {
          latest = prepare.apply(this, args);
          latestText = args[0];
          return latest;
        },
    ),
    patch<Statement>(
      statements,
      'all',
      (all) =>
        function (...args) {
          return reorder(this, all.apply(this, args) as unknown[]);
        },
    ),
    patch<Statement>(
      statements,
      'get',
      (get) =>
        function (...args) {
          const row = get.apply(this, args);
          return row === undefined ? row : reorder(this, [row])[0];
        },
    ),
  ];
}
