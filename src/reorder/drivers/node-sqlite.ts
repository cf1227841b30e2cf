import type { Result } from '../results/result';
import { type Driver, unknownInsides } from './driver';
import { hasMethods, ownerOf, propertyOf } from './patch';
import { patchStatements, sampleStatementOf, sqliteKeysOf } from './sqlite';

interface Statement {
  readonly sourceSQL: string;
  /** From Node 22.16. */
  columns?(): readonly { readonly name: string }[];
}

function resultOf(statement: Statement, rows: unknown[]): Result {
  return { rows, columns: () => statement.columns?.().map(({ name }) => name), keysOf: sqliteKeysOf };
}

export const nodeSqlite: Driver = (given) => {
  if (!hasMethods(propertyOf(given, 'prototype'), 'open', 'prepare', 'exec')) return undefined;
  const sample = sampleStatementOf(given, (statement) => {
    if (typeof propertyOf(statement, 'sourceSQL') !== 'string')
      throw unknownInsides('node:sqlite', 'statement.sourceSQL');
  });
  const statements = ownerOf('node:sqlite', sample, 'all', 'get');
  return {
    dialect: 'sqlite',
    anchor: statements,
    patch: (hooks) => patchStatements<Statement>(statements, ({ sourceSQL }) => hooks.watch(sourceSQL), resultOf),
  };
};
