import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { matchers } from '../../../src/assertions/adapters/matchers';
import { unorderedEqual } from '../../../src/assertions/index';
import { makeExpected, makeList, options, recipes } from '../../support/generate';
import { referenceEqual } from '../../support/reference';

const given = vi.hoisted(() => []);
vi.mock('fast-deep-equal', async (original) => {
  const { default: real } = await original();
  return { default: (a, b) => given.push(a, b) && real(a, b) };
});

const isSafeDate = (value) =>
  value?.constructor === Date &&
  Object.getPrototypeOf(value) === Date.prototype &&
  Reflect.ownKeys(value).length === 0 &&
  !Number.isNaN(+value);
const isSafe = (row) =>
  Object.getPrototypeOf(row) === Object.prototype &&
  Reflect.ownKeys(row).every((key) => typeof key === 'string' && !(key in Object.prototype)) &&
  Object.values(row).every(
    (value) => isSafeDate(value) || (value !== undefined && Object(value) !== value && !Object.is(value, -0)),
  );

test('fast-deep-equal confirms flat rows, and is given nothing that it could get wrong', () => {
  const property = fc.property(recipes, options, (recipe, rules) => {
    unorderedEqual(makeList(recipe).reverse(), makeExpected(recipe, rules), rules);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
  expect(given.length).toBeGreaterThan(1000);
  expect(given.filter((row) => !isSafe(row))).toEqual([]);
});

class Stamp extends Date {}
const TAG = Symbol('tag');
const DATES = [
  ...Array(12).fill((time) => new Date(time)),
  (time) => time,
  (time) => new Date(time).toISOString(),
  () => new Date(Number.NaN),
  (time) => new Stamp(time),
  (time) => Object.defineProperty(new Date(time), 'asymmetricMatch', { value: () => true }),
  (time) => runInNewContext(`new Date(${time})`),
  (time) => Object.assign(new Date(time), { zone: 'UTC' }),
  (time) => Object.assign(new Date(time), { [TAG]: 1 }),
  (time) => Object.defineProperty(new Date(time), 'constructor', { value: Stamp }),
  (time) => Object.defineProperty(new Date(time), 'valueOf', { value: () => time + 1 }),
];

/** Rows with two dates, of which one on each side may be unusual or have another time. A tester turns the shortcut off. */
function expectPlainVerdictsOnDates(library) {
  const odd = fc.record({ at: fc.nat(63), make: fc.constantFrom(...DATES), shift: fc.constantFrom(0, 0, 0, 1) });
  const verdicts = new Set();
  const property = fc.property(
    fc.integer({ min: 1, max: 64 }),
    fc.boolean(),
    odd,
    odd,
    fc.boolean(),
    (length, hasId, a, b, strict) => {
      const rowsWith = ({ make, shift }) =>
        Array.from({ length }, (_, n) => ({
          id: hasId ? n : 0,
          made: new Date(n % 7),
          changed: n === a.at % length ? make(n + shift) : new Date(n),
        }));
      const [actual, expected] = [rowsWith(a).reverse(), rowsWith(b)];
      const plain = matchers.toEqualUnordered.call({ customTesters: [() => undefined] }, actual, expected, { strict });
      verdicts.add(plain.pass);
      expect(library.unorderedEqual(actual, expected, { strict })).toBe(plain.pass);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
  expect(verdicts.size).toBe(2);
}

test('rows with dates get the verdict of the plain path', () => {
  given.length = 0;
  expectPlainVerdictsOnDates({ unorderedEqual });
  expect(given.filter((row) => row.made).length).toBeGreaterThan(1000);
  expect(given.filter((row) => !isSafe(row))).toEqual([]);
});

test('inside a sandbox, flat rows get the same verdicts without it', async () => {
  vi.stubGlobal('setTimeout', runInNewContext('() => {}'));
  vi.resetModules();
  const sandboxed = await import('../../../src/assertions/index');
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
  fc.assert(property, { seed: 1, numRuns: 250 });
  expect(new Set(verdicts).size).toBe(2);
  expectPlainVerdictsOnDates(sandboxed);
  expect(given).toEqual([]);
});
