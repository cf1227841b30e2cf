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
  ['a sign, on one item', [1], (a, b) => (a > b ? 1 : -1)],
  ['a method that throws', [new Big(2), new Big(1)], (a, b) => a.cmp(b)],
  ['Buffer.compare', [Buffer.from('b'), Buffer.from('a')], Buffer.compare],
])('a comparator by %s is refused as "by"', (_, items, by) => {
  expect(misuse(() => isSortedBy(items, by))).toContain('toBeSorted(compare)');
});

test('a comparator is refused wherever a key decides an order', () => {
  const by = (a, b) => a.n - b.n;
  expect(misuse(() => isSortedBy(rows, 'n', { thenBy: [{ by }] }))).toContain('"by" takes two parameters');
  for (const check of [hasMaxBy, hasMinBy]) expect(misuse(() => check(rows, by, { n: 1 }))).toContain('{ compare }');
  expect(misuse(() => hasOrder(rows, rows, { per: by }))).toContain('"per" takes two parameters');
});

test.each([
  ['parseInt', ['2', '10'], Number.parseInt],
  ['parseInt on 0 and 1', ['0', '1'], Number.parseInt],
  ['one whose second has a default', rows, (row, flip = false) => row.isOn !== flip],
])('a key function with two parameters still works: %s', (_, items, by) => {
  expect([isSortedBy(items, by), isSortedBy(items.toReversed(), by)]).toEqual([true, false]);
  for (const item of items) expect(isSortedBy([item, item], by) || 'refused').toBe(true);
});

test('a key function is called once for each item, with that item alone', () => {
  const by = vi.fn((n) => n);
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
  const error = thrownBy(() => isSortedBy([rows[0], null], (row) => row.n));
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
