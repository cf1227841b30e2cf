// What must hold of limits on every SQL driver. It is part of `describeDriver`, and uses its tables.
import { expect, test } from 'vitest';
import { pauseReordering } from '../../../src/reorder';
import { chooser, random, shuffle } from '../../support/random';
import { idsOf, reorderDuringTest, setOrder, whilePaused } from './reordering';

/** A query with a limit, and what the test needs to know of it to judge a page. */
function randomPage(dialect, next) {
  const choose = chooser(next);
  const keys = choose([[], ['a'], ['a'], ['b'], ['a', 'b'], ['b', 'id'], ['id']]);
  const [limit, offset] = [choose([1, 1, 2, 5, 30, 400]), choose([0, 0, 0, 1, 7, 120])];
  const values = [];
  function number(value) {
    if (next() < 0.5) return value;
    values.push(dialect === 'mysql' ? value : choose([value, value, BigInt(value), String(value)]));
    return dialect === 'postgres' ? `$${values.length}` : '?';
  }
  const sort = keys.length > 0 ? ` order by ${keys.map((key) => key + choose(['', ' desc']))}` : '';
  const source = choose(['p', 'p', '(select * from p) p', 'p join o on o.id = 1']);
  const whole = `select p.id, a, b from ${source} where a ${choose(['< 2', '>= 0', '= 3'])}${sort.replace('id', 'p.id')}`;
  const tail = choose([
    () => `limit ${number(limit)} offset ${number(offset)}`,
    () => (offset ? `LIMIT ${number(limit)} OFFSET ${number(offset)};` : `limit ${number(limit)} -- limit 3`),
    () =>
      dialect === 'postgres'
        ? `offset ${number(offset)} rows fetch next ${number(limit)} rows only`
        : `limit ${number(offset)}, ${number(limit)}`,
  ])();
  return { whole, sql: `${whole} ${tail}`, values: Object.freeze(values), keys, limit, offset };
}

