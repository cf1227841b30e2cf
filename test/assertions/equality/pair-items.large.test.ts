import { expect, test, vi } from 'vitest';
import { satisfying, unorderedEqual } from '../../../src/assertions/index';
import { misuse } from '../../support/outcomes';
import { times } from '../../support/values';

// The real limit on pairs takes minutes to reach, so here it is 100,000.
vi.mock('../../../src/assertions/limits', async (original) => {
  const limits = await original();
  return { ...limits, checkPairs: (pairs, advice) => limits.checkPairs(pairs * 1000, advice) };
});

const LIMIT = 'pairs to compare one by one';

test('items that no index tells apart are refused past the limit on pairs', () => {
  // The hash of a date is that of its time alone.
  const dates = (size, from) => times(size, (n) => Object.assign(new Date(0), { n: from + n }));
  expect(unorderedEqual(dates(100, 0), dates(100, 1000))).toBe(false);
  expect(misuse(() => unorderedEqual(dates(400, 0), dates(400, 1000)))).toContain(LIMIT);
});

test('so are lists of predicates that pass the limit only together', () => {
  const list = times(100, (wanted) => satisfying((n) => n === wanted));
  const rows = (size, make) => times(size, (id) => ({ id, list: make() }));
  const compare = (size) =>
    unorderedEqual(
      rows(size, () => times(100, (n) => 99 - n)),
      rows(size, () => list),
    );
  expect(compare(10)).toBe(true);
  expect(misuse(() => compare(50))).toContain(LIMIT);
});

test('so are too many sets of keys under partial', () => {
  const rows = (size) => times(size, (n) => ({ labels: { [`k${n}`]: 1 } }));
  expect(unorderedEqual(rows(100), rows(100), { partial: true })).toBe(true);
  expect(misuse(() => unorderedEqual(rows(400), rows(400), { partial: true }))).toContain(LIMIT);
});
