import { expect, test } from 'vitest';
import { containsNone, unorderedEqual } from '../../src/assertions/index';
import { misuse } from '../support/outcomes';

test.each([
  ['a promise', () => unorderedEqual(Promise.resolve([1]), [1]), 'Received a promise. Await it'],
  [
    'undefined for a list',
    () => containsNone(undefined, ['a']),
    'must be an array or another iterable object. It is undefined',
  ],
  ['a string for a list', () => containsNone('abc', ['z']), 'It is a string'],
])('%s is a misuse', (_, run, advice) => {
  expect(misuse(run)).toContain(advice);
});
