import { expect, test } from 'vitest';
import { assertIsSorted, hasMaxBy, inEveryOrder, isSorted, isSortedBy } from '../../../../src/assertions/index';
import { mismatch, misuse } from '../../../support/outcomes';

const rows = (...names) => names.map((name, id) => Object.freeze({ id, name }));
const byName = (a, b) => (a.name < b.name ? -1 : a.name > b.name ? 1 : 0);
const nulls = (length) => new Array(length).fill(null);
const self = (item) => item;

test.each([
  [['a', null, 'b'], true],
  [[null, 'a', null, null, 'a', 'b', null], true],
  [[null, null, null], true],
  [['b', null, 'a'], false],
  [[null, 'b', null, 'a', null], false],
  [['b', null, 'a', 'c'], false],
  [['a', 'c', null, 'c', null, 'b'], false],
  [[null, 'a', null, 'c', null, 'b'], false],
])('with a comparator that ties null with everything, %j is %s', (names, verdict) => {
  expect(isSorted(rows(...names), byName)).toBe(verdict);
});

test('the failure names a pair that the comparator itself calls backwards', () => {
  expect(mismatch(() => assertIsSorted(rows('b', null, 'a'), byName))).toContain('[2] should come before [0].');
});

test('two items are found among thousands that tie with both, in a linear number of calls', () => {
  let calls = 0;
  const counted = (a, b) => {
    calls++;
    return byName(a.user, b.user);
  };
  const list = (first, last) =>
    rows(...nulls(3000), first, ...nulls(3000), last, ...nulls(3000)).map((user) => ({ user }));
  expect([isSorted(list('a', 'b'), counted), isSorted(list('b', 'a'), counted)]).toEqual([true, false]);
  expect(calls).toBeLessThan(2 * 9002 * 10);
});

test('a later key is searched within each group of ties, and not across groups', () => {
  const options = { thenBy: [{ by: self, compare: byName }] };
  const list = rows('b', null, 'a');
  expect(isSortedBy(list, () => 1, options)).toBe(false);
  expect(isSortedBy(list, ({ id }) => Number(id > 1), options)).toBe(true);
});

test('an item that ties with everything does not make every item the greatest', () => {
  inEveryOrder(rows(null, 'a', 'b'), (list) => {
    expect(['a', 'b'].map((name) => hasMaxBy(list, self, { name }, { compare: byName }))).toEqual([false, true]);
  });
});

test('NaN is a tie between keys that each compare with another', () => {
  const nullsLast = (a, b) => (a.name ?? Infinity) - (b.name ?? Infinity);
  expect([isSorted(rows(1, null, null), nullsLast), isSorted(rows(null, null, 1), nullsLast)]).toEqual([true, false]);
  expect(hasMaxBy(rows(null, 1, null), self, { id: 2 }, { compare: nullsLast })).toBe(true);
});

test('NaN from a key that compares with no other is still refused', () => {
  expect(misuse(() => isSorted(['1', '2', 'x'], (a, b) => a - b))).toContain('gave NaN for "2" and "x"');
  expect(misuse(() => isSorted(rows(1, 2), (a, b) => a.nmae - b.nmae))).toContain('gave NaN');
});
