import { expect, test } from 'vitest';
import { matchers } from '../../../../src/assertions/adapters/matchers';
import {
  assertIsSorted,
  hasMaxBy,
  hasMinBy,
  inEveryOrder,
  isSorted,
  isSortedBy,
} from '../../../../src/assertions/index';
import { mismatch, misuse } from '../../../support/outcomes';

expect.extend(matchers);

const prices = (...list) => list.map((price, id) => ({ id, price }));
const BY_AMOUNT = { compare: (a, b) => Number(a) - Number(b) };
const BY_TEXT = { compare: (a, b) => (a < b ? -1 : a > b ? 1 : 0) };
const NOON_IN_PARIS = '2026-06-01T12:00:00+02:00';

test.each([
  ['codes, of which one has a leading zero', ['007', '10', '9']],
  ['codes, of which a later one has a leading zero', ['-1', '-2', '01']],
  ['versions whose amounts agree', ['1.10', '1.9']],
  ['versions of three parts', ['1.10.0', '1.9.0']],
  ['one amount with two counts of places', ['1.5', '1.50']],
  ['amounts whose text agrees', ['10.00', '20.00']],
  ['amounts among words', ['100.00', '20.00', 'free']],
  ['dates', ['2025-12-31', '2026-01-01']],
  ['times in one zone', ['2026-06-01T09:00:00.000Z', '2026-06-01T11:00:00.000Z']],
  ['times in two zones whose text agrees', ['2026-06-01T09:00:00Z', NOON_IN_PARIS]],
  ['one instant in two zones', ['2026-06-01T10:00:00Z', NOON_IN_PARIS]],
  ['what only looks like a time', ['2026-06-01T11:00:00Z', '2026-13-01T00:00:00+02:00']],
])('%s are sorted as text', (_, keys) => {
  expect(isSorted(keys)).toBe(true);
});

test('amounts that are sorted only as text are refused, and both cures work', () => {
  const rows = prices('100.00', '20.00', '9.00');
  for (const run of [() => isSortedBy(rows, 'price'), () => expect(rows).not.toBeSortedBy('price')]) {
    expect(misuse(run)).toContain('{ compare: (a, b) => Number(a) - Number(b) }');
    expect(misuse(run)).toContain('{ compare: (a, b) => (a < b ? -1 : a > b ? 1 : 0) }');
  }
  expect([isSortedBy(rows, 'price', BY_AMOUNT), isSortedBy(rows, 'price', BY_TEXT)]).toEqual([false, true]);
});

test.each([
  ['whole numbers', () => isSorted(['1', '10', '2']), 'amount'],
  ['whole numbers from zero', () => isSorted(['0', '10', '2']), 'amount'],
  ['amounts with any count of places', () => isSorted(['0.125', '100.5', '20']), 'amount'],
  ['amounts between zero and minus one', () => isSorted(['-0.25', '-0.5']), 'amount'],
  ['the greatest whole number', () => hasMaxBy(prices('100', '9'), 'price', { id: 1 }), 'amount'],
  ['the least of mixed places', () => hasMinBy(prices('10', '9.5'), 'price', { id: 0 }), 'amount'],
  ['negative amounts', () => isSorted(['-1.0', '-2.0']), 'amount'],
  [
    'amounts past the precision of a number',
    () => isSorted(['-90071992547409930.1', '-90071992547409930.2']),
    'amount',
  ],
  ['a descending list', () => isSorted(['9.00', '20.00'], { descending: true }), 'amount'],
  ['amounts beside nulls', () => isSorted(['20.00', '9.00', null, undefined], { nulls: 'last' }), 'amount'],
  ['a later key', () => isSortedBy(prices('20.00', '9.00'), () => 1, { thenBy: [{ by: 'price' }] }), 'amount'],
  ['offsets', () => isSorted(['2026-06-01T11:00:00Z', NOON_IN_PARIS]), 'instant'],
  ["Postgres's offsets", () => isSorted(['2026-06-01 11:00:00+00', '2026-06-01 12:00:00+02']), 'instant'],
  ['fractions of a second', () => isSorted(['2026-06-01T11:00:00.0001Z', '2026-06-01T11:00:00Z']), 'instant'],
  [
    'a tie by instant that a later key gets wrong',
    () =>
      isSortedBy(prices('2026-06-01T10:00:00Z', NOON_IN_PARIS), 'price', { thenBy: [{ by: 'id', descending: true }] }),
    'instant',
  ],
  ['a .not that passes only as text', () => expect(['9.00', '20.00']).not.toBeSorted(), 'amount'],
])('%s are refused too', (_, run, measure) => {
  expect(misuse(run)).toContain(`To go by ${measure}, pass`);
});

test('of two keys that are numbers in strings, the refusal names the one that decides', () => {
  const rows = ['20', '9'].map((price) => ({ shop: '1', price }));
  expect(misuse(() => isSortedBy(rows, 'shop', { thenBy: [{ by: 'price' }] }))).toContain('Each price');
});

test('the comparator that is advised for long whole numbers tells them apart', () => {
  const ids = ['10000000000000000000', '9007199254740992', '9007199254740993'];
  const compare = new Function(`return ${/compare: (.*?) }/.exec(misuse(() => isSorted(ids)))[1]}`)();
  expect([isSorted([ids[1], ids[2], ids[0]], compare), isSorted([ids[2], ids[1]], compare)]).toEqual([true, false]);
});

test('a failure stays a failure, and says that it went by text', () => {
  expect(isSorted(['9.00', '20.00'])).toBe(false);
  expect(mismatch(() => assertIsSorted([NOON_IN_PARIS, '2026-06-01T11:00:00Z']))).toContain(
    'pass { compare: (a, b) => Date.parse(a) - Date.parse(b) }.',
  );
});

test('the greatest and the least are refused if they hold only as text, in every order', () => {
  inEveryOrder(prices('100.00', '20.00', '9.00'), (rows) => {
    expect(misuse(() => hasMaxBy(rows, 'price', { id: 2 }))).toContain('To go by amount');
    expect(misuse(() => hasMinBy(rows, 'price', { id: 0 }))).toContain('To go by amount');
    expect(misuse(() => expect(rows).not.toHaveMaxBy('price', { id: 0 }))).toContain('To go by amount');
    expect([hasMaxBy(rows, 'price', { id: 0 }), hasMaxBy(rows, 'price', { id: 0 }, BY_AMOUNT)]).toEqual([false, true]);
  });
  expect(hasMaxBy(prices('10.00', '2.00', '30.00'), 'price', { id: 2 })).toBe(true);
});
