import Big from 'big.js';
import { expect, test } from 'vitest';
import { assertIsSortedBy, isSortedBy } from '../../../src/assertions/index';
import { mismatch, misuse } from '../../support/outcomes';

const servers = ['Initializing', 'StandingBy', 'StandingBy'].map((state) => ({ status: { state } }));
const scores = [
  { node: 'a', score: 0.9 },
  { node: 'b', score: 0.9 },
  { node: 'c', score: 0.1 },
];
const self = (item) => item;

const ranks = ['Initializing', 'StandingBy'];

test.each([
  [servers, 'status.state', { ranks }, true],
  [servers, 'status.state', { ranks, descending: true }, false],
  [servers, 'status.state', { ranks: ['StandingBy'] }, false],
  [scores, 'score', undefined, false],
  [scores, 'score', { descending: true }, true],
  [[2, 10n, 10.5], self, undefined, true],
  [['B', 'a'], self, undefined, true],
  [[new Date(2), new Date(1)], self, undefined, false],
  [[], 'score', undefined, true],
])('case %# is judged rightly', (items, by, options, verdict) => expect(isSortedBy(items, by, options)).toBe(verdict));

test('shows where the keys go backwards', () => {
  expect(mismatch(() => assertIsSortedBy(servers.toReversed(), 'status.state', { ranks }))).toBe(
    `3 items are not sorted by status.state in ascending order of "ranks".

[2] should come before [1]. By status.state, "Initializing" goes before "StandingBy":
  [1] { status: { state: "StandingBy" } }
  [2] { status: { state: "Initializing" } }`,
  );
});

test('shows tuples as they are, and where long keys differ', () => {
  expect(
    mismatch(() =>
      assertIsSortedBy(
        [
          [9, 1],
          [2, 5],
        ],
        '0',
      ),
    ),
  ).toContain('[0] [9, 1]');
  const long = (middle) => `${'x'.repeat(500)}${middle}${'y'.repeat(500)}`;
  expect(mismatch(() => assertIsSortedBy([long('B'), long('A')], self))).toMatch(/xAy+… goes before …x+By/);
});

test('names the keys that have no rank', () => {
  expect(mismatch(() => assertIsSortedBy(servers, 'status.state', { ranks: ['Initializing'] }))).toBe(
    '"ranks" does not list the status.state of 2 items.\n\nUnexpected (2):\n  "StandingBy"  (2 times)',
  );
});

const { compare } = new Intl.Collator('en');
const rows = [
  { total: 20, name: 'z' },
  { total: 9, name: 'a' },
  { total: 9, name: 'B' },
  { total: 9, name: null },
];

test('nulls keep their end of the list in either direction, and tie with each other', () => {
  const by = (keys, options) =>
    isSortedBy(
      keys.map((key) => ({ key })),
      'key',
      options,
    );
  expect(by([1, 2, null, undefined, null], { nulls: 'last' })).toBe(true);
  expect(by([2, 1, undefined, null], { nulls: 'last', descending: true })).toBe(true);
  expect(by([null, 2, 1], { nulls: 'first', descending: true })).toBe(true);
  expect(by([null, 2, 1], { nulls: 'last', descending: true })).toBe(false);
  expect(by(['b', 'a', null], { nulls: 'last', ranks: ['b', 'a'] })).toBe(true);
  expect([by([null, null], { nulls: 'last' }), by([], { nulls: 'last' })]).toEqual([true, true]);
});

test('thenBy decides ties only, and has options of its own', () => {
  const sorted = (tie) => isSortedBy(rows, 'total', { descending: true, thenBy: [{ by: 'name', ...tie }] });
  expect(sorted({ compare, nulls: 'last' })).toBe(true);
  expect(sorted({ ranks: ['a', 'B', 'z', null] })).toBe(true);
  expect(sorted({ ranks: ['a', 'B', null] })).toBe(false);
  expect(sorted({ nulls: 'last' })).toBe(false);
  expect(sorted({ compare, nulls: 'first' })).toBe(false);
  expect(sorted({ compare, nulls: 'last', descending: true })).toBe(false);
});

