import { expect, test } from 'vitest';
import { isSorted, isSortedBy } from '../../../src/assertions/index';
import { times } from '../../support/values';
import { everyPair, nudge, onSeeds } from './order/seeded';

const ORDERS = [
  { keys: [-1, 2, 10], options: {} },
  { keys: ['10th', '2nd', 'a'], options: {} },
  { keys: ['2', '10', '100'], options: { compare: (a, b) => a - b } },
  { keys: [1, 2, 3], options: { compare: (a, b) => (a < b ? -1 : 1) } },
  { keys: ['low', 'mid', 'high'], options: { ranks: ['low', 'mid', 'high'] } },
];

test('a list is sorted if no pair of its items is the wrong way round', () => {
  onSeeds(3000, (next, pick, seed) => {
    const levels = times(pick([1, 2, 3]), (by) => {
      const { keys, options } = pick(ORDERS);
      return {
        keys,
        by: [by],
        options: { ...options, descending: pick([true, false]), nulls: pick([undefined, 'first', 'last']) },
      };
    });
    const place = ({ keys, options: { nulls, descending } }, key) =>
      key === null ? (nulls === 'first' ? -9 : 9) : keys.indexOf(key) * (descending ? -1 : 1);
    const compare = (a, b) => levels.map((level, at) => place(level, a[at]) - place(level, b[at])).find(Boolean) ?? 0;
    const row = () => levels.map(({ keys, options }) => pick(options.nulls ? [...keys, null] : keys));
    const rows = nudge(times(pick([0, 1, 3, 8, 30]), row).sort(compare), next);
    const [first, ...rest] = levels;
    const thenBy = rest.map(({ by, options }) => ({ by, ...options }));
    const verdict = everyPair(rows, (a, b) => compare(a, b) <= 0);
    expect(isSortedBy(rows, first.by, { ...first.options, thenBy }), seed).toBe(verdict);
    expect(isSorted(rows, compare), seed).toBe(verdict);
    return verdict;
  });
});
