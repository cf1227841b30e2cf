// The refusal of parts goes through an index of its own. The plain way is the same check with `partial: true`.
import { expect, test } from 'vitest';
import { matchers } from '../../../src/adapters/matchers';
import { containsAll, containsNone, UsageError } from '../../../src/index';
import { chooser, random } from '../../support/random';
import { times } from '../../support/values';

const LEAVES = [0, -0, 1, 2, 'a', null, Number.NaN, true];

class Price {
  #cents;
  constructor(cents, k1) {
    this.#cents = cents;
    this.k1 = k1;
  }
  toJSON() {
    return { cents: this.#cents };
  }
}

const LONG = times(20, (n) => n);

function outcomeOf(run) {
  try {
    return run();
  } catch (error) {
    if (error instanceof UsageError && error.message.includes('a part of')) return 'refused';
    throw error;
  }
}

test('an absence is refused just where partial would have found the items', () => {
  const outcomes = times(3000, (seed) => {
    const pick = chooser(random(seed));
    const keys = times(pick([2, 3, 50]), (n) => `k${n}`);
    const fields = (size, value) => Object.fromEntries(times(size, () => [pick(keys), value()]));
    const leaf = () => pick(LEAVES);
    const row = () => fields(pick([1, 2]), leaf);
    const holders = [
      row,
      () => [row()],
      () => new Set([row()]),
      () => new Map([[pick(keys), row()]]),
      () => new Date(pick([1, 2])),
      () => new Price(pick([1, 2]), pick([1, undefined])),
      () => Object.assign(new Error('failed'), row()),
      () => pick([LONG, LONG.toReversed()]),
    ];
    const kinds = [leaf, pick(holders), pick(holders)];
    const inner = () => pick(kinds)();
    const withGetters = (row) =>
      Object.create(
        Object.defineProperties(
          {},
          Object.fromEntries(Object.entries(row).map(([key, value]) => [key, { get: () => value }])),
        ),
        { own: { value: 1, enumerable: true } },
      );
    const actual = times(pick([1, 5, 40]), () => pick([(row) => row, (row) => row, withGetters])(fields(3, inner)));
    const unwanted = times(pick([1, 2, 60]), () =>
      fields(pick([1, 2]), () => pick([inner, inner, () => expect.any(Number)])()),
    );
    const options = pick([{}, {}, { strict: true }, { ignore: ['k0'] }]);
    const plain = (check, partial) => check(actual, unwanted, { ...options, partial });

    const none = !plain(containsNone, false) ? false : plain(containsNone, true) || 'refused';
    expect(
      outcomeOf(() => containsNone(actual, unwanted, options)),
      `seed ${seed}`,
    ).toBe(none);
    const all = plain(containsAll, false) || (plain(containsAll, true) && 'refused');
    const negated = () => matchers.toContainAll.call({ isNot: true }, actual, unwanted, options).pass;
    expect(outcomeOf(negated), `seed ${seed}`).toBe(all);
    return none;
  });
  for (const outcome of [true, false, 'refused']) {
    expect(outcomes.filter((one) => one === outcome).length).toBeGreaterThan(100);
  }
});
