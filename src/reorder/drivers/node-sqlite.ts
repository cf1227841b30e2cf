import type { Result } from '../results/result';
import { type Driver, unknownInsides } from './driver';
import { hasMethods, ownerOf, propertyOf } from './insides';
import { type Columned, columnsOf, sampleStatementOf, sqlite, sqliteKeysOf } from './sqlite';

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
  const traits = { spreadsArrays: false, followsTables: false };
  return sqlite('node:sqlite', { ...traits, databases, statements, textOf: ({ sourceSQL }) => sourceSQL, resultOf });
};
