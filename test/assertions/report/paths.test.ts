import { expect, test } from 'vitest';
import { assertFieldPathMatch } from '../../../src/assertions/index';
import { mismatch } from '../../support/outcomes';

test.each([
  ['a.b.c', 'a.x.c', 'differs at "b", expected "x"'],
  ['a[1].c', 'a[0].c', 'differs at 1, expected 0'],
  ['a.b.c.d', '**.b.x.d', 'differs at "c", expected "x"'],
  ['a', 'a.b', 'differs at the end, expected "b"'],
  ['a.b', 'a', 'differs at "b", expected the end'],
  ['a', /b/, 'does not match /b/'],
])('%s against %s: the path %s', (path, pattern, text) => {
  expect(mismatch(() => assertFieldPathMatch(path, pattern))).toBe(
    `The path ${text}.\n\nPattern: ${pattern}\nPath:    ${path}`,
  );
});
