import { describe, expect, test } from 'vitest';
import {
  assertHasCounts,
  assertHasMaxBy,
  assertHasMinBy,
  assertIsSortedBy,
  hasCounts,
  hasMaxBy,
  hasMinBy,
  inEveryOrder,
  isSortedBy,
  satisfying,
} from '../../src/index';
import { mismatch, misuse } from '../support/outcomes';

const servers = ['Initializing', 'StandingBy', 'StandingBy'].map((state) => ({ status: { state } }));
const scores = [
  { node: 'a', score: 0.9 },
  { node: 'b', score: 0.9 },
  { node: 'c', score: 0.1 },
];
const self = (item) => item;

describe('hasCounts', () => {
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
});

describe('isSortedBy', () => {
  const ranks = ['Initializing', 'StandingBy'];

  test.each([
    [servers, 'status.state', { ranks }, true],
    [servers, 'status.state', { ranks, descending: true }, false],
    [servers, 'status.state', { ranks: ['StandingBy'] }, false],
    [scores, 'score', undefined, false],
    [scores, 'score', { descending: true }, true],
    [[2, 10n, 10.5], self, undefined, true],
    [['B', 'a'], self, undefined, true],
    [[new Date(2), new Date(1)], self, undefined, false],
    [[], 'score', undefined, true],
  ])('case %# is judged rightly', (items, by, options, verdict) =>
    expect(isSortedBy(items, by, options)).toBe(verdict),
  );

  test('shows where the keys go backwards', () => {
    expect(mismatch(() => assertIsSortedBy(servers.toReversed(), 'status.state', { ranks }))).toBe(
      `3 items are not sorted by status.state in the order "Initializing", "StandingBy".

"Initializing" comes after "StandingBy":
  [1] { status: { state: "StandingBy" } }
  [2] { status: { state: "Initializing" } }`,
    );
  });

  test('shows tuples as they are, and where long keys differ', () => {
    expect(
      mismatch(() =>
        assertIsSortedBy(
          [
            [9, 1],
            [2, 5],
          ],
          '0',
        ),
      ),
    ).toContain('[0] [9, 1]');
    const long = (middle) => `${'x'.repeat(500)}${middle}${'y'.repeat(500)}`;
    expect(mismatch(() => assertIsSortedBy([long('B'), long('A')], self))).toMatch(/xAy+… comes after …x+By/);
  });

  test('names the keys that have no rank', () => {
    expect(mismatch(() => assertIsSortedBy(servers, 'status.state', { ranks: ['Initializing'] }))).toBe(
      '"ranks" does not list the status.state of 2 items.\n\nUnexpected (2):\n  "StandingBy"  (2 times)',
    );
  });
});

describe('hasMaxBy and hasMinBy', () => {
  test('accept any of the items that tie, in every order', () => {
    inEveryOrder(scores, (items) => {
      expect(['a', 'b', 'c'].map((node) => hasMaxBy(items, 'score', { node }))).toEqual([true, true, false]);
      expect(['a', 'b', 'c'].map((node) => hasMinBy(items, 'score', { node }))).toEqual([false, false, true]);
    });
  });

  test('take 0 for a key like any other, and fail on an empty list', () => {
    expect([hasMaxBy([-1, 0], self, 0), hasMaxBy([], self, 0)]).toEqual([true, false]);
  });

  test('show the best, and how the expected item did', () => {
    inEveryOrder(scores, (items) =>
      expect(mismatch(() => assertHasMaxBy(items, 'score', { node: 'c' }))).toBe(
        `The greatest score is 0.9, and no item with it fits { node: "c" }.

With the greatest (2):
  { node: "a", score: 0.9 }
  { node: "b", score: 0.9 }

Fitting, but at best with 0.1 (1):
  { node: "c", score: 0.1 }`,
      ),
    );
    expect(mismatch(() => assertHasMinBy(scores, 'score', { node: 'z' }))).toContain(
      'No other item fits it either.\n  - node: "z"\n  + node: "c"',
    );
  });
});

test.each([
  ['a misspelt path', () => isSortedBy(scores, 'scroe'), 'The scroe of { node: '],
  ['NaN', () => hasMaxBy([1, Number.NaN], self, 1), 'is NaN'],
  ['a wildcard', () => hasCounts(servers, 'status.*', {}), 'no wildcards'],
  ['an async function', () => isSortedBy([1], async () => 1), 'must be synchronous'],
  ['mixed keys', () => isSortedBy([1, '2'], self), 'of kind number and string'],
  ['null among numbers', () => hasMinBy([1, null], self, 1), 'of kind null and number'],
  ['an invalid date', () => isSortedBy([new Date(Number.NaN)], self), 'invalid date'],
  ['objects as groups', () => hasCounts(servers, 'status', {}), 'some of its values are objects'],
  ['keys that an object would merge', () => hasCounts([1, '1'], self, { 1: 2 }), 'Give the counts as a Map'],
  ['a count that is not one', () => hasCounts([], self, { a: -1 }), 'whole number'],
  ['a list of counts', () => hasCounts([], self, [1]), 'must be an object or a Map'],
  ['a misspelt option', () => isSortedBy([], self, { desending: true }), 'Did you mean "descending"?'],
  ['a repeated rank', () => isSortedBy([], self, { ranks: ['a', 'a'] }), 'lists a key twice'],
  ['undefined as a rank', () => isSortedBy([], self, { ranks: [undefined] }), "?? 'none'"],
])('%s is a misuse', (_, run, advice) => {
  expect(misuse(run)).toContain(advice);
});
