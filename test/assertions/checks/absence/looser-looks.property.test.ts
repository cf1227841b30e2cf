// The looser looks go through a sieve and an index. The plain way is to try each pair.
import { expect, test } from 'vitest';
import { matchers } from '../../../../src/assertions/adapters/matchers';
import { containsNone, UsageError, unorderedEqual } from '../../../../src/assertions/index';
import { chooser, random } from '../../../support/random';
import { everyHasCounterpart, referenceEqual } from '../../../support/reference';
import { orRefusal } from '../../../support/refusals';
import { times } from '../../../support/values';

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
  const outcomes = times(400, (seed) => {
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
      () => new Price(pick([1, 2]), pick([1, 2])),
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
    const fits = (partial) => (item, wanted) => unorderedEqual([item], [wanted], { ...options, partial });
    const hasAny = (partial) => actual.some((item) => unwanted.some((wanted) => fits(partial)(item, wanted)));
    const hasAll = (partial) =>
      unwanted.length <= actual.length && everyHasCounterpart(actual, unwanted, fits(partial));

    const none = hasAny(false) ? false : !hasAny(true) || 'refused';
    expect(
      outcomeOf(() => containsNone(actual, unwanted, options)),
      `seed ${seed}`,
    ).toBe(none);
    const all = hasAll(false) || (hasAll(true) && 'refused');
    const negated = () => matchers.toContainAll.call({ isNot: true }, actual, unwanted, options).pass;
    expect(outcomeOf(negated), `seed ${seed}`).toBe(all);
    return none;
  });
  for (const outcome of [true, false, 'refused']) {
    expect(outcomes.filter((one) => one === outcome).length).toBeGreaterThan(40);
  }
});

const TEXTS = [0, -0, '0', 1, '1', 1n, '1.0', 2.5, '2.5', 'a', '', null, 'null', true, Number.NaN, 'NaN', undefined];

test("an absence is refused just where the reference's looser look finds the items", () => {
  const outcomes = times(1200, (seed) => {
    const pick = chooser(random(seed));
    const leaf = () => pick([...TEXTS, ...TEXTS, new Date(1), new Date(1).toJSON(), new Date(2)]);
    const kinds = [leaf, leaf, () => [leaf(), leaf()], () => ({ c: leaf() }), () => new Set([{ c: leaf() }])];
    const columns = times(3, () => pick([pick(kinds), pick(kinds), () => pick(kinds)()]));
    const row = (keys) => Object.fromEntries(keys.map((key) => [key, columns['abd'.indexOf(key)]()]));
    const actual = times(pick([1, 5, 60]), () =>
      row(
        pick([
          ['a', 'b'],
          ['a', 'b', 'd'],
          ['b', 'd'],
        ]),
      ),
    );
    const unwanted = times(pick([1, 2, 12]), () => ({
      ...row(pick([['a'], ['a', 'b'], ['a', 'b'], ['b', 'd']])),
      ...pick([{}, {}, {}, { d: expect.any(Number) }]),
    }));
    const options = {
      ...pick([{}, { strict: true }, { ignore: ['a'] }, { deep: false }]),
      ...pick([{}, { partial: true }]),
    };
    const fits = (more) => (item, wanted) =>
      referenceEqual(item, wanted, { ...options, ...more }, { path: ['*'], inList: true });
    const [exactly, loosely] = [fits({}), fits({ partial: true, loose: true })];
    const hasAny = (test) => actual.some((item) => unwanted.some((wanted) => test(item, wanted)));

    const none = hasAny(exactly) ? false : !hasAny(loosely) || 'refused';
    expect(
      orRefusal(() => containsNone(actual, unwanted, options)),
      `seed ${seed}`,
    ).toBe(none);
    const hasAll = (test) => everyHasCounterpart(actual, unwanted, test);
    const negated = () => matchers.toContainAll.call({ isNot: true }, actual, unwanted, options).pass;
    expect(orRefusal(negated), `seed ${seed}`).toBe(hasAll(exactly) || (hasAll(loosely) && 'refused'));
    return none;
  });
  for (const outcome of [true, false, 'refused']) {
    expect(outcomes.filter((one) => one === outcome).length).toBeGreaterThan(40);
  }
});
