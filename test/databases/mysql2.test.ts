import { Socket } from 'node:net';
import callbacks from 'mysql2';
import mysql from 'mysql2/promise';
import older from 'mysql2-old/promise';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { describeDriver, tablesFor } from '../reorder/support/driver-suite';
import { idsOf, reorderDuringTest } from '../reorder/support/reordering';
import { newDatabase } from './new-database';

for (const [name, driver, user, method] of [
  ['mysql2/promise, with text', mysql, mysql, 'query'],
  ['mysql2, with prepared statements', callbacks, mysql, 'execute'],
  ['mysql2 3.14', older, older, 'query'],
]) {
  describeDriver({
    name,
    dialect: 'mysql',
    driver,
    trees: 150,
    // It sends a number as a double, which a prepared LIMIT refuses.
    bindsText: method === 'execute',
    async open() {
      const pool = user.createPool(await newDatabase('mysql'));
      // MySQL cannot prepare the statements of a transaction.
      const methodFor = (sql) => (/^(?:begin|rollback)/.test(sql) ? 'query' : method);
      return { query: async (sql, values) => (await pool[methodFor(sql)](sql, values))[0], close: () => pool.end() };
    },
  });
}

const settings = { ...(await newDatabase('mysql')), multipleStatements: true };
const connection = await mysql.createConnection(settings);
await connection.query(tablesFor('mysql').join(';'));
afterAll(() => connection.end());
const ids = async (sql, method = 'query') => idsOf((await connection[method](sql))[0]);

test('turning it on opens no socket', () => {
  const connect = vi.spyOn(Socket.prototype, 'connect');
  onTestFinished(() => connect.mockRestore());
  for (const driver of [mysql, callbacks, older]) reorderDuringTest(driver);
  expect(connect).not.toHaveBeenCalled();
});

test('mysql2 and mysql2/promise together reorder once: callbacks and `prepare` too, but no stream', async () => {
  reorderDuringTest(mysql);
  reorderDuringTest(callbacks);
  const core = connection.connection;
  expect(idsOf(await new Promise((resolve) => core.query('select id from l', (_, rows) => resolve(rows))))).toBe('21');
  const statement = await connection.prepare('select id, o_id from l where id > ? order by o_id');
  expect(idsOf((await statement.execute([0]))[0])).toBe('21');
  expect(idsOf(await core.query('select id from l').stream().toArray())).toBe('12');
});

test('each statement of a text is judged alone', async () => {
  reorderDuringTest(mysql);
  const [results] = await connection.query(
    'do 1; select id from l order by id; select id, at from t order by at; select id from l',
  );
  expect(results.slice(1).map(idsOf)).toEqual(['12', '123654', '21']);
});

test('rows as arrays, nested tables and JSON as strings', async () => {
  reorderDuringTest(mysql);
  const sql = 'select id, (select json_arrayagg(id) from n) as r, o_id from l order by o_id';
  const first = async (options) => (await connection.query({ sql, ...options }))[0][0];
  expect(await first({ rowsAsArray: true })).toEqual([2, [2, 1], 1]);
  expect(await first({ nestTables: true })).toEqual({ l: { id: 2, o_id: 1 }, '': { r: [2, 1] } });
  expect(await first({ nestTables: '_' })).toEqual({ l_id: 2, l_o_id: 1, _r: [2, 1] });
  expect((await first({ typeCast: (field) => field.string('utf8') })).r).toBe('[2, 1]');
});

test.each(['query', 'execute'])(
  'with %s, a key is found after columns of every width, and a FLOAT never ties',
  async (method) => {
    await connection.query(`drop table if exists wide;
    create table wide (id tinyint, a smallint, b mediumint, c double, d year, e time, f longtext, g text, h int, k varchar(9), x float);
    insert into wide values (1, 1, 1, 1, 2001, '1:00', repeat('x', 70000), repeat('é', 200), null, 'a', 123456.6),
      (2, 2, null, 2, 2002, '0:00', '', null, 2, 'a', 123456.7), (3, 2, null, 2, 2002, '0:00', '', null, 2, 'b', 123457.9)`);
    reorderDuringTest(mysql);
    expect([
      await ids('select * from wide order by k', method),
      await ids('select * from wide order by x', method),
    ]).toEqual(['213', '123']);
  },
);

