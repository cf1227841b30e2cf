import { expect, test } from 'vitest';
import { unorderedEqual } from '../../../../src/assertions/index';

test.runIf('SuppressedError' in globalThis)('a SuppressedError goes by both its errors', () => {
  const make = (first, second) => new SuppressedError(new Error(first), new Error(second), 'm');
  const others = [make('a', 'b'), make('a', 'c'), make('b', 'a')];
  expect(others.map((other) => unorderedEqual(make('a', 'b'), other))).toEqual([true, false, false]);
});
