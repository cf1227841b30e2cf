import { expect, test } from 'vitest';
import { containsAll, containsCause, containsNone, unorderedEqual } from '../../../src/index';
import { misuse } from '../../support/outcomes';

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
