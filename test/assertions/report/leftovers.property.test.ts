import fc from 'fast-check';
import { test } from 'vitest';
import { makeExpected, makeList, options, recipes } from '../../support/generate';
import { random, shuffleDeep } from '../../support/random';
import { expectSameButForInnerOrder, SETTINGS, textOf } from './text-of';

test.each(['toEqualUnordered', 'toContainAll', 'toContainNone'])(
  '%s names the same items in the same order, however the data is ordered',
  (name) => {
    const property = fc.property(
      recipes,
      options,
      fc.constantFrom(1, 3, 20),
      (recipe, { partial, strict, ignore }, faults) => {
        const given = { partial, strict, ignore };
        const [expected, next] = [makeExpected({ ...recipe, faults }, given), random(recipe.seed)];
        const text = () => textOf(name, shuffleDeep(makeList(recipe), next), expected, given);
        expectSameButForInnerOrder(text(), text());
      },
    );
    fc.assert(property, { ...SETTINGS, numRuns: 200 });
  },
);