test('decimals sort by their own comparison', () => {
  const prices = ['9.5', '10', '10.0'].map((price) => ({ price: new Big(price) }));
  expect(isSortedBy(prices, 'price', { compare: (a, b) => a.cmp(b) })).toBe(true);
  expect(isSortedBy(prices, 'price', { compare: (a, b) => a.cmp(b), descending: true })).toBe(false);
  expect(misuse(() => isSortedBy(prices, 'price'))).toContain('For others, pass { compare');
});

test('names the key that decides between two items', () => {
  const options = { descending: true, thenBy: [{ by: 'name', compare, nulls: 'last' }] };
  expect(mismatch(() => assertIsSortedBy([rows[1], rows[0], rows[3], rows[2]], 'total', options))).toBe(
    `4 items are not sorted by total in descending order, then by name in ascending order of "compare" with nulls last.

[1] should come before [0]. By total, 20 goes before 9:
  [0] { name: "a", total: 9 }
  [1] { name: "z", total: 20 }

[3] should come before [2]. They tie on total. By name, "B" goes before null:
  [2] { name: null, total: 9 }
  [3] { name: "B", total: 9 }`,
  );
});

test('says when numbers were compared as text, and only then', () => {
  const totals = [{ total: '9.00' }, { total: '20.00' }];
  expect(mismatch(() => assertIsSortedBy(totals, 'total'))).toContain('{ compare: (a, b) => Number(a) - Number(b) }');
  expect(mismatch(() => assertIsSortedBy(totals, 'total', { compare: (a, b) => b - a }))).not.toContain('as text');
  expect(mismatch(() => assertIsSortedBy(['b', '1'], self))).not.toContain('as text');
});

test.each([
  ['a misspelt path', () => isSortedBy(scores, 'scroe'), 'The scroe of { node: '],
  ['an async function', () => isSortedBy([1], async () => 1), 'must be synchronous'],
  ['mixed keys', () => isSortedBy([1, '2'], self), 'of kind number and string'],
  ['an invalid date', () => isSortedBy([new Date(Number.NaN)], self), 'invalid date'],
  ['a misspelt option', () => isSortedBy([], self, { desending: true }), 'Did you mean "descending"?'],
  ['a repeated rank', () => isSortedBy([], self, { ranks: ['a', 'a'] }), 'lists each key once'],
  ['undefined as a rank', () => isSortedBy([], self, { ranks: [undefined] }), "?? 'none'"],
  ['a misspelt path with nulls', () => isSortedBy(rows, 'nmae', { nulls: 'last' }), 'is undefined. Check the path'],
  [
    'a misspelt path in thenBy, with no tie',
    () => isSortedBy([rows[0]], 'total', { thenBy: [{ by: 'nmae' }] }),
    'The nmae of',
  ],
  ['null with no place', () => isSortedBy(rows, 'name'), "{ nulls: 'first' }"],
  ['null for a collator', () => isSortedBy(rows, 'name', { compare }), 'has no place for null'],
  ['a missing key with no place', () => isSortedBy([{ n: 1 }, {}], 'n'), "{ nulls: 'last' }"],
  ['another word for nulls', () => isSortedBy([], self, { nulls: 'LAST' }), "must be 'first' or 'last'"],
  ['ranks with compare', () => isSortedBy([], self, { ranks: ['a'], compare }), 'Pass one of them'],
  ['two places for null', () => isSortedBy([], self, { ranks: [null], nulls: 'last' }), 'Keep one of them'],
  ['a path as thenBy', () => isSortedBy([], self, { thenBy: 'name' }), "such as [{ by: 'name' }]"],
  ['a path in thenBy', () => isSortedBy([], self, { thenBy: ['name'] }), "such as [{ by: 'name' }]"],
  ['thenBy with no by', () => isSortedBy([], self, { thenBy: [{ descending: true }] }), '"by" must be a function'],
  ['a nested thenBy', () => isSortedBy([], self, { thenBy: [{ by: 'a', thenBy: [] }] }), 'Unknown option "thenBy"'],
])('%s is a misuse', (_, run, advice) => {
  expect(misuse(run)).toContain(advice);
});
