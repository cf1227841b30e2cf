import { expect, test } from 'vitest';
import { unorderedEqual } from '../../../../src/assertions/index';

// Both came after Node 20.
test.runIf('URLPattern' in globalThis)('a URLPattern goes by its parts', () => {
  const [a, b, c] = ['/a/:id', '/a/:id', '/b/:id'].map((pathname) => new URLPattern({ pathname }));
  expect([unorderedEqual(a, b), unorderedEqual(a, c)]).toEqual([true, false]);
});
