// Test files that are run alike in Vitest and in Jest. They expect the four functions, and `mocks` for `vi` or `jest`.

export const CALLS_SUITE = `
const arrivals = async (work) => {
  const seen = [];
  await Promise.all([1, 2, 3].map(async (item) => seen.push(await work(item))));
  return seen.join('');
};
beforeEach(() => void mocks.useFakeTimers());

test('instant calls need no timer, and a mock stays one', async () => {
  const mock = reorderCalls(mocks.fn()).mockImplementation(async (item) => item);
  expect(await arrivals(mock)).toBe('321');
  expect(mock).toHaveBeenCalledTimes(3);
});
test('calls that wait for fake timers are reversed', async () => {
  const ended = arrivals(reorderCalls((item) => new Promise((resolve) => setTimeout(resolve, item * 1000, item))));
  await mocks.advanceTimersByTimeAsync(3000);
  expect(await ended).toBe('321');
});
test('a batch gives up in real time', async () => {
  const ended = arrivals(reorderCalls(async (item) => item));
  reorderCalls(() => new Promise(() => {}))();
  expect(await ended).toBe('321');
  expect(mocks.getTimerCount()).toBe(0);
});`;

/** Each failing test reorders things whose names start with its own. */
export const NOTES_SUITE = `
const isOn = () => reordered([1, 2], 'probe')[0] === 2;

test('passes', () => expect(reordered([1, 2], 'passes-list')).toEqual([2, 1]));
test('plain', () => expect(1).toBe(2));
test('list', () => expect(reordered([1, 2], 'list-pods')).toEqual([1, 2]));
test('many', () => {
  for (const name of '1234567') reordered([1, 2], 'many-' + name);
  reordered([1, 2], 'many-1');
  throw new Error('wrong');
});
test('calls', async () => {
  const locate = reorderCalls(mocks.fn(async (item) => item), 'calls-locate');
  await reorderCalls(async () => {}, 'calls-alone')();
  expect(await Promise.race([1, 2].map(locate))).toBe(1);
});
test('asserted', () => assert.deepStrictEqual(reordered([1, 2], 'asserted-list'), [1, 2]));
test('thrown', () => {
  reordered([1, 2], 'thrown-list');
  throw 'text';
});
test('late', () => new Promise(() => reordered([1, 2], 'late-list')), 20);
describe('suite', () => {
  beforeAll(() => void reordered([1, 2], 'inside-list'));
  test('passes too', () => {});
  test('inside', () => expect(1).toBe(2));
});
test('outside', () => expect(1).toBe(2));
test('pauses', () => {
  pauseReordering();
  expect(isOn()).toBe(false);
});
test('is on again', () => expect(isOn()).toBe(true));
describe('paused to the end of the file', () => {
  beforeAll(() => void pauseReordering());
  test('is off', () => expect(isOn()).toBe(false));
  test('is still off', () => expect(isOn()).toBe(false));
});`;

const NAMES = '{ pauseReordering, reorderCalls, reordered, reorderRows }';
export const PRELUDES = {
  vitest: `import ${NAMES} from 'orderless/reorder/vitest'; import assert from 'node:assert'; import { beforeAll, beforeEach, describe, expect, test, vi as mocks } from 'vitest';`,
  jest: `const ${NAMES} = require('orderless/reorder/jest'); const assert = require('node:assert'); const mocks = jest;`,
};
