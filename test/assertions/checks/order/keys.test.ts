import Big from 'big.js';
import { fromJS } from 'immutable';
import { describe, expect, test, vi } from 'vitest';
import {
  assertHasCounts,
  assertHasMaxBy,
  assertHasOrder,
  assertIsSortedBy,
  hasCounts,
  hasMaxBy,
  hasMinBy,
  hasOrder,
  inEveryOrder,
  isSortedBy,
} from '../../../../src/assertions/index';
import { misuse, thrownBy } from '../../../support/outcomes';

const rows = [
  { n: 0, isOn: false },
  { n: 1, isOn: true },
];
const listed = ['a', 'b', 'c'];

test.each([
  ['localeCompare', ['c', 'a', 'b'], (a, b) => a.localeCompare(b)],
  ['a collator', ['c', 'a', 'b'], new Intl.Collator('en').compare],
  ['subtraction', [3, 1, 2], (a, b) => a - b],
  ['subtraction of fields', rows, (a, b) => a.n - b.n],
  ['a boolean', [3, 1, 2], (a, b) => a > b],
  ['a sign', [3, 1, 2], (a, b) => (a < b ? -1 : a > b ? 1 : 0)],
  ['a sign that never changes', rows, (a, b) => (a > b ? 1 : -1)],
  ['a look-up', listed, (a, b) => (listed.indexOf(a) < listed.indexOf(b) ? -1 : 1)],
  ['a misspelt field', rows, (a, b) => a.m - b.m],
  ['a constant', [3, 1, 2], (_a, _b) => 0],
  ['a wrapper', ['c', 'a'], (...pair) => new Intl.Collator('en').compare(...pair)],
  ['a sign, on one item', [1], (a, b) => (a > b ? 1 : -1)],
  ['a method that throws', [new Big(2), new Big(1)], (a, b) => a.cmp(b)],
  ['Buffer.compare', [Buffer.from('b'), Buffer.from('a')], Buffer.compare],
])('a comparator by %s is refused as "by", in every order', (_, items, by) => {
  inEveryOrder(items, (list) => {
    expect(misuse(() => isSortedBy(list, by))).toContain('"by" is a comparator of two items');
  });
});

test('each check says what to write instead', () => {
  const by = (a, b) => a.n - b.n;
  const advice = (run) => misuse(run).replace(' is a comparator of two items, but it must give the key of one.', '');
  expect(advice(() => isSortedBy(rows, by))).toBe(
    `"by" Write isSorted(list, compare) or toBeSorted(compare), or compare one field: toBeSortedBy('name', { compare }).`,
  );
  expect(advice(() => isSortedBy(rows, 'n', { thenBy: [{ by }] }))).toBe(
    '"by" In "thenBy", write { by: (item) => item, compare }.',
  );
  for (const check of [hasMaxBy, hasMinBy]) {
    expect(advice(() => check(rows, by, { n: 1 }))).toBe(
      '"by" Pass (item) => item in its place, and { compare } after the expected item.',
    );
  }
  expect(advice(() => hasOrder(rows, rows, { per: by }))).toBe(
    '"per" Write what names its group: (item) => item.orderId.',
  );
});

test.each([
  ['parseInt', ['2', '10'], Number.parseInt],
  ['parseInt on 0 and 1', ['0', '1'], Number.parseInt],
  ['one that ignores an index', rows, (row, _index) => row.n],
  ['one that gives the item', [0, 1], (item, _index) => item],
  ['one that gives booleans', rows, (row, _index) => row.isOn],
  ['one with an optional parameter', rows, (row, options) => (options?.flip ? !row.isOn : row.isOn)],
])('a key function with two parameters still works: %s', (_, items, by) => {
  expect([isSortedBy(items, by), isSortedBy(items.toReversed(), by)]).toEqual([true, false]);
  for (const item of items) expect(isSortedBy([item, item], by) || 'refused').toBe(true);
});

test('a key function is called once for each item, with that item alone', () => {
  const by = vi.fn((n, _index) => n);
  isSortedBy([1, 5], by);
  expect(by.mock.calls).toEqual([[1], [5]]);
});

test('a path reads a null out of a Map', () => {
  const items = [null, null].map((n) => new Map([['n', n]]));
  expect(isSortedBy(items, 'n', { nulls: 'last' })).toBe(true);
});

test("a path reads Immutable.js's collections by what they hold", () => {
  const items = [fromJS({ size: 1, ids: [5] }), fromJS({ size: 0, ids: [7, 1] })];
  expect(['size', 'ids[0]', 'ids.size'].map((by) => isSortedBy(items, by))).toEqual([false, true, true]);
});

test("a key function's own error comes through", () => {
  const error = thrownBy(() => isSortedBy([rows[0], null], (row, _index) => row.n));
  expect([error.name, error.message]).toEqual(['TypeError', expect.stringContaining('null')]);
});

test('counting takes any function, since its counts say what the keys must be', () => {
  expect(hasCounts([1, 9], (n, limit) => n > (limit ?? 5), { true: 1, false: 1 })).toBe(true);
});

const TOKENS = ['Bearer zz-s3cret-1', 'Bearer aa-s3cret-2'];
const requests = TOKENS.map((authorization, n) => ({ n, headers: { authorization } }));

describe.each([
  ['a path', 'headers.authorization'],
  ['a function', ({ headers }) => headers.authorization.slice('Bearer '.length)],
])('a credential that %s gives as the key is masked', (_, by) => {
  test.each([
    ['counts', () => assertHasCounts(requests, by, {})],
    ['a sort', () => assertIsSortedBy(requests, by)],
    ['a later key', () => assertIsSortedBy(requests, () => 1, { thenBy: [{ by }] })],
    ['ranks', () => assertIsSortedBy(requests, by, { ranks: ['none'] })],
    ["a comparator's misuse", () => isSortedBy(requests, by, { compare: (a, b) => a - b })],
    ['the greatest', () => assertHasMaxBy(requests, by, { n: 1 })],
    ['groups of steps', () => assertHasOrder(requests, [{ n: 0 }, { n: 1 }], { per: by })],
  ])('in %s', (_, run) => {
    const { message } = thrownBy(run);
    expect(message).toContain('<masked>');
    expect(message).not.toContain('s3cret');
  });
});

test('a credential that is only expected as a key is masked too, and an ordinary key is not', () => {
  const counts = { [TOKENS[0]]: 1 };
  expect(thrownBy(() => assertHasCounts([], 'headers.authorization', counts)).message).not.toContain('s3cret');
  expect(thrownBy(() => assertHasCounts(requests, 'n', {})).message).not.toContain('<masked>');
});
