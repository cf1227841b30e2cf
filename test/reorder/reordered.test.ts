import { expect, test } from 'vitest';
import { UsageError } from '../../src/assertions/index';
import { pauseReordering, reordered } from '../../src/reorder';
import { setOrder } from './support/reordering';

const EIGHT = Object.freeze([1, 2, 3, 4, 5, 6, 7, 8]);

test.each([
  [undefined, '87654321'],
  ['', '87654321'],
  ['reverse', '87654321'],
  ['off', '12345678'],
  ['7', '14856327'],
  ['007', '14856327'],
  ['rows:7', '87654321'],
])('with ORDERLESS_REORDER=%s it gives a copy in the order %s', (setting, order) => {
  setOrder(setting);
  const copy = reordered(EIGHT, 'pods');
  expect([copy.join(''), copy === EIGHT]).toEqual([order, false]);
});

test('seeds reach every order but the one that was given', () => {
  const orders = new Set();
  for (let seed = 0; seed < 300; seed++) {
    setOrder(String(seed));
    orders.add(reordered([1, 2, 3, 4]).join(''));
  }
  expect([orders.size, orders.has('1234')]).toEqual([23, false]);
});

test.each(['backwards', '-1', '1.5', ' off', 'rows:', 'rows:off'])('ORDERLESS_REORDER=%s is refused', (setting) => {
  setOrder(setting);
  expect(() => reordered([])).toThrow(UsageError);
  expect(() => reordered([])).toThrow(`as in rows:7. It is "${setting}".`);
});

test('reordering goes on only when every pause has ended, and a pause ends once', () => {
  const [first, second] = [pauseReordering(), pauseReordering()];
  first();
  first();
  const during = reordered([1, 2]);
  second();
  expect([during, reordered([1, 2])]).toEqual([
    [1, 2],
    [2, 1],
  ]);
});

test.each([
  [[new Set([1])], 'reordered takes an array. Received an instance of Set. Write reordered([...items]).'],
  [[Promise.resolve([])], 'reordered takes an array. Received a promise. Await it first.'],
  [['ab'], 'reordered takes an array. Received a string.'],
  [[[], 1], "The name must be a string, as in reordered(list, 'pods'). Received 1."],
])('it refuses %o', (args, message) => {
  expect(() => reordered(...args)).toThrow(new UsageError(message));
});
