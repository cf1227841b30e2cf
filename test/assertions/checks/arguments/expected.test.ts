import { expect, test } from 'vitest';
import { containsAll, containsNone, unorderedEqual } from '../../../../src/assertions/index';
import { misuse } from '../../../support/outcomes';

test.each([
  ['an expected promise', () => unorderedEqual([1], Promise.resolve([1])), 'The expected value is a promise'],
  ['one item for a list', () => containsNone(['a'], 'a'), 'Put a single one in [ ]'],
  ['no items for containsAll', () => containsAll([1], []), 'would check nothing'],
  ['no items for containsNone', () => containsNone([1], []), 'would check nothing'],
])('%s is a misuse', (_, run, advice) => {
  expect(misuse(run)).toContain(advice);
});
