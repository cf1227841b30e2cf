import { expect, test } from 'vitest';
import {
  assertContainsAll,
  assertContainsNone,
  containsAll,
  containsCause,
  containsNone,
  unorderedEqual,
} from '../../src/index';
import { mismatch, misuse } from '../support/outcomes';

test('containsAll gives each item its own counterpart', () => {
  expect(containsAll(new Set([1, 2, 3]), [3, 1])).toBe(true);
  expect(containsAll([1, 2], [1, 1])).toBe(false);
  expect(containsAll([{ a: 1, uid: 1 }], [{ a: 1 }], { ignore: ['uid'] })).toBe(true);
});

test('with the root ordered, containsAll wants the items in their order, with anything between', () => {
  expect(containsAll([1, 2, 3], [1, 3], { ordered: [''] })).toBe(true);
  expect(mismatch(() => assertContainsAll([1, 2, 3], [3, 1], { ordered: [''] }))).toBe(
    'Every item is there, but order counts here: no 1 comes after 3.',
  );
});

test('containsNone fails on any one counterpart, and names it', () => {
  expect(containsNone(['a', 'b'], ['y', 'z'])).toBe(true);
  expect(mismatch(() => assertContainsNone(['a', 'b', 'b'], ['b', 'z']))).toBe(
    '2 of 3 received items matched an unwanted one.\n\nUnexpected (2):\n  "b"  (2 times)',
  );
});

test('containsAll does not blame further items', () => {
  expect(mismatch(() => assertContainsAll([1, 2, 3], [3, 4]))).toBe(
    '1 of 2 expected items matched. Received 3 items.\n\nMissing (1):\n  4',
  );
});

test.each([
  ['a promise', () => unorderedEqual(Promise.resolve([1]), [1]), 'Received a promise. Await it'],
  ['an expected promise', () => unorderedEqual([1], Promise.resolve([1])), 'The expected value is a promise'],
  [
    'undefined for a list',
    () => containsNone(undefined, ['a']),
    'must be an array or another iterable object. It is undefined',
  ],
  ['a string for a list', () => containsNone('abc', ['z']), 'It is a string'],
  ['one item for a list', () => containsNone(['a'], 'a'), 'Put a single one in [ ]'],
  ['no items for containsAll', () => containsAll([1], []), 'would check nothing'],
  ['no items for containsNone', () => containsNone([1], []), 'would check nothing'],
  ['an index into the list searched', () => containsAll([[1]], [[1]], { ordered: ['[0]'] }), 'fixed index'],
  ['a forgotten argument', () => unorderedEqual(undefined), 'too few arguments'],
  ['a surplus argument', () => containsCause([], 'name', /required/), 'too many arguments'],
])('%s is a misuse', (_, run, advice) => {
  expect(misuse(run)).toContain(advice);
});
