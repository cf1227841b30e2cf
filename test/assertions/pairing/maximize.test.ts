import fc from 'fast-check';
import { expect, test } from 'vitest';
import { maximize } from '../../../src/assertions/pairing/maximize';
import { emptyPairing, everyIndex, UNPAIRED } from '../../../src/assertions/pairing/pairing';
import { random } from '../../support/random';
import { largestPairing } from '../../support/reference';
import { times } from '../../support/values';

function sizeOfPairing(lefts, rights, fits, pools = Array(lefts).fill(everyIndex(rights))) {
  const { rightOf, leftOf } = maximize(emptyPairing(lefts, rights), pools, fits);
  const pairs = [...rightOf.entries()].filter(([, right]) => right !== UNPAIRED);
  const isSound = pairs.every(([left, right]) => fits(left, right) && leftOf[right] === left);
  return isSound && leftOf.filter((left) => left !== UNPAIRED).length === pairs.length ? pairs.length : 'unsound';
}

function bruteForce(lefts, rights, fits, left = 0, used = 0) {
  if (left === lefts) return 0;
  let best = bruteForce(lefts, rights, fits, left + 1, used);
  for (let right = 0; right < rights; right++) {
    if (used & (1 << right) || !fits(left, right)) continue;
    best = Math.max(best, 1 + bruteForce(lefts, rights, fits, left + 1, used | (1 << right)));
  }
  return best;
}

const SIZES = times(36, (n) => [n % 6, Math.floor(n / 6)]).filter(([lefts, rights]) => lefts * rights <= 12);

test.each(SIZES)('finds a largest pairing in every graph of %i by %i', (lefts, rights) => {
  const wrong = everyIndex(2 ** (lefts * rights)).filter((edges) => {
    const fits = (left, right) => Boolean(edges & (1 << (left * rights + right)));
    return sizeOfPairing(lefts, rights, fits) !== bruteForce(lefts, rights, fits);
  });
  expect(wrong).toEqual([]);
});

test('agrees with the textbook method on graphs with long, shared pools', () => {
  const property = fc.property(fc.integer(), fc.constantFrom(0.03, 0.06, 0.15), (seed, density) => {
    const next = random(seed);
    const shared = times(3, () => everyIndex(60).filter(() => next() < 0.7));
    const pools = times(60, (left) => shared[left % 3]);
    const table = pools.map((pool) => times(60, (right) => pool.includes(right) && next() < density));
    expect(sizeOfPairing(60, 60, (left, right) => table[left][right], pools)).toBe(largestPairing(table));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('follows an augmenting path as long as the list without recursing', () => {
  const size = 50_000;
  const pools = times(size, (left) => (left === size - 1 ? [0, 0] : [left, left + 1]));
  expect(sizeOfPairing(size, size, () => true, pools)).toBe(size);
});

test('asks a constant number of times about each of many duplicates, even when one is left over', () => {
  const size = 50_000;
  let asked = 0;
  const pools = Array(size + 1).fill(everyIndex(size));
  maximize(emptyPairing(size + 1, size + 1), pools, () => ++asked > 0);
  expect(asked).toBeLessThanOrEqual(2 * size);
});
