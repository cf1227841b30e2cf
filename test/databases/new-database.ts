import { randomBytes } from 'node:crypto';
import mysql from 'mysql2/promise';
import pg from 'pg';
import { inject } from 'vitest';

/** Makes a database on one of the servers, runs `setUp` in it, and gives a client's settings for it. SQLite needs none. */
export async function newDatabase(dialect, setUp) {
  if (dialect === 'sqlite') return {};
  const server = inject('servers')[dialect];
  const database = `test_${randomBytes(4).toString('hex')}`;
  const client = dialect === 'mysql' ? mysql.createPool(server) : new pg.Pool(server);
  await client.query(`create database ${database}`);
  await client.end();
  const settings = { ...server, database };
  if (setUp) {
    const own =
      dialect === 'mysql' ? mysql.createPool({ ...settings, multipleStatements: true }) : new pg.Pool(settings);
    await own.query(setUp).finally(() => own.end());
  }
  return settings;
}

/** MongoDB makes a database when it is first written to. */
export function newMongoUrl() {
  const { host, port } = inject('servers').mongodb;
  return `mongodb://${host}:${port}/test_${randomBytes(4).toString('hex')}`;
}
