import assert from 'node:assert/strict';
import { expect as chaiExpect } from 'chai';
import { expect, test, vi } from 'vitest';
import { attempt } from '../../../src/assertions/flakes/attempt';
import { containsAll } from '../../../src/assertions/index';

const passes = async (check) => (await attempt(check)).passed;

/** The same result from a check that is synchronous, and from one that is not. */
const verdictsOn = (value, before = () => {}) =>
  Promise.all([passes(() => before() ?? value), passes(() => Promise.resolve().then(() => before() ?? value))]);

const asserts = () => void expect(1).toBe(1);

test.each([[true], [1], ['a'], [{}], [[0]], [new Set()]])('%o passes', async (value) => {
  expect(await verdictsOn(value)).toEqual([true, true]);
});

test.each([[false], [null], [0], [''], [Number.NaN], [[]], [new (class Rows extends Array {})()]])(
  '%o fails, also after an assertion',
  async (value) => {
    expect([await verdictsOn(value), await verdictsOn(value, asserts)].flat()).toEqual([false, false, false, false]);
  },
);

test('undefined passes only after an assertion', async () => {
  expect([await verdictsOn(undefined), await verdictsOn(undefined, asserts)].flat()).toEqual([
    false,
    false,
    true,
    true,
  ]);
});

test('neither a name, nor an assertion that was not reached, nor another library counts', async () => {
  const assertReady = () => {};
  const checks = [
    () => assertReady(),
    () => [].forEach(asserts),
    () => void Promise.resolve().then(asserts),
    () => assert.equal(1, 1),
    () => void chaiExpect(1).to.equal(1),
    () => void containsAll([1], [1]),
    vi.fn().mockResolvedValue(undefined),
  ];
  for (const check of checks) expect(await passes(check), String(check)).toBe(false);
});

test('an attempt that ends leaves those beside it counting', async () => {
  const slow = passes(() => new Promise((resolve) => setTimeout(resolve, 5)).then(asserts));
  expect([await passes(asserts), await passes(() => JSON.parse('')), await slow]).toEqual([true, false, true]);
});
