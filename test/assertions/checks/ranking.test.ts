import Big from 'big.js';
import { expect, test } from 'vitest';
import { assertHasMaxBy, assertHasMinBy, hasMaxBy, hasMinBy, inEveryOrder } from '../../../src/assertions/index';
import { mismatch, misuse } from '../../support/outcomes';

const scores = [
  { node: 'a', score: 0.9 },
  { node: 'b', score: 0.9 },
  { node: 'c', score: 0.1 },
];
const self = (item) => item;

test('accept any of the items that tie, in every order', () => {
  inEveryOrder(scores, (items) => {
    expect(['a', 'b', 'c'].map((node) => hasMaxBy(items, 'score', { node }))).toEqual([true, true, false]);
    expect(['a', 'b', 'c'].map((node) => hasMinBy(items, 'score', { node }))).toEqual([false, false, true]);
  });
});

test('take 0 for a key like any other, and fail on an empty list', () => {
  expect([hasMaxBy([-1, 0], self, 0), hasMaxBy([], self, 0)]).toEqual([true, false]);
});

test('show the best, and how the expected item did', () => {
  inEveryOrder(scores, (items) =>
    expect(mismatch(() => assertHasMaxBy(items, 'score', { node: 'c' }))).toBe(
      `The greatest score is 0.9, and no item with it fits { node: "c" }.

With the greatest (2):
  { node: "a", score: 0.9 }
  { node: "b", score: 0.9 }

Fitting, but with another key (1):
  { node: "c", score: 0.1 }`,
    ),
  );
  expect(mismatch(() => assertHasMinBy(scores, 'score', { node: 'z' }))).toContain(
    'No other item fits it either.\n  - node: "z"\n  + node: "c"',
  );
});

test.each([
  ['{}', {}],
  ['an object with no prototype', Object.create(null)],
  ['an instance with no fields', new (class Row {})()],
  ['objectContaining({})', expect.objectContaining({})],
  ['anything()', expect.anything()],
  ['any(Object)', expect.any(Object)],
])('refuse %s, which any item fits', (_, expected) => {
  expect(misuse(() => hasMaxBy(scores, 'score', expected))).toBe(
    'Any item fits the expected one, so this would check nothing. Say which item is the greatest, such as { id: 7 }.',
  );
  expect(misuse(() => hasMinBy([], 'score', expected))).toContain('is the least');
});

test('keep an expectation that some item could miss', () => {
  const size = (item) => item?.length ?? 0;
  expect(hasMaxBy([{ score: 1, error: undefined }], 'score', { error: undefined })).toBe(true);
  expect(hasMaxBy([null, 'a'], size, expect.anything())).toBe(true);
  expect(hasMaxBy(['a', [1, 2]], size, expect.any(Object))).toBe(true);
  expect(hasMinBy([[], [1]], size, [])).toBe(true);
  expect(hasMinBy([new Map()], 'size', new Map())).toBe(true);
});

test("keep the key and value of a Map's entry in their places", () => {
  const moves = new Map([[1, 2]]);
  expect([hasMaxBy(moves, '1', [1, 2]), hasMaxBy(moves, '1', [2, 1])]).toEqual([true, false]);
});

const sums = ['9.00', '100.00', '100.0'].map((sum) => ({ sum }));

test('rank by a comparator, with its ties', () => {
  inEveryOrder(sums, (items) => {
    const options = { compare: (a, b) => a - b };
    expect(sums.map((sum) => hasMaxBy(items, 'sum', sum, options))).toEqual([false, true, true]);
    expect(sums.map((sum) => hasMinBy(items, 'sum', sum, options))).toEqual([true, false, false]);
    expect(hasMinBy(items, ({ sum }) => new Big(sum), sums[0], { compare: (a, b) => a.cmp(b) })).toBe(true);
  });
});

test('say when numbers were compared as text', () => {
  expect(mismatch(() => assertHasMaxBy(sums, 'sum', { sum: '100.00' }))).toContain('Number(a) - Number(b)');
});

test.each([
  ['NaN', () => hasMaxBy([1, Number.NaN], self, 1), 'is NaN'],
  ['a bare predicate', () => hasMaxBy(scores, 'score', (row) => row.node === 'a'), 'write satisfying'],
  ['a bare RegExp', () => hasMaxBy(['a', 'b'], self, /a/), 'expect.stringMatching'],
  ['null among numbers', () => hasMinBy([1, null], self, 1), 'of kind null and number'],
  ['an option of sorting', () => hasMaxBy(scores, 'score', scores[0], { nulls: 'last' }), 'Unknown option "nulls"'],
  ['a comparator that gives NaN', () => hasMaxBy(scores, 'node', scores[0], { compare: (a, b) => a - b }), 'gave NaN'],
  [
    'a comparator that ties everything',
    () => hasMaxBy(scores, self, scores[0], { compare: (a, b) => (a > b ? 1 : -1) }),
    'calls all the keys equal',
  ],
])('%s is a misuse', (_, run, advice) => {
  expect(misuse(run)).toContain(advice);
});
