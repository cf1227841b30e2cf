import Immutable from 'immutable';
import { observable } from 'mobx';
import { expect, test } from 'vitest';
import { containsAll, containsNone, unorderedEqual } from '../../../../src/assertions/index';

test.each([
  ['a Map', (pairs) => new Map(pairs)],
  ['an Immutable.Map', Immutable.Map],
  ['a MobX map', observable.map],
  ['URLSearchParams', (pairs) => new URLSearchParams(pairs)],
  ['Headers', (pairs) => new Headers(pairs)],
])('where %s stands for a list of pairs, each key and value keep their places', (_, make) => {
  const keyed = make(Object.entries({ a: 'b', c: 'd' }));
  expect(unorderedEqual(keyed, Object.entries({ c: 'd', a: 'b' }))).toBe(true);
  expect(unorderedEqual(keyed, Object.entries({ c: 'd', b: 'a' }))).toBe(false);
  expect(containsAll(keyed, [['b', 'a']])).toBe(false);
  expect(containsNone(keyed, [['b', 'a']])).toBe(true);
});

test("the arrays in a Map's values are still unordered", () => {
  expect(unorderedEqual(new Map([['a', [1, 2]]]), [['a', [2, 1]]])).toBe(true);
});
