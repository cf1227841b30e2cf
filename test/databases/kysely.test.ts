import { Kysely, MysqlDialect, ParseJSONResultsPlugin, PostgresDialect, SqliteDialect, sql } from 'kysely';
import * as mysqlHelpers from 'kysely/helpers/mysql';
import * as postgresHelpers from 'kysely/helpers/postgres';
import * as sqliteHelpers from 'kysely/helpers/sqlite';
import { Migrator } from 'kysely/migration';
import { describe, expect, test } from 'vitest';
import { idsOf, reorderDuringTest } from '../reorder/support/reordering';
import { connectionTo, DIALECTS, DRIVERS, outlineOf, shelf } from './connections';

const SETTINGS = {
  postgres: (pool) => ({ dialect: new PostgresDialect({ pool }) }),
  mysql: (pool) => ({ dialect: new MysqlDialect({ pool }) }),
  sqlite: (database) => ({ dialect: new SqliteDialect({ database }), plugins: [new ParseJSONResultsPlugin()] }),
};

describe.each(DIALECTS)('Kysely on %s', (dialect) => {
  const { jsonArrayFrom, jsonObjectFrom } = { postgres: postgresHelpers, mysql: mysqlHelpers, sqlite: sqliteHelpers }[
    dialect
  ];

  async function migrated() {
    reorderDuringTest(DRIVERS[dialect]);
    const db = new Kysely(SETTINGS[dialect](await connectionTo(dialect)));
    const migrations = Object.fromEntries(
      shelf(dialect).map((text, at) => [`m${at}`, { up: (tx) => sql.raw(text).execute(tx) }]),
    );
    const migrator = new Migrator({ db, provider: { getMigrations: async () => migrations } });
    expect((await migrator.migrateTo('m2')).error).toBeUndefined();
    expect((await migrator.migrateToLatest()).error).toBeUndefined();
    return db;
  }

  const notesOf = (eb) => eb.selectFrom('notes').select('notes.id').whereRef('book_id', '=', 'books.id');
  const booksOf = (eb, notes = (query) => query) =>
    eb
      .selectFrom('books')
      .select((inner) => ['books.id', jsonArrayFrom(notes(notesOf(inner))).as('notes')])
      .whereRef('author_id', '=', 'authors.id');

  test('each nested list is judged alone, and a stored one stays', async () => {
    const db = await migrated();
    const load = (books) =>
      db
        .selectFrom('authors')
        .selectAll()
        .select((eb) => jsonArrayFrom(books(eb)).as('books'));
    const all = await load(booksOf).execute();
    expect([outlineOf(all), all[0].tags]).toEqual(['2(4(87)3(65))1(2(43)1(21))', ['y', 'z']]);
    const sortedBooks = await load((eb) => booksOf(eb).orderBy('books.id').limit(9))
      .orderBy('id')
      .limit(1)
      .execute();
    expect(outlineOf(sortedBooks)).toBe('1(1(21)2(43))');
    const sortedNotes = await load((eb) => booksOf(eb, (notes) => notes.orderBy('notes.id').limit(9)))
      .where('id', '=', 1)
      .execute();
    expect(outlineOf(sortedNotes)).toBe('1(2(34)1(12))');
  });

  test('a list inside a to-one relation is reached', async () => {
    const db = await migrated();
    const author = (eb) =>
      eb
        .selectFrom('authors')
        .select((inner) => ['authors.id', jsonArrayFrom(booksOf(inner)).as('books')])
        .whereRef('authors.id', '=', 'b.author_id');
    const book = await db
      .selectFrom('books as b')
      .select((eb) => jsonObjectFrom(author(eb)).as('author'))
      .where('b.id', '=', 1)
      .executeTakeFirst();
    expect(outlineOf([book.author])).toBe('1(2(43)1(21))');
  });

  test('pages and a bulk insert keep their order', async () => {
    const db = await migrated();
    const insert = db.insertInto('notes').values([{ id: 9 }, { id: 10 }]);
    if (dialect === 'mysql') await insert.execute();
    else expect(idsOf(await insert.returning('id').execute())).toBe('910');
    expect(idsOf(await db.selectFrom('notes').selectAll().orderBy('id').limit(3).offset(7).execute())).toBe('8910');
  });
});
