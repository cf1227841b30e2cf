// What must hold on every driver. `open` gives `{ query(sql, values), close() }`, where `query` resolves with the rows.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { reorderRows } from '../../../src/reorder';
import { random } from '../../support/random';
import { NESTED_SAMPLES } from './nested-samples';
import { testPicks } from './pick-suite';
import { levelTables, randomQuery } from './random-relations';
import { idsOf, reorderDuringTest, setOrder, whilePaused } from './reordering';

const TYPES = {
  postgres: { time: 'timestamp', json: 'jsonb' },
  mysql: { time: 'datetime(6)', json: 'json' },
  sqlite: { time: 'text', json: 'text' },
};

export function tablesFor(dialect) {
  const { time, json } = TYPES[dialect];
  const at = (microseconds) => `'2024-01-01 00:00:00.00000${microseconds}'`;
  return [
    ...['t', 'o', 'l', 'n'].map((table) => `drop table if exists ${table}`),
    `create table t (id int, grp int, name varchar(9), at ${time}, big bigint)`,
    `insert into t values (1, 1, 'a', ${at(1)}, 9007199254740992), (2, 1, 'a', ${at(2)}, 9007199254740993),
      (3, 2, 'a', ${at(3)}, null), (4, 3, 'b', ${at(4)}, 7), (5, 3, null, ${at(4)}, 7), (6, 3, null, ${at(4)}, 8)`,
    `create table o (id int, steps ${json})`,
    `create table l (id int, o_id int, opts ${json})`,
    'create table n (id int, l_id int)',
    "insert into o values (1, '[7,8]')",
    "insert into l values (1, 1, '[5,6]'), (2, 1, '[]')",
    'insert into n values (1, 1), (2, 1)',
  ];
}

