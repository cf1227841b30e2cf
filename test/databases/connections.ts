// A real connection for each dialect, which closes when the test ends.
import Database from 'better-sqlite3';
import mysql from 'mysql2';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { newDatabase } from './new-database';

export const DRIVERS = { postgres: pg, mysql, sqlite: Database };
export const DIALECTS = Object.keys(DRIVERS);

export async function connectionTo(dialect) {
  const settings = await newDatabase(dialect);
  const connection = {
    postgres: () => new pg.Pool(settings),
    mysql: () => mysql.createPool(settings),
    sqlite: () => new Database(':memory:'),
  }[dialect]();
  onTestFinished(() => void (connection.end ?? connection.close).call(connection));
  return connection;
}

/** Two authors with two books each, and two notes on each book. */
export function shelf(dialect) {
  const json = { postgres: 'jsonb', mysql: 'json', sqlite: 'text' }[dialect];
  return [
    `create table authors (id int primary key, name varchar(9), tags ${json})`,
    'create table books (id int primary key, author_id int, title varchar(9))',
    'create table notes (id int primary key, book_id int)',
    `insert into authors values (1, 'ann', '["x", "y"]'), (2, 'bob', '["y", "z"]')`,
    "insert into books values (1, 1, 'a'), (2, 1, 'b'), (3, 2, 'c'), (4, 2, 'd')",
    'insert into notes values (1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3), (7, 4), (8, 4)',
  ];
}

/** `1(2(43)1(21))` is author 1, with books 2 and 1, and their notes. */
export function outlineOf(rows) {
  return rows.map(({ id, books, notes }) => ((books ?? notes) ? `${id}(${outlineOf(books ?? notes)})` : id)).join('');
}
