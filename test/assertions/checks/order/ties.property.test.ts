import { expect, test } from 'vitest';
import { hasMaxBy, isSorted } from '../../../../src/assertions/index';
import { shuffle } from '../../../support/random';
import { times } from '../../../support/values';
import { everyPair, nudge, onSeeds } from './seeded';

test('items that a comparator ties with everything hide no pair that it calls backwards', () => {
  const compare = (a, b) => (a.n < b.n ? -1 : Number(a.n > b.n));
  onSeeds(1500, (next, pick, seed) => {
    const numbers = nudge(times(pick([2, 3, 6]), () => pick([1, 2, 3, 4])).sort(), next);
    const gap = () => times(pick([0, 1, 1, 2, 40]), () => ({}));
    const rows = [...gap(), ...numbers.flatMap((n) => [{ n }, ...gap()])];
    const verdict = everyPair(rows, (a, b) => compare(a, b) <= 0);
    expect(isSorted(rows, compare), seed).toBe(verdict);
    expect(isSorted(rows.toReversed(), { compare, descending: true }), seed).toBe(verdict);
    const isMax = (n) => hasMaxBy(shuffle(rows, next), (row) => row, { n }, { compare });
    expect(numbers.map(isMax), seed).toEqual(numbers.map((n) => n === Math.max(...numbers)));
    return verdict;
  });
});