export function describeDriver({ name, dialect, driver, open, trees = 40, bindsText = false }) {
  describe(name, () => {
    const db = {};
    beforeAll(async () => {
      Object.assign(db, await open());
      for (const sql of tablesFor(dialect)) await db.query(sql);
    });
    afterAll(() => db.close());
    const ids = async (sql, values) => idsOf(await db.query(sql, values));
    const parameter = dialect === 'postgres' ? '$1' : '?';

    test('rows with no ORDER BY are reversed, until that is undone', async () => {
      const told = [];
      const undo = reorderRows(driver, { onReorder: (one) => told.push(one) });
      const reversed = await ids(`select id from t where grp > ${parameter}`, [0]).finally(undo);
      expect([reversed, await ids('select id from t')]).toEqual(['654321', '123456']);
      expect(told).toEqual([{ id: '23301451', source: 'select id from t where grp > ?', reason: 'unordered' }]);
    });

    test.each([
      'select id, grp from t order by grp',
      'select id, grp from t order by 2 asc',
      'select id, grp as team from t order by team',
      'select id, grp team from t order by t.grp',
      'select * from t order by grp',
      'select t.*, 1 as one from t order by t.grp',
      'select t.*, grp + 1 as later from t order by grp + 1',
      'select id, GRP from t ORDER BY Grp limit 6',
    ])('each run of rows that tie is reversed: %s', async (sql) => {
      const told = reorderDuringTest(driver);
      const given = await whilePaused(() => ids(sql));
      const runs = [given.slice(0, 2), given[2], given.slice(3)].map((run) => [...run].reverse().join(''));
      // Twice, since a prepared statement is read in another way the second time.
      expect([await ids(sql), await ids(sql)]).toEqual([runs.join(''), runs.join('')]);
      expect(told.map(({ reason }) => reason)).toEqual(['tied', 'tied']);
    });

    test('rows tie on all the keys or not at all, and NULLs tie', async () => {
      reorderDuringTest(driver);
      expect(await ids('select * from t where id > 3 order by grp, name is null, name')).toBe('456');
      expect(await ids('select *, name is null from t where id > 3 order by grp, name is null, name')).toBe('465');
    });

    test('equal timestamps tie, and those a microsecond apart do not', async () => {
      reorderDuringTest(driver);
      expect(await ids('select id, at from t order by at')).toBe('123654');
    });

    test('integers that JavaScript would round alike do not tie', async () => {
      reorderDuringTest(driver);
      expect(await ids('select id, big from t where big > 0 order by big')).toBe('54612');
    });

    test.each([
      'select id from t order by grp',
      'select id, grp from t order by grp, id',
      'select id, name as grp from t order by t.grp, 2',
      'select * from (select id from t order by id desc limit 6) s',
      'with s as (select id from t order by id desc limit 6) select * from s',
      'select id, row_number() over () as place from t',
      'select id, grp, row_number() over (order by grp) as place from t order by grp',
      'select 1 as id union all select 2',
      'with recursive r(id) as (select 1 union all select id + 1 from r where id < 4) select * from r',
    ])('it leaves alone %s', async (sql) => {
      const told = reorderDuringTest(driver);
      expect(await db.query(sql)).toEqual(await whilePaused(() => db.query(sql)));
      expect(told).toEqual([]);
    });

    test('a name with a COLLATE is not taken for the alias of that name', async () => {
      const told = reorderDuringTest(driver);
      const collation = { postgres: '"C"', mysql: 'utf8mb4_bin', sqlite: 'binary' }[dialect];
      const sorted = (items) => `select id, ${items} from t where id in (3, 4) order by name collate ${collation}`;
      for (const items of ["'x' as name", 'substr(name, 9) name', "'x' as name, t.grp"]) await db.query(sorted(items));
      expect(told).toEqual([]);
      expect(await ids(`select id, name from t where id < 5 order by name collate ${collation}`)).toBe('3214');
    });

    test.runIf(dialect === 'postgres')('floats that the server has rounded alike do not tie', async () => {
      const told = reorderDuringTest(driver);
      await db.query('set extra_float_digits = 0');
      for (const key of ['1 + id * 3e-16::float8', '(1 + id * 2e-7)::real', 'array[1 + id * 3e-16::float8]']) {
        expect(await ids(`select id, ${key} as k from t order by k`)).toBe('123456');
      }
      await db.query('reset extra_float_digits');
      expect(told).toEqual([]);
    });

    test('a repeated column name does not pass one column off as the key', async () => {
      reorderDuringTest(driver);
      expect(await ids('select t.id, t.at, l.o_id as at from t, l where l.id = 1 and t.id < 5 order by t.at')).toBe(
        '1234',
      );
    });

    test('a driver that is given twice reorders once, and each undo takes back its own options', async () => {
      const told = reorderDuringTest(driver);
      const undo = reorderRows(driver, { ignore: ['from l'] });
      expect([await ids('select id from t'), await ids('select id from l')]).toEqual(['654321', '12']);
      undo();
      undo();
      expect([await ids('select id from l'), told.length]).toEqual(['21', 2]);
    });

    test('what onReorder throws fails that query, and no other', async () => {
      reorderDuringTest(driver, { onReorder: () => expect.unreachable('not here') });
      await expect(async () => db.query('select id from t')).rejects.toThrow('not here');
      expect(await ids('select id from t order by id')).toBe('123456');
    });

    test("the database's own error comes through", async () => {
      reorderDuringTest(driver);
      await expect(async () => db.query('select id, nothing from t order by id')).rejects.toThrow(/nothing/);
      expect(await ids('select id from t')).toBe('654321');
    });

    test('a seed gives a result the same order whatever ran before', async () => {
      setOrder('7');
      reorderDuringTest(driver);
      const first = await ids('select id from t');
      await ids('select id from l');
      expect(await ids('select id from t')).toBe(first);
      expect([...first].sort().join('')).toBe('123456');
      expect(['123456', '654321']).not.toContain(first);
    });

    test('by default, three rows come neither oldest first nor newest first, and two always count as reordered', async () => {
      setOrder(undefined);
      const told = reorderDuringTest(driver);
      expect(await ids('select id from t where id < 4')).toMatch(/^(?:132|213|231|312)$/);
      expect(await ids('select id, grp from t where id > 2 order by grp')).toMatch(/^3(?:465|546|564|645)$/);
      for (const alias of 'abcdefgh') await db.query(`select id from l ${alias}`);
      expect(told).toHaveLength(10);
    });

    testPicks({ db, dialect, driver, bindsText });

    test.for(NESTED_SAMPLES.filter((sample) => sample.dialect === dialect))(
      'nested lists: $name',
      async ({ sql, row }) => {
        reorderDuringTest(driver);
        expect(JSON.stringify(await db.query(sql))).toBe(JSON.stringify([row]));
      },
    );

    test("for random trees of relations, the answer is the database's own with the rows stored backwards", async () => {
      const queries = Array.from({ length: trees }, (_, seed) => randomQuery(dialect, random(seed)));
      const answers = async (isBackwards) => {
        for (const sql of levelTables(dialect, isBackwards)) await db.query(sql);
        const all = [];
        for (const sql of queries) all.push(JSON.stringify(await db.query(sql)));
        return all;
      };
      const [backwards, forwards] = [await answers(true), await answers(false)];
      reorderDuringTest(driver);
      const ours = await answers(false);
      for (const [at, sql] of queries.entries()) expect(ours[at], sql).toBe(backwards[at]);
      expect(ours.filter((answer, at) => answer !== forwards[at]).length).toBeGreaterThan(trees / 2);
    });
  });
}
