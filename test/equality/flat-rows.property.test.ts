import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { unorderedEqual } from '../../src/index';
import { makeExpected, makeList, options, recipes } from '../support/generate';
import { referenceEqual } from '../support/reference';

const given = vi.hoisted(() => []);
vi.mock('fast-deep-equal', async (original) => {
  const { default: real } = await original();
  return { default: (a, b) => given.push(a, b) && real(a, b) };
});

const isSafe = (row) =>
  Object.getPrototypeOf(row) === Object.prototype &&
  Reflect.ownKeys(row).every((key) => typeof key === 'string' && !(key in Object.prototype)) &&
  Object.values(row).every((value) => value !== undefined && Object(value) !== value && !Object.is(value, -0));

test('fast-deep-equal confirms flat rows, and is given nothing that it could get wrong', () => {
  const property = fc.property(recipes, options, (recipe, rules) => {
    unorderedEqual(makeList(recipe).reverse(), makeExpected(recipe, rules), rules);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
  expect(given.length).toBeGreaterThan(1000);
  expect(given.filter((row) => !isSafe(row))).toEqual([]);
});

test('inside a sandbox, flat rows get the same verdicts without it', async () => {
  vi.stubGlobal('setTimeout', runInNewContext('() => {}'));
  vi.resetModules();
  const sandboxed = await import('../../src/index');
  vi.unstubAllGlobals();
  given.length = 0;
  const verdicts = [];
  const property = fc.property(
    recipes,
    fc.constantFrom('flat', 'flat with an id'),
    fc.boolean(),
    (rest, shape, partial) => {
      const recipe = { ...rest, shape, matchers: false };
      const [actual, expected] = [makeList(recipe).reverse(), makeExpected(recipe, { partial })];
      verdicts.push(sandboxed.unorderedEqual(actual, expected));
      expect(verdicts.at(-1)).toBe(referenceEqual(actual, expected));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
  expect(new Set(verdicts).size).toBe(2);
  expect(given).toEqual([]);
});
