import { expect, test } from 'vitest';
import { fieldPathMatch } from '../../../src/assertions/index';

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
