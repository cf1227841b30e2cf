import { expect, test } from 'vitest';
import { matchers } from '../../../src/assertions/adapters/matchers';
import {
  assertUnorderedEqual,
  containsAll,
  containsNone,
  hasExactCauses,
  satisfying,
  unorderedEqual,
} from '../../../src/assertions/index';
import { mismatch, misuse } from '../../support/outcomes';
import { doubled, family, nest, times, where } from '../../support/values';

const WRAPPERS = {
  arrays: (inner) => [inner],
  objects: (inner) => ({ inner }),
  Maps: (inner) =>
    new Map([
      [0, 0],
      [1, inner],
    ]),
  'long lists': (inner) => [...times(30, (n) => n), inner],
};

test.each(Object.entries(WRAPPERS))('500 levels of %s are compared and explained, and more are a misuse', (_, wrap) => {
  expect(
    unorderedEqual(
      nest(500, 1, wrap),
      nest(
        500,
        where((n) => n === 1),
        wrap,
      ),
    ),
  ).toBe(true);
  expect(unorderedEqual(nest(500, 1, wrap), nest(500, 1, wrap), { partial: true })).toBe(true);
  expect(mismatch(() => assertUnorderedEqual(nest(500, 'old', wrap), nest(500, 'new', wrap)))).toMatch(
    /"new"[\s\S]*"old"/,
  );
  expect(misuse(() => unorderedEqual(nest(501, 1, wrap), nest(501, 1, wrap)))).toContain('limit of 500 levels');
  expect(misuse(() => unorderedEqual(nest(20_000, 1, wrap), nest(20_000, 1, wrap)))).toContain('limit of 500 levels');
});

test('shared references are not compared over and over', () => {
  const tree = (leaf) => nest(40, leaf, (inner) => ({ left: inner, right: inner }));
  const cube = (leaf) => nest(3, leaf, (inner) => Array(1000).fill(inner));
  for (const make of [(leaf) => doubled(40, leaf), tree, cube]) {
    expect(unorderedEqual(make(1), make(1))).toBe(true);
    expect(unorderedEqual(make(1), make(2))).toBe(false);
    expect(unorderedEqual(make(1), make(where((n) => n === 2)), { partial: true })).toBe(false);
  }
});

test('many children that point at their parent are compared once each', () => {
  expect(unorderedEqual(family(11_000), family(11_000))).toBe(true);
  expect(unorderedEqual(family(11_000).children, family(11_000, 'other').children)).toBe(false);
});

test('an endless iterable is a misuse', () => {
  const endless = (function* () {
    for (;;) yield 1;
  })();
  expect(misuse(() => unorderedEqual(endless, [1]))).toContain('limit of 1,000,000 items');
});

test('too many pairs for predicates are a misuse before any is tried', () => {
  let calls = 0;
  const predicates = times(10_001, () => satisfying(() => ++calls));
  const numbers = times(10_001, (n) => n);
  for (const check of [unorderedEqual, containsAll, containsNone]) {
    expect(misuse(() => check(numbers, predicates))).toContain('limit of 100,000,000 pairs');
  }
  expect(calls).toBe(0);
});

// Any of these would be past the limit on pairs if it were searched pair by pair.
test.each([
  ['ids beside a matcher', (id) => ({ id, at: 1 }), (id) => ({ id, at: expect.any(Number) }), {}],
  [
    'nested ids beside a matcher',
    (id) => ({ meta: { id }, at: 1 }),
    (id) => ({ meta: { id }, at: expect.any(Number) }),
    {},
  ],
  ['partial duplicates', (id) => ({ id, odd: id % 2 }), (id) => ({ odd: id % 2 }), { partial: true }],
  [
    'partial rows that differ in an inner list',
    (id) => ({ p: [{ id, up: 1 }] }),
    (id) => ({ p: [{ id }] }),
    { partial: true },
  ],
  ['partial Sets of rows', (id) => new Set([{ id, up: 1 }]), (id) => new Set([{ id }]), { partial: true }],
  [
    'Maps with a matcher',
    (id) => new Map([['k', { id, at: 1 }]]),
    (id) => new Map([['k', { id, at: expect.any(Number) }]]),
    {},
  ],
  ['rows that differ only far down', (id) => nest(20, id), (id) => nest(20, id), {}],
  [
    'rows that differ only under a symbol',
    (id) => ({ [Symbol.for('k')]: id }),
    (id) => ({ [Symbol.for('k')]: id }),
    {},
  ],
])('11,000 %s are indexed', (_, received, wanted, options) => {
  const [actual, expected] = [times(11_000, received).reverse(), times(11_000, wanted)];
  expect(unorderedEqual(actual, expected, options)).toBe(true);
  expect(unorderedEqual(actual.with(0, null), expected, options)).toBe(false);
});

const withTester = (...args) => matchers.toEqualUnordered.call({ customTesters: [() => undefined] }, ...args).pass;

test.each([
  ['pairs with a matcher', (id) => [`k${id}`, id], (id) => [`k${id}`, expect.any(Number)]],
  [
    'rows whose only literal is nine levels down',
    (id) => nest(9, { id, at: 1 }, (inner) => ({ inner })),
    (id) => nest(9, { id, at: expect.any(Number) }, (inner) => ({ inner })),
  ],
  ['rows that are all the same matcher', (id) => ({ uid: `u${id}` }), () => ({ uid: expect.any(String) })],
])('11,000 %s are indexed, with or without an unrelated tester', (_, received, wanted) => {
  const [actual, expected] = [times(11_000, received).reverse(), times(11_000, wanted)];
  expect(unorderedEqual(actual, expected)).toBe(true);
  expect(unorderedEqual(actual.with(0, null), expected)).toBe(false);
  expect(withTester(actual, expected)).toBe(true);
});

test('a predicate that many expectations share is asked about each item only a few times', () => {
  let calls = 0;
  const isWhole = satisfying((n) => ++calls && n >= 0);
  const numbers = times(2000, (n) => n - 1);
  const causes = numbers.map((value) => ({ field: 'n', message: 'bad', value }));
  expect(unorderedEqual(numbers, Array(2000).fill(isWhole))).toBe(false);
  expect(hasExactCauses(causes, Array(2000).fill({ field: 'n', value: isWhole }))).toBe(false);
  expect(calls).toBeLessThan(20 * 2000);
});

test('too many rows that differ under a tester get advice that is about testers', () => {
  const rows = (from) => times(10_001, (id) => ({ id: from + id }));
  expect(misuse(() => withTester(rows(0), rows(20_000)))).toContain('which uses no testers');
});

test('a search under a tester is refused before any pair is tried', () => {
  let calls = 0;
  const context = { customTesters: [() => void calls++] };
  const rows = (from) => times(20_000, (id) => ({ id: from + id }));
  expect(misuse(() => matchers.toContainNone.call(context, rows(0), rows(20_000)))).toContain('which uses no testers');
  expect(calls).toBe(0);
});

test('a collection that knows its size may be past the limit on items', () => {
  expect(containsAll(new Uint8Array(1_000_001), [0], { ordered: [''] })).toBe(true);
});
