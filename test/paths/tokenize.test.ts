import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fieldPathMatch, UsageError } from '../../src/index';

const NOTATIONS = [
  'items[1].qty',
  'items.1.qty',
  '.items[1].qty',
  '$.items[1].qty',
  "$['items'][1].qty",
  '/items/1/qty',
  '#/items/1/qty',
  ['items', 1, 'qty'],
  ['items', '1', 'qty'],
];

test.each(NOTATIONS.map((path) => [path]))('%j is the same path as every other spelling of it', (path) => {
  expect(NOTATIONS.filter((pattern) => !fieldPathMatch(path, pattern))).toEqual([]);
});

const text = fc.oneof(
  fc.string({
    unit: fc.constantFrom(...'ab01.[]"\'*/\\~$#% \n', '<nil>', '**', 'Symbol(', ')', '\ud800'),
    maxLength: 8,
  }),
  fc.string({ unit: 'binary', maxLength: 4 }),
);
const SETTINGS = { seed: 1, numRuns: 10_000 };

test('no string throws as a path, and none throws anything but a UsageError as a pattern', () => {
  const property = fc.property(text, (given) => {
    expect(fieldPathMatch(given, '**')).toBe(true);
    try {
      expect(fieldPathMatch(given, given)).toBe(true);
    } catch (error) {
      expect(error).toBeInstanceOf(UsageError);
    }
  });
  fc.assert(property, SETTINGS);
});
