// Instances make equality intransitive, since an object literal may equal two that differ. Hashes and pools must not mind.

import { expect, test } from 'vitest';
import { assertUnorderedEqual, containsAll, unorderedEqual } from '../../../src/assertions/index';
import { Money, Sealed } from '../../support/instances';
import { mismatch } from '../../support/outcomes';
import { chooser, random, shuffle } from '../../support/random';
import { everyHasCounterpart } from '../../support/reference';
import { times } from '../../support/values';

class Price extends Money {
  key = 1;
}
class Holder {
  constructor(key) {
    this.key = key;
  }
}
class Address extends Holder {
  toString() {
    return this.key.join('.');
  }
}

const SEALED = times(2, (n) => new Sealed(n));

/** A function that makes one value afresh. Its `vary` swaps some parts for near ones, which may still be equal. */
function recipe(next, depth) {
  const pick = chooser(next);
  const n = pick([1, 2]);
  const inner = depth > 0 ? recipe(next, depth - 1) : () => n;
  const family = pick([
    [(vary) => new Price(inner(vary)), () => ({ key: 1 }), () => new Price(2), () => new Holder(1)],
    [(vary) => new Money(inner(vary)), () => new Money(2)],
    [() => new Address([1, 2]), () => new Address([2, 1]), () => ({ key: [n, 3 - n] })],
    [() => new Holder(SEALED[0]), () => new Holder(SEALED[1]), () => ({ key: SEALED[n - 1] })],
    [(vary) => new Holder(inner(vary)), (vary) => ({ key: inner(vary) })],
    [(vary) => new Set([inner(vary), 0]), (vary) => new Set([0, inner(vary)])],
    [(vary) => new Map([['k', inner(vary)]])],
    [() => SEALED[n - 1]],
    [(vary) => [inner(vary), n], (vary) => [n, inner(vary)]],
  ]);
  const usual = pick(family);
  return (vary) => (vary(family) ?? usual)(vary);
}

function listsFor(seed) {
  const next = random(seed + 1000 * Number(process.env.SEED ?? 1));
  const pick = chooser(next);
  const kinds = times(pick([1, 2, 6]), () => recipe(next, pick([0, 1, 2])));
  const recipes = times(pick([9, 14]), () => pick(kinds));
  const rate = pick([0.03, 0.1, 0.5]);
  const vary = (family) => (next() < rate ? pick(family) : undefined);
  const make = () => recipes.map((one) => one(vary));
  return { actual: shuffle(make(), next), expected: make() };
}

test.each([undefined, { partial: true }, { strict: true }, { ordered: ['**.key'] }])(
  'a long list gets the verdict that trying every pair gives, with the options %j',
  (options) => {
    const seen = { true: 0, false: 0 };
    for (let seed = 0; seed < 200; seed++) {
      const { actual, expected } = listsFor(seed);
      const fits = (item, wanted) => unorderedEqual([item], [wanted], options);
      const verdict = everyHasCounterpart(actual, expected, fits);
      seen[verdict]++;
      expect(unorderedEqual(actual, expected, options), `seed ${seed}`).toBe(verdict);
      const some = expected.slice(3);
      expect(containsAll(actual, some, options), `seed ${seed}`).toBe(everyHasCounterpart(actual, some, fits));
    }
    expect(Math.min(seen.true, seen.false)).toBeGreaterThan(20);
  },
);

test('a failure can always be explained', () => {
  const failing = times(300, listsFor).filter(({ actual, expected }) => !unorderedEqual(actual, expected));
  expect(failing.length).toBeGreaterThan(30);
  for (const { actual, expected } of failing) {
    expect(mismatch(() => assertUnorderedEqual(actual, expected))).not.toMatch(/cannot be|unprintable/);
  }
});
