// A client and a PGlite in one process, with a small server between them that passes each text to `exec`.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { PGlite } from '@electric-sql/pglite';
import pg from 'pg';
import postgres4 from 'postgres';
import postgres3 from 'postgres3';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { idsOf, reorderDuringTest } from '../reorder/support/reordering';

const db = new PGlite();
await db.exec('create table t as select generate_series(1, 4) as id');

function integer(value, width) {
  const bytes = Buffer.alloc(width);
  bytes.writeIntBE(value, 0, width);
  return bytes;
}

function message(type, ...parts) {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
  return Buffer.concat([Buffer.from(type), integer(body.length + 4, 4), body]);
}

async function answerTo(request) {
  if (request[0] === 0) return [message('R', integer(0, 4))];
  const [{ rows }] = await db.exec(request.subarray(5, -1).toString());
  const column = ['id\0', Buffer.alloc(6), integer(23, 4), integer(4, 2), integer(-1, 4), integer(0, 2)];
  return [
    message('T', integer(1, 2), ...column),
    ...rows.map(({ id }) => message('D', integer(1, 2), integer(1, 4), String(id))),
    message('C', `SELECT ${rows.length}\0`),
  ];
}

const server = createServer((socket) =>
  socket.on('data', async (request) => {
    if (request[0] === 88) socket.end();
    else socket.write(Buffer.concat([...(await answerTo(request)), message('Z', 'I')]));
  }),
).listen(0, '127.0.0.1');
await once(server, 'listening');
afterAll(() => server.close() && db.close());
const settings = { host: '127.0.0.1', port: server.address().port, user: 'postgres', fetch_types: false };

function postgresJs(postgres) {
  const sql = postgres(settings);
  return { driver: sql, query: (text) => sql.unsafe(text).simple(), end: () => sql.end() };
}

const CLIENTS = {
  pg() {
    const pool = new pg.Pool(settings);
    return { driver: pg, query: async (text) => (await pool.query(text)).rows, end: () => pool.end() };
  },
  'postgres.js 3': () => postgresJs(postgres3),
  'postgres.js 4': () => postgresJs(postgres4),
};

test.each(Object.keys(CLIENTS))('rows are reversed once if both %s and PGlite were handed over', async (name) => {
  const { driver, query, end } = CLIENTS[name]();
  onTestFinished(end);
  reorderDuringTest(driver);
  expect(idsOf(await query('select id from t'))).toBe('4321');
  reorderDuringTest(PGlite);
  expect(idsOf(await query('select id from t'))).toBe('4321');
});
