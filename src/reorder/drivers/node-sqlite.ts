import type { Result } from '../results/result';
import { type Driver, unknownInsides } from './driver';
import { hasMethods, ownerOf, propertyOf } from './insides';
import { watching } from './sql-watcher';
import { type Columned, columnsOf, patchSqlite, sampleStatementOf, sqliteKeysOf } from './sqlite';

interface Statement extends Columned {
  readonly sourceSQL: string;
}

function resultOf(statement: Statement, rows: unknown[]): Result {
  return { rows, columns: (width) => columnsOf(statement, rows[0], width), keysOf: sqliteKeysOf };
}

export const nodeSqlite: Driver = (given) => {
  if (!hasMethods(propertyOf(given, 'prototype'), 'open', 'prepare', 'exec')) return undefined;
  const sample = sampleStatementOf(given, (statement) => {
    if (typeof propertyOf(statement, 'sourceSQL') !== 'string')
      throw unknownInsides('node:sqlite', 'statement.sourceSQL');
  });
  const statements = ownerOf('node:sqlite', sample, 'all', 'get');
  const databases = ownerOf('node:sqlite', propertyOf(given, 'prototype'), 'prepare');
  return {
    name: 'node:sqlite',
    anchor: statements,
    patch: watching('sqlite', (watcher) =>
      patchSqlite(
        { databases, statements, spreadsArrays: false, textOf: ({ sourceSQL }) => sourceSQL, resultOf },
        watcher,
      ),
    ),
  };
};
