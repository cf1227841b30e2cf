import { expect, test } from 'vitest';
import { idOf } from '../../../src/reorder/hash';
import { PlanCache } from '../../../src/reorder/sql/plan-cache';

const planOf = (sql, dialect = 'postgres') => new PlanCache(dialect).get(sql).plans[0];

test.each([
  ["select a\n  from t /* trace 7 */ where a = 'Ann' and b>-1.5e3", 'select a from t where a = ? and b>?'],
  ['select a from t where a in ($1, $2, $3) and b = $4 limit 10', 'select a from t where a in (?) and b = ? limit ?'],
  ["select a from t where (a, b) in ((1, 'x'), (2, 'y'), (3, null))", 'select a from t where (a, b) in ((?))'],
  [
    "select lower(E'x\\'y'), $k$z$k$, x'1f' from t where a = true and b is null",
    'select lower(?), ? from t where a = ? and b is null',
  ],
  [
    "select a, b from t where a like'x%' order by 2, 1 offset 3",
    'select a, b from t where a like ? order by 2, 1 offset ?',
  ],
  ['select a from t where a = any(array[1, 2])', 'select a from t where a = any(array[?])'],
])('the source of %j is %j', (sql, source) => {
  expect(planOf(sql).source).toBe(source);
});

test('in MySQL, double quotes hold a value', () => {
  expect(planOf('select `a` from t where a = "Ann" or b = _utf8mb4\'x\'', 'mysql').source).toBe(
    'select `a` from t where a = ? or b = ?',
  );
});

test('texts that differ only in their values share a plan, and so an id', () => {
  const cache = new PlanCache('mysql');
  const plans = ["a in (1) and b = 'x'", "a in (2, 3, 4) and b = 'y'"].map((filter) =>
    cache.get(`select * from t where ${filter}`),
  );
  expect(plans[0]).toBe(plans[1]);
  expect(plans[0].id).not.toBe(cache.get('select * from u').id);
});

test("a query's id is the same in any schema, and that of a query in public is made from its source", () => {
  const inSchema = (name) =>
    planOf(`select ${name}."t"."a", u.b from ${name}."t" join ${name}.u on u.a = t.a, ${name}.v`);
  expect(['"test_1"', '"test_2"'].map((name) => inSchema(name).id)).toEqual(
    Array(2).fill(idOf(inSchema('"public"').source)),
  );
  expect(planOf('select t.a from t, u').id).not.toBe(planOf('select u.a from t, u').id);
});

test('a shared plan does not rest on the values of the first text', () => {
  const cache = new PlanCache('postgres');
  const texts = ['select a, b > 5 from t order by b > 5', 'select a, b > 5 from t order by b > 6'];
  expect(texts.map((sql) => cache.get(sql))).toEqual([null, null]);
  expect([1, 2].map((key) => cache.get(`select a, b from t order by ${key}`).plans[0].keys)).toEqual([
    [{ position: 0 }],
    [{ position: 1 }],
  ]);
});

test('old plans are forgotten, and a huge text is never kept', () => {
  const cache = new PlanCache('sqlite');
  const first = cache.get('select * from t');
  expect(cache.get('select * from t')).toBe(first);
  const huge = `select * from t /* ${'x'.repeat(3_000_000)} */`;
  expect(cache.get(huge)).not.toBe(cache.get(huge));
  for (let table = 0; table < 10_000; table++) cache.get(`select * from t${table}`);
  expect(cache.get('select * from t')).not.toBe(first);
});
