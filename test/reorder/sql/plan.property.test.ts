import { expect, test } from 'vitest';
import { plansOf } from '../../../src/reorder/sql/plan';
import { PlanCache } from '../../../src/reorder/sql/plan-cache';
import { chooser, random } from '../../support/random';
import { NESTED_SAMPLES } from '../support/nested-samples';
import { isValid, judge } from '../support/postgres-parser';
import { randomQuery } from '../support/random-relations';

const DECOYS = [
  "'order by a'",
  "E'\\' order by a'",
  "'\\'",
  "'it''s; ('",
  '$$ order by a; $$',
  '$k$ $$ ) $k$',
  '"order by"',
  '"a""b"',
  '$1',
  '1.5e3',
];
const GAPS = [' ', ' ', ' ', '\n', " /* order by a /* ; */ ' */ ", " -- order by a '\n"];

function generatedQuery(next) {
  const choose = chooser(next);
  const maybe = (chance, make) => (next() < chance ? make() : '');
  const some = (make) => Array.from({ length: choose([1, 1, 2, 3]) }, make).join(', ');
  const column = () => choose(['a', 'b', 't.a', 'u.a', 't.b', '"a"', 'A', '"A"', 't.order']);
  const expression = (depth) =>
    choose([
      column,
      column,
      column,
      () => choose(DECOYS),
      () => `lower(${column()})`,
      () => `${column()}::text`,
      () => `not ${column()}`,
      () => `${column()} is distinct from ${column()}`,
      () => `case when ${column()} then 1 end`,
      () => choose(['count(*)', "string_agg(a, ',' order by b)", 'count(*) over (partition by a)', 'unnest(a)']),
      () => (depth > 0 ? `(${query(depth - 1)})` : column()),
    ])();
  const item = (depth) =>
    next() < 0.2 ? choose(['*', 't.*']) : expression(depth) + choose(['', '', ' as a', ' b', ' as "A"', ' as order']);
  const source = (depth) =>
    depth > 0 && next() < 0.3
      ? `${choose(['', 'lateral '])}(${query(depth - 1)}) ${choose(['t', 'as u'])}`
      : choose([
          't',
          't',
          'u',
          'public.t',
          'w as t',
          'w',
          't',
          'u',
          'pg_class t',
          'unnest(a) with ordinality',
          '(values (1)) v',
        ]);
  const select = (depth) =>
    `select ${maybe(0.1, () => choose(['distinct ', 'distinct on (a) ']))}${some(() => item(depth))} from ${source(depth)}` +
    maybe(0.3, () =>
      choose([`, ${source(depth)}`, ` left join ${source(depth)} on ${expression(0)}`, ` join u using (a)`]),
    ) +
    maybe(0.3, () => ` where ${expression(depth)}`) +
    maybe(0.1, () => ' group by a');
  const key = () =>
    choose([column(), column(), '1', '2', expression(0)]) +
    choose(['', '', ' desc', ' asc nulls first', ' collate "C"']);
  function query(depth) {
    return (
      maybe(depth > 0 ? 0.15 : 0, () => `with ${maybe(0.1, () => 'recursive ')}w as (${query(depth - 1)}) `) +
      select(depth) +
      maybe(0.1, () => ` union all ${choose([select(0), `(${query(0)})`])}`) +
      maybe(0.4, () => ` order by ${some(key)}`) +
      maybe(0.2, () => choose([' limit 5', ' offset 1', ' fetch first 2 rows only', ' for update']))
    );
  }
  const statement = () => (next() < 0.9 ? query(2) : `insert into t ${query(0)} returning a`);
  const text = statement() + maybe(0.1, () => `; ${statement()};`);
  return text.replace(/ (?=from|where|limit|union)/g, () => choose(GAPS));
}

function tally(queries) {
  const verdicts = { agreed: [], moved: [], missed: [], wrong: [] };
  for (const sql of queries) for (const verdict of judge(sql)) verdicts[verdict].push(sql);
  return verdicts;
}

test("on generated queries, the reader moves no rows that PostgreSQL's parser shows to have an order", () => {
  const queries = Array.from({ length: 10_000 }, (_, seed) => generatedQuery(random(seed))).filter(isValid);
  const { moved, missed, wrong } = tally(queries);
  expect(wrong.slice(0, 3)).toEqual([]);
  expect(moved.length).toBeGreaterThan(2000);
  // It doubts a few that the parser allows, such as a UNION with a total.
  expect(missed.length).toBeLessThan(moved.length / 20);
});

test('on the queries of ORMs, they agree', () => {
  const samples = NESTED_SAMPLES.filter(({ dialect }) => dialect === 'postgres').map(({ sql }) => sql);
  const trees = Array.from({ length: 300 }, (_, seed) => randomQuery('postgres', random(seed)));
  const { moved, missed, wrong } = tally([...samples, ...trees]);
  expect([wrong.slice(0, 1), missed.slice(0, 1), moved.length > 200]).toEqual([[], [], true]);
});

const PIECES =
  `( ) [ ] , ; . * ' " \` \\ $$ $1 ? -- /* */ # :: := = select from where order by group having union with as on using
  join lateral limit over json_agg json_group_array coalesce cast values recursive 1 a t \0 é \ud800`.split(/\s+/);

