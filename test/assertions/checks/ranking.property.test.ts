import { expect, test } from 'vitest';
import { hasMaxBy, hasMinBy } from '../../../src/assertions/index';
import { times } from '../../support/values';
import { onSeeds } from './order/seeded';

test('an item is the greatest or the least if no other beats it', () => {
  onSeeds(1000, (_, pick, seed) => {
    const rows = times(pick([1, 4, 30]), (id) => ({ id, sum: pick(['9', '9.0', '20', '100', '1e2']) }));
    const [check, sign] = pick([
      [hasMaxBy, 1],
      [hasMinBy, -1],
    ]);
    const verdict = rows.every(({ sum }) => (sum - rows[0].sum) * sign <= 0);
    expect(check(rows.toReversed(), 'sum', { id: 0 }, { compare: (a, b) => a - b }), seed).toBe(verdict);
    return verdict;
  });
});
