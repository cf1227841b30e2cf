import type { Properties } from '../../shared/kinds';
import type { Path, Result } from '../results/result';
import { type Driver, unknownInsides } from './driver';
import { hasMethods, ownerOf, propertyOf } from './insides';
import { columnsOf, isValue, sampleStatementOf, sqlite, sqliteKeysOf } from './sqlite';

interface Statement {
  readonly source: string;
  columns(): readonly { readonly name: string; readonly table: string | null }[];
}

/** A statement does not say whether `pluck` or `expand` is on, but its rows show it. */
function pathsOf(statement: Statement, row: unknown): Result['pathTo'] {
  if (isValue(row)) return (column) => (column === 0 ? [] : undefined);
  for (const key in row as object) if (isValue((row as Properties)[key])) return undefined;
  return (column): Path | undefined => {
    const columns = statement.columns();
    const { name, table } = columns[column]!;
    const namesakes = columns.filter((other) => other.name === name && other.table === table);
    return namesakes.length === 1 ? [table ?? '$', name] : undefined;
  };
}

function resultOf(statement: Statement, rows: unknown[]): Result {
  const pathTo = pathsOf(statement, rows[0]);
  const columns: Result['columns'] = (width) => columnsOf(statement, pathTo ? undefined : rows[0], width);
  return { rows, columns, pathTo, keysOf: sqliteKeysOf };
}

export const betterSqlite3: Driver = (given) => {
  if (!hasMethods(propertyOf(given, 'prototype'), 'pragma', 'prepare')) return undefined;
  const sample = sampleStatementOf(given, (statement) => {
    if (!('source' in statement)) throw unknownInsides('better-sqlite3', 'statement.source');
  });
  const statements = ownerOf('better-sqlite3', sample, 'all', 'get', 'columns');
  // Jest loads the JavaScript class anew for each test file, but shares the native one inside it, as it does statements.
  const database = propertyOf(sample, 'database') as Properties;
  const parts = Object.getOwnPropertySymbols(database).map((key) => database[key]);
  const databases = ownerOf(
    'better-sqlite3',
    parts.find((part) => hasMethods(part, 'prepare')),
    'prepare',
  );
  const traits = { spreadsArrays: true, followsTables: true };
  return sqlite('better-sqlite3', { ...traits, databases, statements, textOf: ({ source }) => source, resultOf });
};
