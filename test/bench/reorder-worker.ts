// One side of the benchmark of reordering: a process with one driver, which times the work that it is sent. A side is
// `plain`, `reordered`, or `widened`: that reads the further rows that a pick needs, by hand, and does nothing else.
import { createRequire } from 'node:module';
import { mixesFor, tableOf } from './queries';

const [name, settingsText, side] = process.argv.slice(2);
const settings = JSON.parse(settingsText);
// This file runs in the package that has the drivers, where the build has no name.
const { reorderCalls, reorderRows } = createRequire(`${process.cwd()}/`)('orderless/reorder');

const [LIMIT, WIDER_LIMIT] = ['limit 5', 'limit 105'];

function sqlite(Driver) {
  const db = new Driver(':memory:');
  let wider = null;
  const query = (sql, values = []) => {
    const statement = db.prepare(sql);
    // The user has prepared a statement by the time that its limit can be widened. A wider one is kept beside it.
    if (side !== 'widened' || !sql.endsWith(LIMIT)) return statement.all(...values);
    wider ??= db.prepare(sql.replace(LIMIT, WIDER_LIMIT));
    return wider.all(...values);
  };
  return { dialect: 'sqlite', driver: Driver, query, run: (sql) => db.exec(sql) };
}

const CONNECTIONS = {
  async pg() {
    const { default: pg } = await import('pg');
    const pool = new pg.Pool({ ...settings.postgres, idleTimeoutMillis: 0 });
    return { dialect: 'postgres', driver: pg, query: (...args) => pool.query(...args) };
  },
  async 'postgres.js'() {
    const sql = (await import('postgres')).default({ ...settings.postgres, onnotice() {} });
    return { dialect: 'postgres', driver: sql, query: (text, values) => sql.unsafe(text, values, { prepare: true }) };
  },
  async mysql2() {
    const { default: mysql } = await import('mysql2/promise');
    const pool = mysql.createPool({ ...settings.mysql, database: 'mysql' });
    return { dialect: 'mysql', driver: mysql, query: (...args) => pool.query(...args) };
  },
  async PGlite() {
    const { PGlite } = await import('@electric-sql/pglite');
    const db = new PGlite();
    return { dialect: 'postgres', driver: PGlite, query: (...args) => db.query(...args) };
  },
  'better-sqlite3': async () => sqlite((await import('better-sqlite3')).default),
  'node:sqlite': async () => sqlite((await import('node:sqlite')).DatabaseSync),
};

const db = await CONNECTIONS[name]();
if (side === 'reordered') reorderRows(db.driver);

const MIXES = mixesFor(db.dialect);
if (side === 'widened' && db.dialect !== 'sqlite')
  MIXES.flat = MIXES.flat.map((text) => text.replace(LIMIT, WIDER_LIMIT));
// mysql2 writes values into the text, so one query of the mix is a new text each time.
let newValue = 0;

async function microseconds(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

function megabytes() {
  globalThis.gc();
  return process.memoryUsage().heapUsed / 1e6;
}

const TASKS = {
  async fill(table, count) {
    for (const statement of tableOf(table, count)) await (db.run ?? db.query)(statement);
  },
  query: (text) => microseconds(() => db.query(text)),
  /** Microseconds a query. */
  async mix(kind, repeats) {
    const time = await microseconds(async () => {
      for (let at = 0; at < repeats; at++) {
        for (const text of MIXES[kind]) await db.query(text, [text.includes('count(*)') ? newValue++ : at % 20]);
      }
    });
    return time / repeats / MIXES[kind].length;
  },
  /** The largest heap while `count` different queries are sent. */
  async differentQueries(count) {
    let most = 0;
    for (let sent = 1; sent <= count; sent++) {
      await db.query(`select id, name as name${sent} from users where id = ${sent} order by id`);
      if (sent % 2000 === 0) most = Math.max(most, megabytes());
    }
    return most;
  },
  /** Microseconds a call. */
  async calls(count) {
    const instant = async () => {};
    const call = side === 'reordered' ? reorderCalls(instant) : instant;
    const time = await microseconds(async () => {
      for (let left = count; left > 0; left--) await call();
    });
    return time / count;
  },
};

process.on('message', async ([task, ...args]) => process.send((await TASKS[task](...args)) ?? 'done'));
process.on('disconnect', () => process.exit());
process.send('ready');
