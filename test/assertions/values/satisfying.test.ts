import { expect, test } from 'vitest';
import { assertUnorderedEqual, containsNone, satisfying } from '../../../src/assertions/index';
import { mismatch } from '../../support/outcomes';

test('a failure names the predicate', () => {
  const isOdd = (n) => n % 2 === 1;
  expect(mismatch(() => assertUnorderedEqual({ n: 2 }, { n: satisfying(isOdd) }))).toContain('- n: satisfying(isOdd)');
});

test('undefined is a fair no', () => {
  expect(containsNone([{ id: 1 }], [satisfying((row) => row.deletedAt)])).toBe(true);
});
