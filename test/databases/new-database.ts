import { randomBytes } from 'node:crypto';
import mysql from 'mysql2/promise';
import pg from 'pg';
import { inject } from 'vitest';

/** Makes an empty database on one of the servers, and gives a client's settings for it. SQLite needs none. */
export async function newDatabase(dialect) {
  if (dialect === 'sqlite') return {};
  const server = inject('servers')[dialect];
  const database = `test_${randomBytes(4).toString('hex')}`;
  const client = dialect === 'mysql' ? mysql.createPool(server) : new pg.Pool(server);
  await client.query(`create database ${database}`);
  await client.end();
  return { ...server, database };
}
