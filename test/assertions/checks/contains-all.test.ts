import { expect, test } from 'vitest';
import { assertContainsAll, containsAll } from '../../../src/assertions/index';
import { mismatch, misuse } from '../../support/outcomes';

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

test('containsAll does not blame further items', () => {
  expect(mismatch(() => assertContainsAll([1, 2, 3], [3, 4]))).toBe(
    '1 of 2 expected items matched. Received 3 items.\n\nMissing (1):\n  4',
  );
});

test('an index into the list searched is a misuse', () => {
  expect(misuse(() => containsAll([[1]], [[1]], { ordered: ['[0]'] }))).toContain('fixed index');
});