test.each(['query', 'execute'])('with %s, NULL, 0 and short keys that look alike do not tie', async (method) => {
  await connection.query(`drop table if exists short;
    create table short (id int, n tinyint, b varbinary(9));
    insert into short values (1, null, null), (2, 0, ''), (3, 1, x'00'), (4, 1, x'0000'), (5, 2, x'0000'),
      (6, 3, x'ffffffff00'), (7, 4, x'ffffffff01'), (8, 5, x'ffffffffffff00'), (9, 6, x'ffffffffffff01')`);
  reorderDuringTest(mysql);
  expect([
    await ids('select * from short order by n', method),
    await ids('select * from short order by b', method),
  ]).toEqual(['124356789', '123546789']);
});

test('ties are found in a result that arrives in many pieces', async () => {
  const rows = Array.from({ length: 3000 }, (_, id) => [id, String(id >> 1).padStart(200, '0')]);
  await connection.query('create table long_result (id int, k varchar(200)); insert into long_result values ?', [rows]);
  const sql = 'select id, k from long_result order by k';
  const [given] = await connection.query(sql);
  reorderDuringTest(mysql);
  expect((await connection.query(sql))[0]).toEqual(given.map((_, at) => given[at ^ 1]));
});

test("MySQL's quotes and comments hide no ORDER BY, and show none", async () => {
  reorderDuringTest(mysql);
  expect(await ids('select id, \'it\\\'s order by id\', "\\" order by" from l # order by id')).toBe('21');
  expect(await ids('select id from l where 1--1 order by id')).toBe('12');
});

test.each([
  'select id from l group by id',
  'select id from l /*! order by id */',
  'select id, @n := 1 from l',
  'select id from l where (l.id = 1 and l.o_id = 1) or (l.id = 2 and l.o_id = 1)',
  "select column_name from information_schema.columns where table_name = 'l' and table_schema = database()",
  'show columns from l',
])('it leaves alone %s', async (sql) => {
  const told = reorderDuringTest(mysql);
  expect([(await connection.query(sql))[0].length > 1, told]).toEqual([true, []]);
});

test('a statement that was prepared by hand picks, and no statement is left on the server for each run', async () => {
  reorderDuringTest(mysql);
  const statement = await connection.prepare('select id from t where id > ? limit 2');
  const prepares = async () => (await connection.query("show session status like 'Com_stmt_prepare'"))[0][0].Value;
  expect(idsOf((await statement.execute([0]))[0])).toBe('65');
  const before = await prepares();
  expect([idsOf((await statement.execute([1]))[0]), await prepares()]).toEqual(['65', before]);
  expect((await connection.execute({ sql: 'select id from t limit 1', rowsAsArray: true }))[0]).toEqual([[6]]);
});

test('serializable isolation is seen in a query with no callback, as a pool sends on connecting', async () => {
  reorderDuringTest(mysql);
  const pool = callbacks.createPool(settings);
  onTestFinished(() => pool.promise().end());
  pool.on('connection', (one) => one.query('set session transaction isolation level serializable'));
  expect(idsOf((await pool.promise().query('select id from t limit 2'))[0])).toBe('21');
});

test('a prepared statement reads the database in which it was prepared, whatever USE follows', async () => {
  const other = await newDatabase('mysql', 'create table l (id int); insert into l values (7)');
  const own = await mysql.createConnection(other);
  onTestFinished(() => own.end());
  reorderDuringTest(mysql);
  const prepare = (limit) => own.prepare(`select id from l limit ${limit}`);
  const run = async (statement) => idsOf((await statement.execute([]))[0]);

  await own.query(`use ${settings.database}`);
  const held = await prepare(2);
  expect(await run(await prepare(1))).toBe('2');
  await own.query(`USE ${other.database}`);
  expect([await run(await prepare(1)), await run(held)]).toEqual(['7', '21']);
});

test('a page is cut when a comment follows the last semicolon, which MySQL answers too', async () => {
  reorderDuringTest(mysql);
  const [[rows]] = await connection.query('select id from t order by id limit 1; -- the first');
  expect(idsOf(rows)).toBe('1');
});