/** A real query with some of its pieces dropped, doubled or replaced. */
function mangled(next) {
  const choose = chooser(next);
  const whole = choose([() => generatedQuery(next), () => choose(NESTED_SAMPLES).sql, () => ''])();
  const pieces = whole.split(/(?=[ (),])/);
  for (let left = choose([1, 1, 2, 5, 30]); left > 0; left--) {
    pieces.splice(
      Math.floor(next() * pieces.length),
      choose([0, 1, 1, 3]),
      choose(['', ` ${choose(PIECES)}`, choose(PIECES), choose(pieces) ?? '']),
    );
  }
  return pieces.join('');
}

test('any text gives an answer, and one that PostgreSQL accepts gives no wrong one', () => {
  const caches = ['postgres', 'mysql', 'sqlite'].map((dialect) => new PlanCache(dialect));
  const texts = Array.from({ length: 12_000 }, (_, seed) => mangled(random(seed)));
  for (const text of texts) for (const cache of caches) expect(() => cache.get(text), text).not.toThrow();
  const { moved, wrong } = tally(
    texts.filter((text) => text.trim() !== '' && text.isWellFormed() && !text.includes('\0') && isValid(text)),
  );
  expect([wrong.slice(0, 3), moved.length > 200]).toEqual([[], true]);
});

test('a plan that is shared between texts allows nothing that the plan of the text itself does not', () => {
  const cache = new PlanCache('postgres');
  for (let seed = 0; seed < 5000; seed++) {
    const sql = generatedQuery(random(seed)).replace(/\$1/g, `a > ${seed % 3}`);
    const own = plansOf(sql, 'postgres');
    for (const [at, plan] of cache.get(sql)?.plans.entries() ?? [])
      if (plan.keys || plan.lists.length > 0) expect(plan, sql).toEqual(own[at]);
  }
});

const list = (count, make, separator = ', ') => Array.from({ length: count }, (_, at) => make(at)).join(separator);
const HOSTILE = {
  'open brackets': (n) => `select ${'('.repeat(n)}`,
  'nested comments': (n) => `select ${'/*'.repeat(n)}`,
  'dollar tags': (n) => `select ${list(n, (at) => `$t${at}`)} from t`,
  'a long name': (n) => `select json_agg(${'a.'.repeat(n)}a) from t`,
  'a row of casts': (n) => `select json_agg(a)${'::json'.repeat(n)} from t`,
  'many columns': (n) =>
    `select ${list(n, (at) => `c${at}`)}, json_agg(a) from (select ${list(n, (at) => `c${at}`)} from t) s`,
  'many keys': (n) => `select ${list(n, (at) => `c${at}`)} from t order by ${list(n, (at) => `c${at}`)}`,
  'many joins': (n) => `select json_agg(a) from t ${list(n, (at) => `join t${at} on t${at}.a = b`, ' ')}`,
  'stars of stars': (n) =>
    `${'select *, *, * from ('.repeat(100)}select json_agg(a), ${list(n, String)} from t${') s'.repeat(100)}`,
  'a chain of WITHs': (n) =>
    `with ${list(n, (at) => `w${at + 1} as (select * from w${at}, w${at} x)`)} select * from w${n}`,
  'one name for every WITH': (n) =>
    `with ${list(n, () => 'w as (select * from t)')} select * from ${list(n, () => 'w')}`,
  'many windows': (n) =>
    `select ${list(n, () => 'rank() over w')} from t window ${list(n, () => 'w as (partition by a)')}`,
  'many aggregates': (n) =>
    `select ${list(n, () => 'json_group_array(a), b')} from t group by ${list(n, (at) => `c${at}`)}`,
  'many ORs': (n) => `select * from t where ${list(n, (at) => `(a = ${at} and b = 1)`, ' or ')}`,
  'many statements': (n) => 'select * from t;'.repeat(n),
};

/** Counts what array methods walk over. Times would vary with the machine; the benchmark has those. */
function workOf(run) {
  let work = 0;
  const names = [
    'some',
    'every',
    'filter',
    'map',
    'flatMap',
    'slice',
    'findIndex',
    'findLastIndex',
    'indexOf',
    'includes',
    'at',
    'push',
  ];
  const originals = names.map((name) => Array.prototype[name]);
  for (let at = 0; at < names.length; at++) {
    const isConstant = ['at', 'push'].includes(names[at]);
    const isSlice = names[at] === 'slice';
    Array.prototype[names[at]] = function (...args) {
      const result = originals[at].apply(this, args);
      work += isConstant ? 1 : isSlice ? result.length : this.length;
      return result;
    };
  }
  try {
    run();
  } finally {
    for (let at = 0; at < names.length; at++) Array.prototype[names[at]] = originals[at];
  }
  return work;
}

test.each(Object.keys(HOSTILE))('the work grows in line with the text: %s', (name) => {
  for (const dialect of ['postgres', 'sqlite']) {
    const [small, large] = [1000, 4000]
      .map((size) => HOSTILE[name](size))
      .map((sql) => workOf(() => plansOf(sql, dialect)));
    expect(large).toBeLessThanOrEqual(small * 5);
  }
});
