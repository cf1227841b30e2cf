import fc from 'fast-check';
import { expect, test } from 'vitest';
import { random, shuffle } from '../../support/random';
import { SETTINGS, textOf } from './text-of';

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
