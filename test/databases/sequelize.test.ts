import { DataTypes, Sequelize } from 'sequelize';
import { describe, expect, onTestFinished, test } from 'vitest';
import { idsOf, reorderDuringTest } from '../reorder/support/reordering';
import { DRIVERS, outlineOf } from './connections';
import { newDatabase } from './new-database';

// On SQLite it uses the sqlite3 package, which is not one of the drivers.
describe.each(['postgres', 'mysql'])('Sequelize on %s', (dialect) => {
  async function filled() {
    const told = reorderDuringTest(DRIVERS[dialect]);
    const { user: username, ...settings } = await newDatabase(dialect);
    const db = new Sequelize({ dialect, username, ...settings, logging: false });
    onTestFinished(() => db.close());
    const Author = db.define('author', { name: { type: DataTypes.STRING, unique: true } });
    const Book = db.define('book', { title: DataTypes.STRING });
    Author.hasMany(Book, { onDelete: 'cascade' });
    await db.sync();
    await db.sync({ alter: true });
    const authors = await Author.bulkCreate(
      ['ann', 'bob', 'cat'].map((name) => ({ name, books: [{ title: `${name}1` }, { title: `${name}2` }] })),
      { include: Book },
    );
    return { db, Author, Book, authors, told };
  }

  test('altering tables and a bulk insert see no reordering', async () => {
    const { db, authors, told } = await filled();
    expect(authors.map(({ id, name }) => id + name)).toEqual(['1ann', '2bob', '3cat']);
    expect(outlineOf(authors)).toBe('1(12)2(34)3(56)');
    expect(Object.keys(await db.getQueryInterface().describeTable('books')).slice(0, 2)).toEqual(['id', 'title']);
    expect(told).toEqual([]);
  });

  test('an include moves unless it is sorted, and pages keep their order', async () => {
    const { Author, Book } = await filled();
    expect(idsOf(await Author.findAll())).toBe('321');
    expect(outlineOf(await Author.findAll({ include: { model: Book, separate: true }, order: ['id'] }))).toBe(
      '1(21)2(43)3(65)',
    );
    const order = ['id', [Book, 'id', 'desc']];
    expect(outlineOf(await Author.findAll({ include: Book, order }))).toBe('1(21)2(43)3(65)');
    expect(outlineOf(await Author.findAll({ include: Book, order, limit: 2, offset: 1 }))).toBe('2(43)3(65)');
    const limited = { model: Book, separate: true, limit: 2, order: ['id'] };
    expect(outlineOf(await Author.findAll({ include: limited, order: ['id'] }))).toBe('1(12)2(34)3(56)');
  });
});
