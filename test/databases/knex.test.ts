import knex from 'knex';
import { describe, expect, onTestFinished, test } from 'vitest';
import { idsOf, reorderDuringTest } from '../reorder/support/reordering';
import { DIALECTS, DRIVERS } from './connections';
import { newDatabase } from './new-database';

const CLIENTS = { postgres: 'pg', mysql: 'mysql2', sqlite: 'better-sqlite3' };

const MIGRATIONS = {
  '1-books': (db) => db.schema.createTable('books', (table) => [table.increments(), table.string('title')]),
  '2-year': (db) => db.schema.alterTable('books', (table) => table.integer('year')),
  '3-name': (db) => db.schema.alterTable('books', (table) => table.renameColumn('title', 'name')),
};
const migrationSource = {
  getMigrations: async () => Object.keys(MIGRATIONS),
  getMigrationName: (name) => name,
  getMigration: async (name) => ({ up: MIGRATIONS[name], down: async () => {} }),
};

describe.each(DIALECTS)('Knex on %s', (dialect) => {
  async function migrated() {
    reorderDuringTest(DRIVERS[dialect]);
    const connection = dialect === 'sqlite' ? { filename: ':memory:' } : await newDatabase(dialect);
    const db = knex({ client: CLIENTS[dialect], connection, useNullAsDefault: true });
    onTestFinished(() => db.destroy());
    await db.migrate.up({ migrationSource });
    await db.migrate.up({ migrationSource });
    await db.migrate.latest({ migrationSource });
    return db;
  }
  const BOOKS = [2000, 2001, 2001, 2002].map((year, at) => ({ name: 'abcd'[at], year }));

  test('migrations, columns and a bulk insert keep their order', async () => {
    const db = await migrated();
    const [done] = await db.migrate.list({ migrationSource });
    expect(done.map(({ name }) => name)).toEqual(Object.keys(MIGRATIONS));
    expect(Object.keys(await db('books').columnInfo())).toEqual(['id', 'name', 'year']);
    const inserted = await db('books').insert(BOOKS, dialect === 'mysql' ? undefined : ['id']);
    expect(inserted).toEqual(dialect === 'mysql' ? [1] : [1, 2, 3, 4].map((id) => ({ id })));
    expect(idsOf(await db.transaction((tx) => tx('books')))).toBe('4321');
  });

  test('pages repeat a row unless they have a tie-breaker', async () => {
    const db = await migrated();
    await db('books').insert(BOOKS);
    const page = async (keys, offset, limit) => idsOf(await db('books').orderBy(keys).offset(offset).limit(limit));
    const both = async (keys) => [(await page(keys, 0, 2)) + (await page(keys, 2, 2)), await page(keys, 0, 9)];
    expect(await both(['year'])).toEqual(['1334', '1324']);
    expect(await both(['year', 'id'])).toEqual(['1234', '1234']);
  });
});
