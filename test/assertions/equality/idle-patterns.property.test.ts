import { expect, test } from 'vitest';
import { unorderedEqual } from '../../../src/assertions/index';
import { chooser, random, shuffleDeep } from '../../support/random';
import { referenceEqual } from '../../support/reference';
import { orRefusal } from '../../support/refusals';
import { times } from '../../support/values';

function data(pick, depth) {
  if (depth === 0) return pick([1, 2, null, undefined]);
  const inner = () => data(pick, depth - pick([1, 1, depth]));
  const fields = () => Object.fromEntries(times(pick([1, 2]), () => [pick(['a', 'b']), inner()]));
  return pick([fields, fields, () => times(pick([0, 2, 2]), inner)])();
}

/** The manual's rule: follow the names, and look at what is at the last one that anything has. */
function isRefused(values, [name, ...rest]) {
  if (name === undefined) return !values.some(Array.isArray) && values.some((value) => value != null);
  const rows = values.flat(Number.POSITIVE_INFINITY);
  const next = rows.filter((row) => name in Object(row)).map((row) => row[name]);
  return next.length > 0 ? isRefused(next, rest) : rows.some((row) => row != null);
}

test('a pattern is refused just if it pins nothing and meets something, in any order of the data', () => {
  const outcomes = times(3000, (seed) => {
    const make = () => data(chooser(random(seed)), 3);
    const pattern = ['a', 'b', 'a.b', 'b.a.a'][seed % 4];
    const [actual, expected, options] = [shuffleDeep(make(), random(seed)), make(), { ordered: [pattern] }];
    const outcome = isRefused([actual], pattern.split('.')) ? 'refused' : referenceEqual(actual, expected, options);
    expect(
      orRefusal(() => unorderedEqual(actual, expected, options)),
      `seed ${seed}`,
    ).toBe(outcome);
    return outcome;
  });
  for (const outcome of [true, false, 'refused']) {
    expect(outcomes.filter((one) => one === outcome).length).toBeGreaterThan(50);
  }
});
