// What reordering costs, in this process's CPU time. A server's own time is not counted, but an embedded database's is.
import { cpus } from 'node:os';
import { DatabaseSync } from 'node:sqlite';
import { PGlite } from '@electric-sql/pglite';
import Database from 'better-sqlite3';
import mysql from 'mysql2/promise';
import { reorderCalls, reorderRows } from 'orderless/reorder';
import pg from 'pg';
import postgres from 'postgres';
import { startServers } from '../databases/servers';
import { median } from './race';

const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const heading = (...cells) => console.log(`\n| ${cells.join(' | ')} |\n|${' --- |'.repeat(cells.length)}`);

async function microseconds(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

/** Runs with and without reordering take turns. Gives the median time without, and the median ratio of a pair. */
async function compare(driver, work, rounds) {
  const pairs = [];
  for (let round = -3; round < rounds; round++) {
    const pair = {};
    for (const isOn of round % 2 ? [true, false] : [false, true]) {
      const undo = isOn ? reorderRows(driver) : undefined;
      // The first run after a switch reads each query again, as the first test of a file would.
      await work(true);
      pair[isOn] = await microseconds(() => work(false));
      undo?.();
    }
    if (round >= 0) pairs.push(pair);
  }
  return [median(pairs.map((pair) => pair.false)), median(pairs.map((pair) => pair.true / pair.false))];
}

function sqlite(Driver) {
  const db = new Driver(':memory:');
  return {
    dialect: 'sqlite',
    driver: Driver,
    query: (sql, values = []) => db.prepare(sql).all(...values),
    run: (sql) => db.exec(sql),
  };
}

const { settings, stop } = await startServers();
const embedded = new PGlite();
const pool = new pg.Pool(settings.postgres);
const sql = postgres({ ...settings.postgres, onnotice() {} });
const connection = await mysql.createConnection(settings.mysql);
await connection.query('create database bench');
await connection.query('use bench');

const CONNECTIONS = {
  pg: { dialect: 'postgres', driver: pg, query: (...args) => pool.query(...args) },
  'postgres.js': {
    dialect: 'postgres',
    driver: sql,
    query: (text, values) => sql.unsafe(text, values, { prepare: true }),
  },
  mysql2: { dialect: 'mysql', driver: mysql, query: (...args) => connection.query(...args) },
  PGlite: { dialect: 'postgres', driver: PGlite, query: (...args) => embedded.query(...args), repeats: 15 },
  'better-sqlite3': sqlite(Database),
  'node:sqlite': sqlite(DatabaseSync),
};

async function fill({ query, run = query }, table, count) {
  await run(`drop table if exists ${table}`);
  await run(`create table ${table} (id int primary key, parent int, name varchar(20), email varchar(40), day int)`);
  for (let start = 0; start < count; start += 1000) {
    const ids = Array.from({ length: Math.min(1000, count - start) }, (_, at) => start + at);
    await run(
      `insert into ${table} values ${ids.map((id) => `(${id}, ${id % 20}, 'user ${id}', 'u${id}@example.com', ${Math.floor(id / 50)})`)}`,
    );
  }
}

function mixesFor(dialect) {
  const one = dialect === 'postgres' ? '$1' : '?';
  const [gather, object] = {
    postgres: ['json_agg', 'json_build_object'],
    mysql: ['json_arrayagg', 'json_object'],
    sqlite: ['json_group_array', 'json_object'],
  }[dialect];
  const flat = [
    `select * from users where id = ${one}`,
    `select * from users where parent = ${one}`,
    `select * from users where parent = ${one} order by day`,
    `select u.id, u.name, p.email from users u join users p on p.id = u.parent where u.parent = ${one} order by u.id limit 5`,
    `select count(*) from users where parent = ${one}`,
  ];
  const children = `select ${gather}(${object}('id', c.id, 'name', c.name)) from users c where c.parent = u.id`;
  return { flat, nested: [...flat, `select u.*, (${children}) as children from users u where u.id = ${one}`] };
}

try {
  console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
  heading('Small queries', 'µs a query', 'CPU with reordering / without', 'The same with nested lists');
  for (const [name, db] of Object.entries(CONNECTIONS)) {
    await fill(db, 'users', 200);
    const { repeats = 100 } = db;
    const results = [];
    for (const mix of Object.values(mixesFor(db.dialect))) {
      const work = async (isWarmUp) => {
        for (let at = 0; at < (isWarmUp ? 5 : repeats); at++) for (const text of mix) await db.query(text, [at % 20]);
      };
      const [time, ratio] = await compare(db.driver, work, 31);
      results.push({
        each: time / repeats / mix.length,
        ratio: `${ratio.toFixed(2)}${ratio > 1.1 ? ' (missed 1.10)' : ''}`,
      });
    }
    row(name, results[0].each.toFixed(0), ...results.map(({ ratio }) => ratio));
  }

  heading('One large result, on pg', 'ms at 10,000 rows', 'ms at 100,000', 'Growth', 'With / without, at 100,000');
  for (const size of [10_000, 100_000]) await fill(CONNECTIONS.pg, `rows${size}`, size);
  for (const [name, text] of Object.entries({
    'no ORDER BY': 'select * from TABLE',
    ties: 'select * from TABLE order by day',
    'a list as text': 'select json_agg(t)::text from TABLE t',
  })) {
    const at = (size) => compare(pg, (isWarmUp) => isWarmUp || pool.query(text.replace('TABLE', `rows${size}`)), 7);
    const [small, large] = [await at(10_000), await at(100_000)];
    const [from, to] = [small, large].map(([time, ratio]) => (time * ratio) / 1000);
    row(name, from.toFixed(1), to.toFixed(0), (to / from).toFixed(1), large[1].toFixed(2));
  }

  heading('Different queries sent', 'MB kept');
  const undo = reorderRows(Database);
  const heap = () => {
    globalThis.gc();
    return process.memoryUsage().heapUsed / 1e6;
  };
  const empty = heap();
  let most = 0;
  for (let sent = 1; sent <= 200_000; sent++) {
    CONNECTIONS['better-sqlite3'].query(`select id, name as name${sent} from users where id = ${sent} order by id`);
    if (sent % 2500 === 0) most = Math.max(most, heap() - empty);
    if (sent === 20_000 || sent === 200_000) row(sent.toLocaleString('en-US'), `at most ${most.toFixed(1)}`);
  }
  undo();

  heading('A call that overlaps none', 'µs');
  const instant = async () => {};
  for (const [name, call] of Object.entries({ plain: instant, wrapped: reorderCalls(instant) })) {
    const work = async () => {
      for (let left = 100_000; left > 0; left--) await call();
    };
    await work();
    row(name, ((await microseconds(work)) / 100_000).toFixed(2));
  }
} finally {
  await Promise.all([embedded.close(), pool.end(), sql.end(), connection.end()]);
  await stop();
}
