// What better-sqlite3 and node:sqlite have in common.
import type { Reader, Result } from '../results/result';
import type { Plan } from '../sql/plan';
import type { Watched } from './driver';
import { patch } from './patch';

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

/**
 * A row shows its columns if it is an object in which no name is repeated, and none is a number, which would be listed
 * first. That is far quicker than asking the statement, which node:sqlite cannot do before Node 22.16.
 */
export function columnsOf(statement: Columned, row: unknown, width: Plan['width']): readonly string[] {
  const names = row === undefined ? [] : Object.keys(row as object);
  const hasAll =
    typeof width === 'object'
      ? width.every((name, at) => names.at(at - width.length)?.toLowerCase() === name)
      : width === names.length;
  const isWhole = names.length > 0 && hasAll && !/^\d/.test(names[0]!);
  return isWhole ? names : (statement.columns?.().map(({ name }) => name) ?? []);
}

/** SQLite's values reach JavaScript as they are, except that a large integer may have been rounded. */
export function sqliteKeysOf(column: number, valuesOf: (column: number) => Reader | undefined): Reader | undefined {
  const values = valuesOf(column);
  if (!values) return undefined;
  return (row) => {
    const value = values(row);
    if (typeof value === 'number') return Math.abs(value) > Number.MAX_SAFE_INTEGER ? Number.NaN : value;
    // The prefix keeps a blob apart from text, which SQLite cannot give with a lone surrogate.
    return ArrayBuffer.isView(value) ? `\ud800${(value as Uint8Array).join()}` : value;
  };
}

/** `get` gives one row, which can hold lists. `iterate` is left alone, as the streams of other drivers are. */
export function patchStatements<Statement>(
  prototype: object,
  watch: (statement: Statement) => Watched | undefined,
  resultOf: (statement: Statement, rows: unknown[]) => Result,
): (() => void)[] {
  function reorder(statement: Statement, rows: unknown[]): unknown[] {
    const watched = watch(statement);
    if (watched?.mayMove(rows.length) && watched.reorder([resultOf(statement, rows)])) watched.locate();
    return rows;
  }
  return [
    patch<Statement>(
      prototype,
      'all',
      (all) =>
        function (...args) {
          return reorder(this, all.apply(this, args) as unknown[]);
        },
    ),
    patch<Statement>(
      prototype,
      'get',
      (get) =>
        function (...args) {
          const row = get.apply(this, args);
          return row === undefined ? row : reorder(this, [row])[0];
        },
    ),
  ];
}
