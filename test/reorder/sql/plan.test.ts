import { expect, test } from 'vitest';
import { plansOf } from '../../../src/reorder/sql/plan';

/** `all`, `none`, or where each key of the ORDER BY is looked for. */
function rowsOf(sql, dialect) {
  const keys = plansOf(sql, dialect)[0]?.keys;
  if (!keys) return 'none';
  return keys.length === 0 ? 'all' : keys.map(({ name, position }) => position ?? name).join();
}

const EVERY = ['postgres', 'mysql', 'sqlite'];
const cases = (table) => table.flatMap(([dialects, ...rest]) => [dialects].flat().map((dialect) => [dialect, ...rest]));

test.each(
  cases([
    [EVERY, "select 'order by a', 'it''s' from t -- order by a"],
    [EVERY, 'select /* order by a */ a from t;'],
    [EVERY, 'select t.order, t.from from t'],
    [EVERY, 'select a, row_number() over (order by a), count(*) over () from t'],
    [EVERY, 'select a, rank() over w from t window w as (order by a)'],
    [EVERY, 'select a, (select b from u order by b limit 1) from t where c = (select c from u order by c limit 1)'],
    [EVERY, 'select distinct a from t left join (u inner join v on u.a = v.a) on left(t.a, 1) = u.a limit 5'],
    [EVERY, 'select a from t union select a from u'],
    [EVERY, 'with s as (select * from t), unused as (select * from t order by a) select * from s'],
    [EVERY, 'select * from t, (select max(a) from (select * from u order by a limit 3) s) m'],
    [EVERY, 'select * from t where id in (1, 2) or id = 3'],
    [EVERY, 'select * from t where a = 1 or b = 2'],
    [EVERY, 'select * from t, u where t.id = 1 or t.id = 2'],
    [['postgres', 'sqlite'], 'select a as "order by", string_agg(b, \',\' order by b) from t group by a'],
    ['postgres', "select E'\\' order by a', '\\', $$ order by a $$, $x$ $$ order by a $x$ from t"],
    ['postgres', 'select a from t /* one /* two */ order by a */'],
    [
      'postgres',
      "select a is distinct from b, extract(year from c), d::numeric(8, 2), e ? 'k' from only t for update skip locked",
    ],
    ['postgres', 'select distinct on (a) a, b as from from t offset 2 fetch first 3 rows only'],
    ['postgres', 'select * from t where id = 1 or id = 2'],
    ['postgres', 'select * from t where id in (select unnest($1::int[]))'],
    ['mysql', "select sql_calc_found_rows 'a\\' order by a', `order by`, 1st, offset, own(a) from t # order by a"],
    ['mysql', 'select /*+ BKA(t) */ a from t lock in share mode'],
    ['sqlite', "select [order by], '\\', :a, @b, $c, ?2 from t"],
  ]),
)('on %s, all the rows may move: %s', (dialect, sql) => {
  expect(rowsOf(sql, dialect)).toBe('all');
});

test.each(
  cases([
    [EVERY, 'select a, b from t order by b desc, 1', '1,0'],
    [EVERY, 'select a as b, b as c from t order by b', '0'],
    [EVERY, 'select a as b, b as c from t order by t.b', '1'],
    [EVERY, 'select t.*, u.b from t, u order by u.b, t.a', '-1,a'],
    [['postgres', 'sqlite'], 'select a, count(*) n from t group by a order by (COUNT( * )) desc nulls last', '1'],
    [EVERY, 'select a, b from t order by b collate nocase asc', '1'],
    [EVERY, 'select a, b from t union all select a, b from u order by b', 'b'],
    ['postgres', "select a, d->>'k' from t order by d->>'k'", '1'],
    [
      'postgres',
      'select a.* from (select * from t order by t.k collate "C" limit 9) a, u order by a.k collate "C"',
      'k',
    ],
    [
      ['postgres', 'sqlite'],
      'select "a", count("id") from "posts" group by "a" order by count("posts"."id") desc',
      '1',
    ],
    [
      EVERY,
      'select a.*, u.c from (select t.b as k from t order by t.b desc limit 9) a left join u on true order by a.k desc',
      'k',
    ],
    [
      EVERY,
      'with a as (select * from t order by k limit 9) select u.c, a.k from a join u on true order by 2, u.c',
      '1,0',
    ],
    ['postgres', 'select "A", a from t order by t."A"', '0'],
    ['postgres', "select a, '\\' from t order by a -- '", '0'],
    ['mysql', 'select a, b from t where 1--1 order by a', '0'],
    ['sqlite', 'select a, b from t /* /* */ order by a', '0'],
  ]),
)('on %s, %s has its keys at %s', (dialect, sql, keys) => {
  expect(rowsOf(sql, dialect)).toBe(keys);
});

