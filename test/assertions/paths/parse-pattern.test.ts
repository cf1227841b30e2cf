import { expect, test } from 'vitest';
import { fieldPathMatch } from '../../../src/assertions/index';
import { misuse } from '../../support/outcomes';

test('a global RegExp is neither stateful nor changed', () => {
  const pattern = Object.freeze(/a/g);
  expect([fieldPathMatch('a', pattern), fieldPathMatch('a', pattern)]).toEqual([true, true]);
});

test.each([
  ...['a[', 'item*', 'a..b', 'a]', 'a["b]', 'a["b"c]'].map((pattern) => [pattern, 'is malformed']),
  [undefined, 'A pattern is a string'],
  [[{}], 'A pattern is a string'],
])('the pattern %j is a misuse', (pattern, advice) => {
  expect(misuse(() => fieldPathMatch('a', pattern))).toContain(advice);
});
