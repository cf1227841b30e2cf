import Immutable from 'immutable';
import { observable } from 'mobx';
import { expect, test } from 'vitest';
import { assertUnorderedEqual, unorderedEqual } from '../../../src/assertions/index';
import { mismatch } from '../../support/outcomes';

test.each([
  ['a Set', (items) => new Set(items)],
  ['a Map', (items) => new Map(items.map((item) => [item, [1, 2]]))],
  ['an Immutable.OrderedSet', Immutable.OrderedSet],
  ['a MobX map', (items) => observable.map(items.map((item) => [item, 1]))],
  [
    'an iterable with own keys',
    (items) =>
      new (class {
        size = 2;
        *[Symbol.iterator]() {
          yield* items;
        }
      })(),
  ],
])('a pattern in "ordered" that names %s pins its order', (_, make) => {
  const rows = (items) => Array.from({ length: 30 }, (_, id) => ({ id, held: make(id === 7 ? items : ['a', 'b']) }));
  const [same, swapped] = [
    ['a', 'b'],
    ['b', 'a'],
  ];
  for (const pattern of ['held', '[*].held', '**.held']) {
    expect(unorderedEqual(rows(same).reverse(), rows(same), { ordered: [pattern] })).toBe(true);
    expect(unorderedEqual(rows(swapped), rows(same), { ordered: [pattern] })).toBe(false);
  }
  for (const options of [{ ordered: ['**'] }, { deep: false }]) {
    expect(unorderedEqual(rows(swapped), rows(same), options)).toBe(true);
  }
  for (const pattern of ['[*].*', /held$/]) {
    expect(() => unorderedEqual(rows(swapped), rows(same), { ordered: [pattern] })).toThrow('pins nothing');
  }
  expect(mismatch(() => assertUnorderedEqual(make(swapped), make(same), { ordered: [''] }))).toContain(
    'the same items in another order, and order counts here',
  );
});

test('what a pinned Set or Map holds is still unordered', () => {
  expect(unorderedEqual(new Set([[1, 2]]), new Set([[2, 1]]), { ordered: [''] })).toBe(true);
  expect(unorderedEqual(new Map([['a', [1, 2]]]), new Map([['a', [2, 1]]]), { ordered: [''] })).toBe(true);
});