test.each(
  cases([
    [EVERY, 'select a as b from t order by t.b'],
    [EVERY, 'select t.a from t, u order by u.a'],
    [EVERY, 'select lower(t.a) from t, u order by lower(u.a)'],
    [EVERY, 'select lower(a) from t full join u using (a) order by lower(u.a)'],
    [EVERY, 'select (select max(a) from u) from t order by (select max(t.a) from u)'],
    [EVERY, 'select a.* from (select * from t order by k, id limit 9) a join u on true order by a.k'],
    [EVERY, 'select a.*, u.k from (select * from t order by k limit 9) a join u on true order by u.k'],
    [EVERY, 'select u.* from (select * from t order by k limit 9) a join u on true order by k'],
    [EVERY, 'select * from (select b as k from t order by t.k limit 9) a order by k'],
    [EVERY, 'with a (k, b) as (select b, k from t order by k limit 9) select * from a order by k'],
    [EVERY, 'select a as b from t order by b collate nocase'],
    [EVERY, 'select *, a as b from t order by (b collate nocase) desc'],
    [EVERY, 'select a < b from t order by a < b collate nocase'],
    ['postgres', 'select b::varchar(1) from t order by b collate "C"'],
    [EVERY, 'select t.* from t, u order by u.a'],
    [EVERY, 'select *, b as rowid from t order by t.rowid'],
    [EVERY, 'select * from t join u using (a) order by u.a'],
    [EVERY, 'select not a from t order by t.a'],
    [EVERY, 'select a, b + 1 from t order by b + 2'],
    [EVERY, 'select a, random() as r from t order by a, b + 1'],
    [EVERY, 'select a, sum(b) over (order by a rows unbounded preceding) from t order by a'],
    [EVERY, 'select * from (select * from t order by a) s order by b'],
    [EVERY, 'select * from (select *, row_number() over (order by a) from t) s'],
    [EVERY, 'select * from t where a in (select a from u order by b)'],
    [EVERY, 'select count(*) from t union all select count(*) from u'],
    [EVERY, '(select a from t order by a) union all (select a from u)'],
    [EVERY, 'select * from t, each_of(a)'],
    [EVERY, 'select * from information_schema.columns'],
    [EVERY, 'values (1), (2)'],
    [EVERY, 'insert into t select * from u returning id'],
    [EVERY, 'explain select * from t'],
    [EVERY, 'select * into u from t'],
    [EVERY, "select 'never closed from t"],
    [EVERY, 'select (a from t'],
    [['mysql', 'sqlite'], 'select * from t where (t.id = ?) or (t.id = ?)'],
    [['mysql', 'sqlite'], 'select * from t where ((a = 1 and b = 2) or (b = 3 and a = 4)) and (t.deleted is null)'],
    [['mysql', 'sqlite'], 'select * from t where t.id = 1 or t.id = 2 and t.deleted is null'],
    [['mysql', 'sqlite'], 'select lower(a), b as a from t order by lower(a)'],
    [['mysql', 'sqlite'], 'select a, b > ? from t order by b > ?'],
    ['postgres', 'select own_function(a) from t'],
    ['postgres', 'select other.lower(a) from t'],
    ['postgres', 'select * from pg_class'],
    ['postgres', 'select (own_function(a)).* from t'],
    ['mysql', "select * from t where match (a) against ('x')"],
    ['mysql', 'select * from seq_1_to_4'],
    ['mysql', 'select * from t force index (by_name)'],
    ['mysql', 'select a, b from t group by a, b order by a'],
    ['mysql', 'select a from t /*M! order by a */'],
    ['sqlite', "select * from docs where docs match 'x'"],
    ['sqlite', 'select * from t indexed by by_name'],
  ]),
)('on %s, the rows stay: %s', (dialect, sql) => {
  expect(rowsOf(sql, dialect)).toBe('none');
});

test.each([
  'select json_agg(a), own_function(b) from t',
  'select distinct (select jsonb_agg(a) from u) from t',
  'select (select jsonb_agg(a) from u) as r from t order by r',
  'select (select jsonb_agg(a) from u) from t order by 1',
  'select json_agg(a)::char from t',
  "select coalesce(json_agg(a), '[1]') from t",
  'select json_build_object($1, json_agg(a)) from t',
  'select case when true then json_agg(a) end from t',
  'with s as (select * from t order by a) select json_agg(a) from s',
])('no list moves in %s', (sql) => {
  expect(plansOf(sql, 'postgres')[0]?.lists ?? []).toEqual([]);
});
