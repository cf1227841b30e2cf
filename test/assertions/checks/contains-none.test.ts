import { expect, test } from 'vitest';
import { assertContainsNone, containsNone } from '../../../src/assertions/index';
import { mismatch } from '../../support/outcomes';

test('containsNone fails on any one counterpart, and names it', () => {
  expect(containsNone(['a', 'b'], ['y', 'z'])).toBe(true);
  expect(mismatch(() => assertContainsNone(['a', 'b', 'b'], ['b', 'z']))).toBe(
    '2 of 3 received items matched an unwanted one.\n\nUnexpected (2):\n  "b"  (2 times)',
  );
});
