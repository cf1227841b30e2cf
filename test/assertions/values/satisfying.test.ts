import { expect, test } from 'vitest';
import { assertUnorderedEqual, containsNone, satisfying } from '../../../src/assertions/index';
import { mismatch } from '../../support/outcomes';

const NOTE = '[only ever returned undefined]';

test('a failure says so if a predicate only ever returned undefined', () => {
  const asserts = (n) => {
    expect(n).toBe(1);
  };
  expect(mismatch(() => assertUnorderedEqual({ n: 1 }, { n: satisfying(asserts) }))).toContain(
    `- n: satisfying(asserts) ${NOTE}`,
  );
  const forgets = () => {};
  expect(mismatch(() => assertUnorderedEqual([1, 2], [satisfying(forgets), satisfying(forgets)]))).toContain(NOTE);
  expect(satisfying(() => {}).toAsymmetricMatcher()).not.toContain(NOTE);
});

test('a predicate that also gave another answer gets no such note', () => {
  const rows = [{}, { deletedAt: null }];
  expect(mismatch(() => assertUnorderedEqual(rows, [{}, satisfying((row) => row.deletedAt)]))).not.toContain(NOTE);
});

test('undefined is still a fair no', () => {
  expect(containsNone([{ id: 1 }], [satisfying((row) => row.deletedAt)])).toBe(true);
});
