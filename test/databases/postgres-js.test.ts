import { createRequire } from 'node:module';
import version4 from 'postgres';
import version3 from 'postgres3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { describeDriver, tablesFor } from '../reorder/support/driver-suite';
import { idsOf, reorderDuringTest, whilePaused } from '../reorder/support/reordering';
import { newDatabase } from './new-database';

const settings = { ...(await newDatabase('postgres')), onnotice() {} };

async function connect(postgres, options) {
  const sql = postgres({ ...settings, max: 1, ...options });
  onTestFinished(() => sql.end());
  await sql.unsafe(tablesFor('postgres').join(';'));
  return sql;
}

describe.each([
  [3, version3],
  [4, version4],
])('postgres.js %i', (_, postgres) => {
  describeDriver({
    name: 'as any driver',
    dialect: 'postgres',
    // An instance that never connects stands for them all.
    driver: postgres(settings),
    async open() {
      const sql = postgres({ ...(await newDatabase('postgres')), max: 1, onnotice() {} });
      const query = async (text, values = []) => [
        ...(await sql.unsafe(text, values, { prepare: true, simple: false })),
      ];
      return { query, close: () => sql.end() };
    },
  });

  test('a template picks, with its count, and is itself again once reordering is paused', async () => {
    const sql = await connect(postgres);
    reorderDuringTest(sql);
    const page = () => sql`select id from t where id > ${0} ${sql`limit 2`}`;
    const plain = () => sql`select id from t limit 2`;
    const results = [
      await page(),
      await plain(),
      await whilePaused(plain),
      await plain(),
      await sql.begin((tx) => tx`select id from t limit ${1}`),
    ];
    expect(results.map((rows) => `${idsOf(rows)} of ${rows.count}`)).toEqual([
      '65 of 2',
      '65 of 2',
      '12 of 2',
      '65 of 2',
      '6 of 1',
    ]);
    const seen = [];
    await plain().forEach((row) => void seen.push(row));
    expect(idsOf(seen)).toBe('12');
  });

  test('templates, fragments, transactions and `values` are reached', async () => {
    const sql = await connect(postgres);
    reorderDuringTest(sql);
    const rows = await sql`select id from ${sql('l')} where id > ${0}`;
    expect([idsOf(rows), rows.count]).toEqual(['21', 2]);
    expect(idsOf(await sql`select id from l ${sql`order by id`}`)).toBe('12');
    expect(idsOf(await sql.begin((tx) => tx`select id, at from t order by at`))).toBe('123654');
    expect([...(await sql`select id, o_id from l order by 2`.values())]).toEqual([
      [2, 1],
      [1, 1],
    ]);
    expect((await sql`select id from l`.raw()).map(String)).toEqual(['2', '1']);
  });

  test('queries that share a prepared statement and a connection keep their own keys', async () => {
    const sql = await connect(postgres);
    reorderDuringTest(sql);
    const from = (id) => sql`select id, at, array[id] as a from t where id >= ${id} order by at`;
    const results = await Promise.all([1, 3, 5, 1, 6, 1].map(from));
    expect(results.map(idsOf)).toEqual(['123654', '3654', '65', '123654', '6', '123654']);
    expect(results[5][0]).toEqual({ id: 1, at: expect.any(Date), a: [1] });
  });

  test('several statements are judged alone, or left alone if the driver merges their results', async () => {
    const sql = await connect(postgres);
    reorderDuringTest(sql);
    const results =
      await sql`select id from l order by id; select id, at from t order by at; select id from l`.simple();
    expect(results.map(idsOf)).toEqual(['12', '123654', '21']);
    const merged = await sql`select id from l; update l set id = 1 where false`.simple();
    expect(postgres === version3 ? idsOf(merged) : idsOf(merged[0])).toBe(postgres === version3 ? '12' : '21');
  });

  test('a transform that changes values makes no tie, and camel case hides none', async () => {
    const blunt = await connect(postgres, {
      transform: { value: { from: (value, { name }) => (name === 'id' ? value : 0) } },
    });
    reorderDuringTest(blunt);
    expect(idsOf(await blunt`select id, at from t where id < 4 order by at`)).toBe('123');
    expect(idsOf(await blunt`select id, name from t where id in (3, 4) order by name`)).toBe('34');
    const camel = await connect(postgres, { transform: postgres.camel });
    reorderDuringTest(camel);
    expect(idsOf(await camel`select id, o_id from l order by o_id`)).toBe('21');
    expect(idsOf(await camel`select * from l order by o_id`)).toBe('21');
    expect(idsOf(await camel`select id, id as o_id, o_id as other from l order by o_id`)).toBe('12');
  });

  test('rows that a transform has frozen are reordered, and a list that is text in one stays', async () => {
    const sql = await connect(postgres, { transform: { row: { from: Object.freeze } } });
    reorderDuringTest(sql);
    const rows = await sql`select id, (select json_agg(id)::text from n) as ids from l`;
    expect([idsOf(rows), rows[0].ids]).toEqual(['21', '[1, 2]']);
  });

  test('cursors and forEach are left alone, and a bad query fails as it did', async () => {
    const sql = await connect(postgres);
    reorderDuringTest(sql);
    const seen = [];
    for await (const rows of sql`select id from l order by id`.cursor(5)) seen.push(...rows);
    await sql`select id from l`.cursor(5, (rows) => void seen.push(...rows));
    await sql`select id from l`.forEach((row) => void seen.push(row));
    expect(idsOf(seen)).toBe('121212');
    await expect(sql`select id from l where id = ${undefined}`).rejects.toThrow('UNDEFINED_VALUE');
  });
});

test("version 4's batches, and a query's own parsers", async () => {
  const sql = await connect(version4);
  reorderDuringTest(sql);
  const results = await sql.batch([sql`select id from l`, sql`select id, at from t order by at`]);
  expect(results.map(idsOf)).toEqual(['21', '123654']);
  const rows = await sql`select id, big from t where big > 0 order by big`.parsers({ 20: Number });
  expect([idsOf(rows), rows[0].big]).toEqual(['54612', 7]);
});

test("version 3's CommonJS build is another copy", async () => {
  const [imported, required] = [await connect(version3), await connect(createRequire(import.meta.url)('postgres3'))];
  reorderDuringTest(required);
  expect([idsOf(await imported`select id from l`), idsOf(await required`select id from l`)]).toEqual(['12', '21']);
});
