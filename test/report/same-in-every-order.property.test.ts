import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchers } from '../../src/adapters/matchers';
import { makeExpected, makeList, options, recipes } from '../support/generate';
import { random, shuffle, shuffleDeep } from '../support/random';

const SETTINGS = { seed: Number(process.env.SEED ?? 1) };

/** The text for a failure, for a pass under `.not`, or for a search that is refused. */
function textOf(name, ...args) {
  let message: string;
  try {
    message = matchers[name].call({}, ...args).message();
  } catch (error) {
    if (name !== 'toContainNone' || error.name !== 'UsageError') throw error;
    message = error.message;
  }
  expect(message).not.toContain('cannot be shown');
  return message;
}

test.each(['toEqualUnordered', 'toContainAll', 'toContainNone'])(
  '%s reads the same in every order, at every depth',
  (name) => {
    const property = fc.property(
      recipes,
      options,
      fc.constantFrom(1, 3, 20),
      (recipe, { partial, strict, ignore }, faults) => {
        const given = { partial, strict, ignore };
        const [expected, next] = [makeExpected({ ...recipe, faults }, given), random(recipe.seed)];
        const text = () => textOf(name, shuffleDeep(makeList(recipe), next), expected, given);
        expect(text()).toBe(text());
      },
    );
    fc.assert(property, { ...SETTINGS, numRuns: 500 });
  },
);

test.each(['toContainCauses', 'toHaveExactCauses'])('%s reads the same in every order', (name) => {
  const cause = fc.record({
    field: fc.constantFrom('a', 'a.b', 'b'),
    code: fc.constantFrom('x', 'y'),
    message: fc.constant('m'),
    value: fc.nat(1),
    n: fc.nat(1),
  });
  const wanted = fc.constantFrom(
    'a',
    'a.**',
    '*',
    'c',
    { code: 'x' },
    { field: /b/, code: 'y' },
    { value: 1 },
    { raw: { n: 0 } },
  );
  const property = fc.property(
    fc.array(cause),
    fc.array(wanted, { minLength: 1 }),
    fc.integer(),
    (causes, expected, seed) => {
      expect(textOf(name, shuffle(causes, random(seed)), expected)).toBe(textOf(name, causes, expected));
    },
  );
  fc.assert(property, { ...SETTINGS, numRuns: 1500 });
});
