import { expect, test } from 'vitest';
import { isSorted } from '../../../../src/assertions/index';
import { misuse } from '../../../support/outcomes';
import { orRefusal } from '../../../support/refusals';
import { times } from '../../../support/values';
import { everyPair, onSeeds } from './seeded';

test('times that are sorted as text are refused just if their instants are not', () => {
  onSeeds(2000, (_, pick, seed) => {
    const endings = pick([['Z'], ['.250Z', '.500Z'], ['Z', '.500Z'], ['Z', '+02:00', '-01:30']]);
    const keys = times(pick([2, 4]), () => `2026-06-01T${pick(['09', '10', '11'])}:00:00${pick(endings)}`).sort();
    const verdict = everyPair(keys, (a, b) => Date.parse(a) <= Date.parse(b));
    if (verdict) expect(isSorted(keys), seed).toBe(true);
    else
      expect(
        misuse(() => isSorted(keys)),
        seed,
      ).toContain('by instant');
    return verdict;
  });
});

test('numbers that are sorted as text are refused just if their amounts are not, and none is a code', () => {
  onSeeds(2000, (_, pick, seed) => {
    const number = () => pick(['', '', '-']) + pick(['0', '2', '9', '10', '100', '07']) + pick(['', '', '.5', '.25']);
    const keys = times(pick([2, 4]), number).sort();
    const verdict = keys.some((key) => /^0\d/.test(key)) || everyPair(keys, (a, b) => Number(a) <= Number(b));
    expect(
      orRefusal(() => isSorted(keys)),
      seed,
    ).toBe(verdict || 'refused');
    return verdict;
  });
});
