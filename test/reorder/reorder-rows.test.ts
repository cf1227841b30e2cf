import { PGlite } from '@electric-sql/pglite';
import { expect, test } from 'vitest';
import { UsageError } from '../../src/assertions/index';
import { reorderRows } from '../../src/reorder';
import { setOrder } from './support/reordering';

test.each([undefined, null, 'pg', {}, class Client {}, { createPool: () => expect.unreachable() }])(
  '%o is no driver, and the refusal lists those that are',
  (given) => {
    expect(() => reorderRows(given)).toThrow(UsageError);
    expect(() => reorderRows(given)).toThrow(
      /'pg'[\s\S]*PGlite[\s\S]*better-sqlite3[\s\S]*node:sqlite[\s\S]*mysql2\/promise[\s\S]*postgres\.js/,
    );
  },
);

const withMethods = (...names) => {
  class Driver {
    constructor() {
      this.prepare = () => ({});
      this.close = () => {};
    }
  }
  for (const name of names) Driver.prototype[name] = () => {};
  return Driver;
};

test.each([
  ['pg', { Client: class {}, Pool: withMethods('query'), Query: withMethods('submit') }],
  ['PGlite', withMethods('execProtocol', 'query')],
  ['better-sqlite3', withMethods('pragma', 'prepare')],
  ['node:sqlite', withMethods('open', 'prepare', 'exec')],
  ['mysql2', { createPool: () => ({}), setMaxParserCache() {} }],
  ['postgres.js', Object.assign(() => {}, { unsafe: () => Promise.resolve() })],
])('%s with other insides is refused, also when reordering is off', (name, driver) => {
  setOrder('off');
  expect(() => reorderRows(driver)).toThrow(UsageError);
  expect(() => reorderRows(driver)).toThrow(`reorderRows cannot work with this version of ${name}, since it has no`);
});

test.each([
  [{ ignore: 'from t' }, /"ignore" must be a list.*Received a string/],
  [{ ignore: [''] }, /"ignore" must be a list.*Received an empty string/],
  [{ ignore: [7] }, /"ignore" must be a list.*Received 7/],
  [{ onReorder: true }, /"onReorder" must be a function/],
  [{ ignored: [] }, /Unknown option "ignored"/],
])('the options %o are refused', (options, message) => {
  expect(() => reorderRows(PGlite, options)).toThrow(message);
});
