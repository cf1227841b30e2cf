import { expect, test } from 'vitest';
import { matchers } from '../../../../src/assertions/adapters/matchers';
import { containsAll, containsNone, satisfying } from '../../../../src/assertions/index';
import { misuse } from '../../../support/outcomes';

expect.extend(matchers);

const promises = [1, 2].map(async (n) => n);
const isLarge = (n) => n > 1;

const FUTILE = [
  ['a value among promises', promises, [1], 'Pass await Promise.all(list)'],
  [
    'a RegExp that matches a string',
    ['ok', 'ERROR disk full'],
    ['x', /ERROR/g],
    'Write expect.stringMatching(/ERROR/g)',
  ],
  ['a function among other things', [1, 2], [isLarge], 'write satisfying(predicate)'],
  ["a key among a Map's entries", new Map([['a', 1]]), ['a'], 'Pass its keys() or its values()'],
];

test.each(FUTILE)('looking for %s is refused wherever its absence would pass', (_, list, items, message) => {
  expect(misuse(() => containsNone(list, items))).toContain(message);
  expect(misuse(() => expect(list).not.toContainNone(items))).toContain(message);
  expect(misuse(() => expect(list).not.toContainAll(items))).toContain(message);
  expect(containsAll(list, items)).toBe(false);
});

test.each(FUTILE)('looking for %s matches neither asymmetric form', (_, list, items) => {
  expect({ list }).not.toEqual({ list: expect.containsNone(items) });
  expect({ list }).not.toEqual({ list: expect.not.containsNone(items) });
  expect({ list }).not.toEqual({ list: expect.not.containsAll(items) });
});

test.each([
  ['promises by identity', true, promises, [Promise.resolve(1)]],
  ['a promise that is there', false, promises, [promises[1]]],
  ['a promise among settled values', true, [1, 2], [promises[0]]],
  ['a matcher among promises', true, promises, [expect.any(Error)]],
  ['a RegExp among RegExps', true, [/a/, 'b'], [/b/]],
  ['a RegExp that matches no string', true, ['ok'], [/ERROR/]],
  ['a function among functions', true, [Math.abs, 1], [isLarge]],
  ['a function in an empty list', true, [], [isLarge]],
  ['a predicate', false, [1, 2], [satisfying(isLarge)]],
  ['an item that is there, beside a function', false, [1, 2], [isLarge, 2]],
])('containsNone of %s is %s', (_, verdict, list, items) => {
  expect(containsNone(list, items)).toBe(verdict);
});
