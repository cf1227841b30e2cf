import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { idsOf, reorderDuringTest } from '../reorder/support/reordering';
import { connectionTo, DIALECTS, DRIVERS, outlineOf, shelf } from './connections';

const ENTRIES = { postgres: ['pg', 'node-postgres'], mysql: ['mysql', 'mysql2'], sqlite: ['sqlite', 'better-sqlite3'] };

function tablesOf(core, prefix) {
  const [table, int] = [core[`${prefix}Table`], core.int ?? core.integer];
  const tags = (core.jsonb ?? core.json)?.('tags') ?? core.text('tags', { mode: 'json' });
  return {
    authors: table('authors', { id: int('id').primaryKey(), name: core.text('name'), tags }),
    books: table('books', { id: int('id').primaryKey(), authorId: int('author_id'), title: core.text('title') }),
    notes: table('notes', { id: int('id').primaryKey(), bookId: int('book_id') }),
  };
}

const VERSIONS = {
  'drizzle-orm': {
    settings: ({ relations }, { authors, books, notes }) => ({
      mode: 'default',
      schema: {
        authors,
        books,
        notes,
        ofAuthors: relations(authors, ({ many }) => ({ books: many(books) })),
        ofBooks: relations(books, ({ one, many }) => ({
          notes: many(notes),
          author: one(authors, { fields: [books.authorId], references: [authors.id] }),
        })),
        ofNotes: relations(notes, ({ one }) => ({
          book: one(books, { fields: [notes.bookId], references: [books.id] }),
        })),
      },
    }),
    migrations: (texts) => ({
      'meta/_journal.json': JSON.stringify({
        entries: texts.map((_, at) => ({ tag: `m${at}`, when: at + 1, breakpoints: true })),
      }),
      ...Object.fromEntries(texts.map((text, at) => [`m${at}.sql`, text])),
    }),
  },
  'drizzle-orm1': {
    settings: ({ defineRelations }, tables) => ({
      relations: defineRelations(tables, (r) => ({
        authors: { books: r.many.books({ from: r.authors.id, to: r.books.authorId }) },
        books: {
          notes: r.many.notes({ from: r.books.id, to: r.notes.bookId }),
          author: r.one.authors({ from: r.books.authorId, to: r.authors.id }),
        },
      })),
    }),
    migrations: (texts) => Object.fromEntries(texts.map((text, at) => [`2024010100000${at}_m/migration.sql`, text])),
  },
};

describe.each(Object.keys(VERSIONS).flatMap((name) => DIALECTS.map((dialect) => [name, dialect])))(
  '%s on %s',
  (name, dialect) => {
    async function migrated() {
      reorderDuringTest(DRIVERS[dialect]);
      const [prefix, entry] = ENTRIES[dialect];
      const [orm, core, { drizzle }, { migrate }] = await Promise.all(
        ['', `/${prefix}-core`, `/${entry}`, `/${entry}/migrator`].map((path) => import(name + path)),
      );
      const tables = tablesOf(core, prefix);
      const db = drizzle({ client: await connectionTo(dialect), ...VERSIONS[name].settings(orm, tables) });
      const migrationsFolder = mkdtempSync(join(tmpdir(), 'orderless-drizzle-'));
      onTestFinished(() => rmSync(migrationsFolder, { recursive: true }));
      for (const count of [3, 6, 6]) {
        for (const [file, text] of Object.entries(VERSIONS[name].migrations(shelf(dialect).slice(0, count)))) {
          mkdirSync(join(migrationsFolder, file, '..'), { recursive: true });
          writeFileSync(join(migrationsFolder, file), text);
        }
        await migrate(db, { migrationsFolder });
      }
      return { db, ...tables };
    }
    const orderBy = (table, { asc }) => [asc(table.id)];

    test('each nested list is judged alone, and a stored one stays', async () => {
      const { authors } = (await migrated()).db.query;
      const all = await authors.findMany({ with: { books: { with: { notes: true } } } });
      expect([outlineOf(all), all[0].tags, all[0].books[0].title]).toEqual([
        '2(4(87)3(65))1(2(43)1(21))',
        ['y', 'z'],
        'd',
      ]);
      expect(
        outlineOf(await authors.findMany({ orderBy, limit: 1, with: { books: { orderBy, with: { notes: true } } } })),
      ).toBe('1(1(21)2(43))');
      expect(
        outlineOf([await authors.findFirst({ orderBy, with: { books: { limit: 9, with: { notes: { orderBy } } } } })]),
      ).toBe('1(2(34)1(12))');
    });

    test('a to-one relation keeps its fields and its stored list, and its own list is reached', async () => {
      const { db } = await migrated();
      const { author } = await db.query.books.findFirst({ orderBy, with: { author: { with: { books: true } } } });
      expect([author.name, author.tags, outlineOf([author])]).toEqual(['ann', ['x', 'y'], '1(21)']);
    });

    test('ties move, and pages and a bulk insert keep their order', async () => {
      const { db, books, notes } = await migrated();
      expect(idsOf(await db.select().from(books).orderBy(books.authorId))).toBe('2143');
      const insert = db.insert(notes).values([{ id: 9 }, { id: 10 }]);
      if (dialect === 'mysql') await insert;
      else expect(idsOf(await insert.returning())).toBe('910');
      expect(idsOf(await db.select().from(notes).orderBy(notes.id).limit(3).offset(7))).toBe('8910');
    });
  },
);
