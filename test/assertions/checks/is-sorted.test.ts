import { expect, test, vi } from 'vitest';
import { assertIsSorted, isSorted } from '../../../src/assertions/index';
import { mismatch, misuse } from '../../support/outcomes';

const collator = new Intl.Collator('en');
const subtract = (a, b) => a - b;
const rows = [{ n: 2 }, { n: 1 }];
const nullsLast = (a, b) => (a === null || b === null ? (a === null) - (b === null) : a - b);

test.each([
  ['numbers', [1, 2, 2, 10], undefined],
  ['strings by code unit', ['10', '2', 'B', 'a'], undefined],
  ['a Set', new Set([new Date(1), new Date(2)]), undefined],
  ['descending', [10, 2, 1], { descending: true }],
  ['ranks', ['low', 'high'], { ranks: ['low', 'high'] }],
  ['nulls', [undefined, null, 1, 2], { nulls: 'first' }],
  ['a collator', ['a', 'B', 'c'], collator.compare],
  ['a reversed collator', ['c', 'B', 'a'], { compare: collator.compare, descending: true }],
  ['whole rows', rows, (a, b) => b.n - a.n],
  ['bigints that are subtracted', [1n, 2n], subtract],
  ['infinities that are subtracted', [1, Infinity, Infinity], subtract],
  ['a comparator that gives 1 for a tie', [1, 1, 2], (a, b) => (a < b ? -1 : 1)],
  ['a comparator that gives -1 for a tie', [1, 1, 2], (a, b) => (a > b ? 1 : -1)],
  ['a comparator that never gives 1', [1, 1, 2], (a, b) => (a < b ? -1 : 0)],
  ['a comparator that places null itself', [-1, 1, null], nullsLast],
  ['a comparator that means null for 0', [-1, null, 1], (a, b) => (a ?? 0) - (b ?? 0)],
  ['a spied comparator', [1, 2], vi.fn(subtract)],
  ['thenBy', ['b', 'aa', 'ab'], { compare: (a, b) => a.length - b.length, thenBy: [{ by: (text) => text }] }],
])('%s: passes in order and fails in reverse', (_, items, order) => {
  expect([isSorted(items, order), isSorted([...items].reverse(), order)]).toEqual([true, false]);
});

test('items may all tie', () => {
  class Money {
    #cents = 1;
    valueOf() {
      return this.#cents;
    }
  }
  expect(isSorted([{ n: 1 }, { n: 1 }], (a, b) => a.n - b.n)).toBe(true);
  expect(isSorted(['a', 'a'], collator.compare)).toBe(true);
  expect(isSorted([new Money(), new Money()], subtract)).toBe(true);
  expect(isSorted([new Date(1), new Date(1)], subtract)).toBe(true);
  expect(isSorted([1, 1], vi.fn(subtract))).toBe(true);
  expect(isSorted(['a', 'a'], (a, b) => ['a', 'b'].indexOf(a) - ['a', 'b'].indexOf(b))).toBe(true);
  expect([isSorted([]), isSorted([{}], subtract)]).toEqual([true, true]);
});

test('says which item should have come first', () => {
  expect(mismatch(() => assertIsSorted([1, 10, 2]))).toBe(
    `3 items are not sorted by value in ascending order.

[2] should come before [1]. By value, 2 goes before 10.`,
  );
});

test.each([
  ['a comparator that gives booleans', () => isSorted([3, 1], (a, b) => a > b), '"compare" gave true for 3 and 1.'],
  ['one that gives NaN', () => isSorted(['b', 'a'], subtract), '"compare" gave NaN for "b" and "a".'],
  ['one that gives NaN late', () => isSorted(['2', '1', 'a'], subtract), 'gave NaN'],
  ['one that gives nothing', () => isSorted([2, 1], (_a, _b) => {}), 'gave undefined'],
  ['an async one', () => isSorted([2, 1], async (a, b) => a - b), 'gave a promise'],
  ['a key function', () => isSorted(rows, (row) => row.n), 'goes in "by"'],
  ['a constant', () => isSorted([2, 1], () => -1), 'calls all the keys equal'],
  ['a collator on rows', () => isSorted(rows, collator.compare), 'calls all the keys equal'],
  ['a misspelt field', () => isSorted(rows, (a, b) => (a.m > b.m ? 1 : -1)), 'calls all the keys equal'],
  ['null taken for 0', () => isSorted([-1, null, 1], subtract), 'has no place for null'],
  ['null taken for 0 by <', () => isSorted([-1, null, 1], (a, b) => (a < b ? -1 : 1)), 'has no place for null'],
  ['null that it throws on', () => isSorted(['a', null], (a, b) => a.localeCompare(b)), 'has no place for null'],
  ['a collator for its compare', () => isSorted([], { compare: collator }), 'or collator.compare'],
  ['a path', () => isSorted(rows, 'n'), 'Options must be an object'],
  ['rows with no comparator', () => isSorted(rows), 'of kind object'],
  ['undefined', () => isSorted([1, undefined]), "{ nulls: 'last' }"],
  ['NaN', () => isSorted([1, Number.NaN], { nulls: 'last' }), 'is NaN'],
  ['a string', () => isSorted('abc'), 'must be an array'],
])('%s is a misuse', (_, run, advice) => {
  expect(misuse(run)).toContain(advice);
});
