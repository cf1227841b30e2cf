import { DataSource, EntitySchema, In } from 'typeorm';
import { describe, expect, onTestFinished, test } from 'vitest';
import { idsOf, reorderDuringTest } from '../reorder/support/reordering';
import { DIALECTS, DRIVERS, outlineOf } from './connections';
import { newDatabase } from './new-database';

const id = { type: Number, primary: true, generated: true };
const stamp = { type: Date, createDate: true };

const entities = [
  new EntitySchema({
    name: 'author',
    columns: { id, name: { type: String, unique: true }, createdAt: stamp },
    relations: { books: { type: 'one-to-many', target: 'book', inverseSide: 'author', cascade: true } },
  }),
  new EntitySchema({
    name: 'book',
    columns: { id, title: { type: String } },
    relations: { author: { type: 'many-to-one', target: 'author', inverseSide: 'books' } },
  }),
  new EntitySchema({
    name: 'seat',
    columns: {
      row: { type: Number, primary: true },
      place: { type: Number, primary: true },
      price: { type: Number, default: 5 },
      deletedAt: { type: Date, deleteDate: true },
    },
  }),
];

const migrations = [1, 2, 3].map(
  (step) =>
    class {
      name = `Step170000000000${step}`;
      up = (runner) => runner.query(`create table step${step} (id int)`);
      down = (runner) => runner.query(`drop table step${step}`);
    },
);

describe.each(DIALECTS)('TypeORM on %s', (dialect) => {
  async function started() {
    reorderDuringTest(DRIVERS[dialect]);
    const { user: username, ...server } = await newDatabase(dialect);
    const settings =
      dialect === 'sqlite' ? { type: 'better-sqlite3', database: ':memory:' } : { type: dialect, username, ...server };
    const db = await new DataSource({ ...settings, entities, migrations, synchronize: true }).initialize();
    onTestFinished(() => db.destroy());
    return db;
  }

  test('migrations run and are undone in order, and the schema is found unchanged', async () => {
    const db = await started();
    expect(await db.runMigrations()).toHaveLength(3);
    await db.undoLastMigration();
    expect((await db.runMigrations()).map(({ name }) => name)).toEqual(['Step1700000000003']);
    expect((await db.driver.createSchemaBuilder().log()).upQueries).toEqual([]);
  });

  test('after a bulk insert or upsert, each object has its own key', async () => {
    const db = await started();
    const authors = ['ann', 'bob', 'cat'].map((name) => ({ name }));
    await db.getRepository('author').insert(authors);
    expect(idsOf(authors)).toBe('123');
    const seats = [1, 2, 3].map((place) => ({ row: 1, place, price: place * 10 }));
    for (const write of ['insert', 'upsert']) {
      await db.getRepository('seat')[write](seats, ['row', 'place']);
      expect(seats.map(({ place, price }) => `${place}:${price}`)).toEqual(['1:10', '2:20', '3:30']);
    }
  });

  test('cascades and pages keep their order, and what is not sorted moves', async () => {
    const authors = (await started()).getRepository('author');
    const saved = await authors.save(
      ['ann', 'bob', 'cat'].map((name) => ({ name, books: [{ title: 'a' }, { title: 'b' }] })),
    );
    expect(outlineOf(saved)).toBe('1(12)2(34)3(56)');
    expect(idsOf(await authors.findBy({ id: In([1, 2, 3]) }))).toBe('321');
    const relations = { books: true };
    expect(outlineOf(await authors.find({ relations, order: { id: 'asc', books: { id: 'desc' } } }))).toBe(
      '1(21)2(43)3(65)',
    );
    expect(idsOf(await authors.find({ relations, order: { name: 'desc' }, skip: 1, take: 2 }))).toBe('21');
  });
});
