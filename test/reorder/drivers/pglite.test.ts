import { PGlite, types } from '@electric-sql/pglite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { reorderRows } from '../../../src/reorder';
import { SCALAR_FUNCTIONS } from '../../../src/reorder/sql/functions';
import { describeDriver, tablesFor } from '../support/driver-suite';
import { idsOf, reorderDuringTest, setOrder, whilePaused } from '../support/reordering';

const db = new PGlite();
const query = async (sql, values, options) => (await db.query(sql, values, options)).rows;
afterAll(() => db.close());

describeDriver({
  name: 'PGlite',
  dialect: 'postgres',
  driver: PGlite,
  open: () => ({ query, close() {} }),
  trees: 150,
});

describe('on PGlite', () => {
  beforeAll(() => db.exec(tablesFor('postgres').join(';')));

  test('a transaction, a template and rows as arrays are reached', async () => {
    reorderDuringTest(PGlite);
    expect(idsOf((await db.sql`select id from l where id > ${0}`).rows)).toBe('21');
    expect(await query('select id, o_id from l order by 2', [], { rowMode: 'array' })).toEqual([
      [2, 1],
      [1, 1],
    ]);
    const results = await db.transaction(async (tx) => [
      await tx.query('select id from l'),
      await tx.sql`select id from l`,
      ...(await tx.exec('select id from l')),
    ]);
    expect(results.map(({ rows }) => idsOf(rows))).toEqual(['21', '21', '21']);
  });

  test('a limit picks in a template, in `exec` and in a transaction, and the count agrees', async () => {
    reorderDuringTest(PGlite);
    const results = [
      ...(await db.exec('select id from t limit 2')),
      await db.transaction((tx) => tx.sql`select id from t limit ${2}`),
    ];
    expect(results).toMatchObject(Array(2).fill({ rows: [{ id: 6 }, { id: 5 }], rowCount: 2 }));
  });

  test('each statement of a text is judged alone', async () => {
    reorderDuringTest(PGlite);
    const results = await db.exec(`select id from l order by id; ; update l set id = id returning id;
      select id, ';' from l; select id, o_id from l order by o_id -- ;`);
    expect(results.map(({ rows }) => idsOf(rows))).toEqual(['12', '12', '21', '21']);
  });

  test("a user's parser that rounds makes no tie", async () => {
    reorderDuringTest(PGlite);
    const rows = await query('select id, big from t where id < 3 order by big', [], {
      parsers: { [types.INT8]: Number },
    });
    expect([idsOf(rows), rows[0].big]).toEqual(['12', rows[1].big]);
  });

  test('ignore takes an id, a part of the text, or a RegExp, a global one too', async () => {
    const told = reorderDuringTest(PGlite);
    await query('select id from n');
    reorderDuringTest(PGlite, { ignore: [told[0].id, '/* sorted */', /FROM L\b/gi] });
    const texts = [
      'select  id from n',
      'select id from t /* sorted */',
      'select id from l',
      'select id from l',
      'select id from t',
    ];
    expect(await Promise.all(texts.map(async (sql) => idsOf(await query(sql))))).toEqual([
      '12',
      '123456',
      '12',
      '12',
      '654321',
    ]);
  });

  test('nothing is patched when it is off, or once it is undone', async () => {
    const methods = () => Object.getOwnPropertyDescriptors(PGlite.prototype);
    const before = methods();
    reorderRows(PGlite)();
    expect(methods()).toEqual(before);
    setOrder('off');
    reorderDuringTest(PGlite);
    expect([methods(), idsOf(await query('select id from l'))]).toEqual([before, '12']);
  });

  test.each([
    ['select array_agg(id) as r from l', [2, 1]],
    ['select array_agg(opts) as r from l', [[], [5, 6]]],
    [
      'select array_agg(array[id, 9]) as r from l',
      [
        [2, 9],
        [1, 9],
      ],
    ],
    [`select array_agg(id || ' "[{,\\') as r from l`, ['2 "[{,\\', '1 "[{,\\']],
    ['select array_to_json(array_agg(id)) as r from l', [2, 1]],
    ["select coalesce(array_agg(id) filter (where id > 0), '{}')::int[] r from l", [2, 1]],
    ['select json_arrayagg(id) as r from l', [2, 1]],
    ['select json_agg(9007199254740992 + id)::text as r from l', '[9007199254740994, 9007199254740993]'],
    ['select array_agg((select json_agg(n.id) from n where l_id = l.id) order by id) as r from l', [[2, 1], null]],
    ['select json_agg(n.id) as r from l join n on l_id = l.id group by l.id order by l.id', [2, 1]],
    ['select o.*, (select json_agg(id) from l) as r, n.* from o, n limit 1', [2, 1]],
  ])('a list is reversed: %s', async (sql, wanted) => {
    reorderDuringTest(PGlite);
    expect((await query(sql))[0].r).toEqual(wanted);
  });

  test.each([
    'select json_agg(id order by id) from l',
    'select jsonb_agg(distinct id) from l',
    'select json_agg(id) over () from l where id < 3 order by id',
    'select json_agg(id), count(*) from l',
    'select (select jsonb_agg(id) from l) as steps, o.* from o',
    'select json_agg(id), json_agg(o_id) as b from l',
    "select jsonb_agg(id) from l having jsonb_agg(id) = '[1, 2]'",
    'select json_agg(id) from (select id from l order by id) s',
    'select json_agg(x) from unnest(array[1, 2]) x',
    'select (array_agg(id))[1], 1 as b from l',
    "select jsonb_agg(id) || '[3]' from l",
    'select coalesce((select jsonb_agg(id) from l where false), steps) from o',
    'select jsonb_agg(id) from l where false union all select steps from o',
    'select steps from o natural full join (select jsonb_agg(id) as steps from l where false) s where id = 1',
    'select steps from o left join (select jsonb_agg(id) as steps from l) s using (steps)',
    'select a from (select jsonb_agg(id) as a, (select steps from o) as b from l) x(b, a)',
    'select to_json(x) from (select (select jsonb_agg(id) from l) as steps, o.* from o) x',
    'select *, json_agg -> 0 as first from (select json_agg(id) from l) x',
    'select r, x.r ->> 0 as first from (select json_agg(id) as r from l) x',
    "select r from (select jsonb_agg(id) as r from l) x where r = '[1, 2]'",
    "select r from (select jsonb_agg(id) as r from l) x where exists (select from o where r = '[1, 2]')",
    'select r, e from (select jsonb_agg(id) as r from l) x, jsonb_array_elements(r) e',
    'select r, x from (select json_agg(id) as r from l) x',
    'select (select json_agg(s.id) from o) from (select id from l order by id) s',
    'select (select json_agg(o_id + k) from o) from (select o_id, id as k from l order by id) s',
    "select json_agg(id), (select string_agg(l.id::text, ',')) from l",
    "select json_build_object('a', json_agg(id), 'a', (select steps from o)) from l",
    'select array_agg(box(point(id, 1), point(0, 0)))::text from l',
    "select array_agg(attname) from pg_attribute where attrelid = 'l'::regclass",
    'select id, unnest(array[1, 2]) from o',
    'select * from o, unnest(array[1, 2]) with ordinality',
    'select * from (values (1), (2)) v',
    '(select id from l order by id)',
    "select column_name from information_schema.columns where table_name = 'l'",
    'update l set id = id returning id',
    'with changed as (update l set id = id returning id) select * from changed',
  ])('it leaves alone %s', async (sql) => {
    const told = reorderDuringTest(PGlite);
    expect([await query(sql), told]).toEqual([await whilePaused(() => query(sql)), []]);
  });
});

test("by PostgreSQL's catalog, no function that is taken for scalar returns rows or aggregates them", async () => {
  // `rank` and its kin aggregate only with WITHIN GROUP, which the reader sees.
  const { rows } = await db.query(
    `select proname, proretset or exists (select from pg_aggregate where aggfnoid = oid and aggkind = 'n') as many
     from pg_proc where proname = any($1)`,
    [[...SCALAR_FUNCTIONS]],
  );
  expect(rows.length).toBeGreaterThan(200);
  expect(rows.filter(({ many }) => many)).toEqual([]);
});
