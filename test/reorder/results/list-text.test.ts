import { expect, test } from 'vitest';
import { reorderText } from '../../../src/reorder/results/list-text';

const reverse = (text) => reorderText(text, { isFree: true }, (items) => items.reverse());

test.each([
  ['empty strings', ['', '', 'a', ['', '']]],
  ['brackets, commas and escapes in strings', ['],', '"', '\\', '\\"[', '(', { '{': '"\\' }]],
  ['millions of strings in one member', [new Array(4e6).fill('a'), 1]],
  ['millions of escapes in one string', ['"'.repeat(1e7), 1]],
])('a list is cut rightly with %s', (_, list) => {
  expect(reverse(JSON.stringify(list)) === JSON.stringify(list.toReversed())).toBe(true);
});

test.each(['[1,"a]', '[1,"a\\"]', '[1,[2]', '[1,2]]', '{(1,2),(3,4)}'])('%s is left as it is', (text) => {
  expect(reverse(text)).toBe(text);
});