export function testPicks({ db, dialect, driver, bindsText }) {
  const ids = async (sql, values) => idsOf(await db.query(sql, values));
  const [first, second] = dialect === 'postgres' ? ['$1', '$2'] : ['?', '?'];
  const bound = (...values) => Object.freeze(values.map((value) => (bindsText ? String(value) : value)));

  test.each([
    ['select id from t limit 1', [], '6', 'picked'],
    ['select id from t where grp = 1 limit 2', [], '21', 'unordered'],
    [`select id from t where grp > ${first} limit ${second}`, [0, 2], '65', 'picked'],
    [`select id from t limit 2 offset ${first}`, [0], '65', 'picked'],
    ['select id, grp from t order by grp limit 1', [], '2', 'picked'],
    ['select id, grp from t order by grp limit 3', [], '213', 'tied'],
    ['select id, grp from t order by grp limit 4', [], '2136', 'picked'],
    ['select id, grp from t where id > 2 order by grp limit 1', [], '3', undefined],
    ['select id, grp from t order by grp, id limit 4', [], '1234', undefined],
    ['select id from t limit 2 offset 2', [], '34', undefined],
    ['select id from t limit 0', [], '', undefined],
    ...(dialect === 'postgres' ? [['select id from t fetch first row only', [], '6', 'picked']] : []),
  ])('a limit picks other rows, each time and in a transaction: %s', async (sql, values, wanted, reason) => {
    const told = reorderDuringTest(driver);
    const run = () => ids(sql, bound(...values));
    const [once, paused, again] = [await run(), await whilePaused(run), await run()];
    await db.query('begin');
    const inTransaction = await run().finally(() => db.query('rollback'));
    expect([once, again, inTransaction, paused.length]).toEqual([wanted, wanted, wanted, wanted.length]);
    expect(told.map((one) => one.reason)).toEqual(reason ? [reason, reason, reason] : []);
  });

  test('a walk over pages repeats a row, unless their order is total', async () => {
    reorderDuringTest(driver);
    const walk = async (keys) => {
      let seen = '';
      for (const offset of [0, 4]) seen += await ids(`select id, grp from t order by ${keys} limit 4 offset ${offset}`);
      return seen;
    };
    expect([await walk('grp'), await walk('grp, id')]).toEqual(['213656', '123456']);
  });

  test.each([
    'select id, 6 / (3 - id) as share from t limit 2',
    'select id, abs(big) as size from t limit 2',
    `select id, ${dialect === 'postgres' ? 'json_build_object' : 'json_object'}(lower('k'), id) as pair from t limit 2`,
    ...(dialect === 'sqlite'
      ? ['select id from t where likely(id) limit 2']
      : [
          'select id from t limit 2 for update',
          'select id, (select o_id from l where l.id < t.id) as one from t limit 2',
        ]),
    ...(dialect === 'mysql'
      ? ['select id from t where sleep(0) = 0 limit 2', 'select id from t limit 2 lock in share mode']
      : []),
    ...(dialect === 'postgres'
      ? [
          'select id from t where pg_sleep(0) is not null limit 2',
          'select id from (select id from t for share) s limit 2',
          'select id, id::int2 as small from t limit 2',
          "select id, concat('{', id, '}')::text[] as list from t limit 2",
        ]
      : []),
  ])('it is sent as written, and only reordered: %s', async (sql) => {
    reorderDuringTest(driver);
    expect(await ids(sql)).toBe('21');
  });

  test.runIf(dialect === 'postgres')('so is a limit whose parameter is used twice', async () => {
    reorderDuringTest(driver);
    expect(await ids('select id from t where id < $1::int + 9 limit $1', [2])).toBe('21');
  });

  test('a JSON object with constant keys cannot fail, so its query picks', async () => {
    reorderDuringTest(driver);
    const build = dialect === 'postgres' ? 'json_build_object' : 'json_object';
    expect(await ids(`select id, ${build}('k', id, 'l', grp) as pair from t limit 2`)).toBe('65');
  });

  test.runIf(dialect !== 'sqlite').each([
    ['', (send) => send()],
    [', even in a pause', whilePaused],
  ])('nothing is widened once a transaction has been serializable%s, since a read locks there', async (_, around) => {
    reorderDuringTest(driver);
    const sql = dialect === 'mysql' ? 'set transaction' : 'begin';
    await around(() => db.query(`${sql} isolation level serializable`));
    expect(await ids('select id from t limit 2').finally(() => db.query('rollback'))).toBe('21');
  });

  test('a page is cut even if reordering is paused while it is on its way', async () => {
    reorderDuringTest(driver);
    const rows = db.query('select id from t limit 2');
    const resume = await new Promise((resolve) => process.nextTick(() => resolve(pauseReordering())));
    expect(await rows.finally(resume)).toHaveLength(2);
  });

  test('ties move in a page with joins, if the outer keys include the inner ones', async () => {
    const told = reorderDuringTest(driver);
    const page = 'select id, grp as team, at from t order by grp limit 6';
    const joined = (sort) => `a.* from a left join o on o.id = a.id order by ${sort}`;
    for (const sql of [
      `with a as (${page}) select ${joined('a.team')}`,
      `select ${joined('team').replace('from a', `from (${page}) a`)}`,
    ]) {
      const given = await whilePaused(() => ids(sql));
      expect(await ids(sql)).toBe([1, 0, 2, 5, 4, 3].map((at) => given[at]).join(''));
    }
    await db.query(`with a as (${page}) select ${joined('a.at')}`);
    expect(told).toHaveLength(2);
  });

  test('for generated queries, a page is a slice of some order that is allowed, and of the only one if it is total', async () => {
    const next = random(1);
    const rows = shuffle(
      Array.from(
        { length: 260 },
        (_, id) => `(${id}, ${Math.floor(next() * 4)}, ${next() < 0.1 ? null : Math.floor(next() * 40)})`,
      ),
      next,
    );
    for (const sql of [
      'drop table if exists p',
      'create table p (id int, a int, b int)',
      `insert into p values ${rows}`,
    ])
      await db.query(sql);
    let picked = 0;
    for (const order of ['reverse', '1', '2']) {
      setOrder(order);
      const told = reorderDuringTest(driver);
      for (let left = 60; left > 0; left--) {
        const { whole, sql, values, keys, limit, offset } = randomPage(dialect, next);
        const sent = bindsText ? bound(...values) : values;
        const [all, plain] = await whilePaused(async () => [await db.query(whole), await db.query(sql, sent)]);
        const page = await db.query(sql, sent);
        const keysOf = (row) => keys.map((key) => row[key]);
        const known = new Set(all.map((row) => JSON.stringify(row)));
        expect(page.map(keysOf), sql).toEqual(all.slice(offset, offset + limit).map(keysOf));
        expect(
          page.filter((row) => !known.delete(JSON.stringify(row))),
          sql,
        ).toEqual([]);
        if (keys.includes('id')) expect(page, sql).toEqual(plain);
      }
      picked += told.filter(({ reason }) => reason === 'picked').length;
    }
    expect(picked).toBeGreaterThan(30);
  });
}
