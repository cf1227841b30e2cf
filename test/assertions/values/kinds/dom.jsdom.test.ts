// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { unorderedEqual } from '../../../../src/assertions/index';

const paragraph = (textContent) => Object.assign(document.createElement('p'), { textContent });

function form(value) {
  const data = new FormData();
  data.set('key', value);
  return data;
}

test.each([
  ['elements', paragraph],
  ['text nodes', (text) => document.createTextNode(text)],
  ['form data', form],
  ['URLs', (path) => new URL(path, 'https://example.com')],
])("jsdom's %s are compared by content", (_, make) => {
  expect(unorderedEqual([make('a'), make('b')], [make('b'), make('a')])).toBe(true);
  expect(unorderedEqual([make('a')], [make('b')])).toBe(false);
});
