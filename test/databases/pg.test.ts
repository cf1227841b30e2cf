import { once } from 'node:events';
import pg from 'pg';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { describeDriver, tablesFor } from '../reorder/support/driver-suite';
import { idsOf, reorderDuringTest, whilePaused } from '../reorder/support/reordering';
import { newDatabase } from './new-database';

describeDriver({
  name: 'a pool of pg',
  dialect: 'postgres',
  driver: pg,
  trees: 300,
  async open() {
    const pool = new pg.Pool(await newDatabase('postgres'));
    return { query: async (sql, values) => (await pool.query(sql, values)).rows, close: () => pool.end() };
  },
});

const settings = await newDatabase('postgres');
const client = new pg.Client(settings);
await client.connect();
await client.query(tablesFor('postgres').join(';'));
afterAll(() => client.end());

test('callbacks, rows as arrays, and a statement that is run by its name alone are reached', async () => {
  reorderDuringTest(await import('pg'));
  const byCallback = await new Promise((resolve) => client.query('select id from l', (_, { rows }) => resolve(rows)));
  expect(idsOf(byCallback)).toBe('21');
  const { rows } = await client.query({ text: 'select id, o_id as id from l order by 2', rowMode: 'array' });
  expect(rows).toEqual([
    [2, 1],
    [1, 1],
  ]);
  await client.query({ name: 'lines', text: 'select id from l' });
  expect(idsOf((await client.query({ name: 'lines' })).rows)).toBe('21');
});

test('each statement of a text is judged alone', async () => {
  reorderDuringTest(pg);
  const results = await client.query(
    'select id from l order by id; begin; select id, at from t order by at; commit; select id from l;',
  );
  expect(results.map(({ rows }) => idsOf(rows))).toEqual(['12', '', '123654', '', '21']);
});

test("neither a user's parser that rounds nor the binary format makes a tie", async () => {
  reorderDuringTest(pg);
  const { rows } = await client.query({
    text: 'select id, big from t where id < 3 order by big',
    types: { getTypeParser: () => Number },
  });
  expect([idsOf(rows), rows[0].big]).toEqual(['12', rows[1].big]);
  const binary = await client.query({
    text: 'select id, id + 200 as k from l where id > $1 order by k',
    values: [0],
    binary: true,
  });
  expect(idsOf(binary.rows)).toBe('12');
});

test('a list of a type that pg does not parse is reordered as text', async () => {
  reorderDuringTest(pg);
  await client.query(
    "create type size as enum ('s', 'x l'); create table shirts (size size); insert into shirts values ('s'), ('x l')",
  );
  expect((await client.query('select array_agg(size) as sizes from shirts')).rows).toEqual([{ sizes: '{"x l",s}' }]);
});

test('rows that are streamed are left alone', async () => {
  reorderDuringTest(pg);
  const seen = [];
  await new Promise((resolve) =>
    client
      .query(new pg.Query('select id from l'))
      .on('row', (row) => seen.push(row))
      .on('end', resolve),
  );
  expect(idsOf(seen)).toBe('12');
});

test('a listener that is added after the query was submitted gets the rows in the order of the result', async () => {
  reorderDuringTest(pg);
  const seen = [];
  const { rows } = await new Promise((resolve) =>
    client.query(new pg.Query('select id from t', (_, result) => resolve(result))).on('row', (row) => seen.push(row)),
  );
  expect([idsOf(seen), idsOf(rows)]).toEqual(['654321', '654321']);
});

test('a query timeout still works', async () => {
  reorderDuringTest(pg);
  const timed = new pg.Pool({ ...settings, query_timeout: 5000 });
  onTestFinished(() => timed.end());
  expect(idsOf((await timed.query('select id from l')).rows)).toBe('21');
  await expect(
    timed.query({ text: 'select id from l where pg_sleep(0.3) is not null', query_timeout: 20 }),
  ).rejects.toThrow('timeout');
});

test('a named statement picks, also by its name alone and after a pause, and its count agrees with the page', async () => {
  reorderDuringTest(pg);
  const text = 'select id from t limit 2';
  const run = (config) => client.query(config).then(({ rows, rowCount }) => `${idsOf(rows)} of ${rowCount}`);
  expect([await run({ name: 'page', text }), await run({ name: 'page' })]).toEqual(['65 of 2', '65 of 2']);
  expect(await whilePaused(() => run({ name: 'page' }))).toBe('12 of 2');
  expect(await run({ name: 'bound', text: 'select id from t limit $1', values: [1] })).toBe('6 of 1');
  await expect(run({ name: 'page', text: 'select id from l limit 1' })).rejects.toThrow('must be unique');
  await expect(run({ name: 'broken', text: 'select id from later limit 1' })).rejects.toThrow('does not exist');
  await client.query('create table later as select * from l');
  expect(await run({ name: 'broken', text: 'select id from later limit 1' })).toBe('2 of 1');
});

test('a query that the user holds is not changed, and its late listener gets only the page', async () => {
  reorderDuringTest(pg);
  const seen = [];
  const query = new pg.Query('select id from t limit 2 offset $1', [0], () => {});
  await once(
    client.query(query).on('row', (row) => seen.push(row)),
    'end',
  );
  expect([idsOf(seen), query.text, query.values]).toEqual(['65', 'select id from t limit 2 offset $1', [0]]);
});
