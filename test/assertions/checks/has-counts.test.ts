import { expect, test } from 'vitest';
import { assertHasCounts, hasCounts, inEveryOrder, satisfying } from '../../../src/assertions/index';
import { mismatch, misuse } from '../../support/outcomes';

const servers = ['Initializing', 'StandingBy', 'StandingBy'].map((state) => ({ status: { state } }));
const self = (item) => item;

test.each([
  [{ StandingBy: 2, Initializing: 1, Active: 0 }, true],
  [
    new Map([
      ['StandingBy', 2],
      ['Initializing', 1],
    ]),
    true,
  ],
  [{ StandingBy: satisfying((n) => n > 1), Initializing: 1, Active: satisfying((n) => n < 1) }, true],
  [{ StandingBy: 2 }, false],
  [{ StandingBy: 2, Initializing: 0 }, false],
  [{ StandingBy: 2, Initializing: 1, Active: 1 }, false],
])('%j is %s', (counts, verdict) => expect(hasCounts(servers, 'status.state', counts)).toBe(verdict));

test('takes keys of any primitive type, and names that objects inherit', () => {
  expect(hasCounts([200, 200, 0, false, null], self, { 200: 2, 0: 1, false: 1, null: 1 })).toBe(true);
  expect(
    hasCounts(
      [1, '1'],
      self,
      new Map([
        [1, 1],
        ['1', 1],
      ]),
    ),
  ).toBe(true);
  expect(hasCounts(['constructor'], self, {})).toBe(false);
});

test('lists the groups that are wrong, the same in every order', () => {
  inEveryOrder(servers, (items) =>
    expect(mismatch(() => assertHasCounts(items, 'status.state', { StandingBy: 3, Active: 0 }))).toBe(
      `1 of 3 groups by status.state had the expected count.

Wrong:
  "Initializing": unexpected, received 1
  "StandingBy": expected 3, received 2`,
    ),
  );
});

test.each([
  ['a wildcard', () => hasCounts(servers, 'status.*', {}), 'no wildcards'],
  ['objects as groups', () => hasCounts(servers, 'status', {}), 'some of its values are objects'],
  ['keys that an object would merge', () => hasCounts([1, '1'], self, { 1: 2 }), 'Give the counts as a Map'],
  ['a count that is not one', () => hasCounts([], self, { a: -1 }), 'whole number'],
  ['a list of counts', () => hasCounts([], self, [1]), 'must be an object or a Map'],
])('%s is a misuse', (_, run, advice) => {
  expect(misuse(run)).toContain(advice);
});
