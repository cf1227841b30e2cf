import { AsyncLocalStorage } from 'node:async_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { runInNewContext } from 'node:vm';
import { registerDecorator, validate } from 'class-validator';
import { expect, onTestFinished, test, vi } from 'vitest';
import * as yup from 'yup';
import { z } from 'zod';
import '../../src/assertions/adapters/vitest';
import { UsageError } from '../../src/assertions/index';
import { reorderCalls } from '../../src/reorder';
import { setOrder, whilePaused } from './support/reordering';

const instant = async (value) => value;

/** The order in which the work on each item ends. */
async function arrivals(work, items = [1, 2, 3]) {
  const seen = [];
  await Promise.all(items.map(async (item) => seen.push(await work(item))));
  return seen.join('');
}

test('calls start in order, and settle last first', async () => {
  const started = [];
  const slow = reorderCalls((item) => {
    started.push(item);
    return sleep(item * 3, item);
  });
  const ended = arrivals(slow);
  expect(started).toEqual([1, 2, 3]);
  expect(await ended).toBe('321');
});

test('a batch takes in the calls of all wrapped functions', async () => {
  expect(await arrivals((item) => reorderCalls(instant)(item))).toBe('321');
});

test.each([2, 3, 4])('%i steps do not cancel out', async (steps) => {
  for (const fn of [instant, (item) => sleep(2, item)]) {
    const step = reorderCalls(fn);
    const chain = async (item) => {
      for (let left = steps; left > 0; left--) await step(item);
      return item;
    };
    expect(await arrivals(chain)).toBe('321');
  }
});

test('calls that follow from one result are reversed among themselves', async () => {
  const step = reorderCalls(instant);
  expect(await arrivals(async (item) => arrivals(step, [`${await step(item)}a`, `${item}b`]), [1, 2])).toBe('2b2a1b1a');
});

test("each result's continuation runs before the next is handed back, and all before any timer", async () => {
  const step = reorderCalls(instant);
  const events = [];
  setImmediate(() => events.push('timer'));
  await arrivals(async (item) => {
    await step();
    for (let ticks = item * 20; ticks > 0; ticks--) await null;
    events.push(item);
  });
  expect(events).toEqual([3, 2, 1]);
});

test('a call alone in its batch is not held', async () => {
  const step = reorderCalls(instant);
  const fewTicks = async () => {
    for (let ticks = 0; ticks < 4; ticks++) await null;
    return 'held';
  };
  // The last batch of the test before may still be handing back.
  await sleep(0);
  for (const round of [1, 2, 3]) expect(await Promise.race([step(round), fewTicks()])).toBe(round);
});

test('each call has its own this, context and error', async () => {
  const context = new AsyncLocalStorage();
  const account = {
    name: 'ann',
    read: reorderCalls(async function (item) {
      if (item === 2) throw new Error('two');
      return `${this.name}${context.getStore()}`;
    }),
  };
  const work = (item) =>
    context.run(item, async () => `${await account.read(item).catch(({ message }) => message)}:${context.getStore()} `);
  expect(await arrivals(work)).toBe('ann3:3 two:2 ann1:1 ');
});

test('recursion does not wait for itself', async () => {
  const depth = reorderCalls(async (left) => (left === 0 ? 0 : 1 + (await depth(left - 1))));
  expect(await Promise.race([Promise.all([depth(20), depth(5)]), sleep(0, 'waited')])).toEqual([20, 5]);
});

test('a batch gives up once, on real time that fake timers do not see', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const step = reorderCalls(instant);
  const never = reorderCalls(() => new Promise(() => {}));
  const ended = arrivals(step);
  never();
  await sleep(1);
  expect(vi.getTimerCount()).toBe(0);
  expect(await ended).toBe('321');
});

test('a pool of one waits once for the whole batch', async () => {
  let last = Promise.resolve();
  const acquire = reorderCalls(() => {
    const free = last;
    const gate = {};
    last = new Promise((resolve) => Object.assign(gate, { resolve }));
    return free.then(() => gate.resolve);
  });
  let hasTimerFired = false;
  const seen = await arrivals(async (item) => {
    const release = await acquire();
    if (item === 1)
      setImmediate(() => {
        hasTimerFired = true;
      });
    release();
    return hasTimerFired ? 'late' : item;
  });
  expect(seen).toBe('123');
});

test('what is no plain promise passes through, and holds up no other call', async () => {
  class Lazy extends Promise {}
  // biome-ignore lint/suspicious/noThenProperty: it stands for a query builder
  const builder = { then: () => expect.unreachable(), [Symbol.toStringTag]: 'Promise' };
  const values = [1, undefined, builder, Lazy.resolve(), Object.assign(Promise.resolve(), { cancel() {} })];
  const ended = arrivals(reorderCalls(instant));
  for (const value of values) expect(reorderCalls(() => value)()).toBe(value);
  expect(reorderCalls(() => expect.unreachable('at once'))).toThrow('at once');
  expect(await Promise.race([ended, sleep(0, 'waited')])).toBe('321');
});

test('a promise from another realm is a promise', async () => {
  expect(await arrivals(reorderCalls(runInNewContext('async (item) => item')))).toBe('321');
});

test('a mock is still a mock, and stays wrapped', async () => {
  const mock = reorderCalls(vi.fn()).mockImplementation(instant);
  expect(await arrivals(mock)).toBe('321');
  expect(vi.isMockFunction(mock)).toBe(true);
  expect(mock).toHaveBeenNthCalledWith(1, 1);
  mock.mockReset().mockResolvedValueOnce('a').mockResolvedValue('b');
  expect(await arrivals(mock)).toBe('bba');
});

test('a pause, off and a seed apply', async () => {
  const items = [1, 2, 3, 4, 5, 6];
  expect(await whilePaused(() => arrivals(reorderCalls(instant)))).toBe('123');
  setOrder('off');
  expect(await arrivals(reorderCalls(instant))).toBe('123');
  setOrder('7');
  const step = reorderCalls(instant);
  const shuffled = await arrivals(step, items);
  expect(['123456', '654321']).not.toContain(shuffled);
  expect(await arrivals(async (item) => step(await step(item)), items)).toBe(shuffled);
});

test('anything but a function is refused', () => {
  expect(() => reorderCalls(instant())).toThrow(
    new UsageError(
      'reorderCalls takes a function. Received a promise. Write reorderCalls(load), not reorderCalls(load()).',
    ),
  );
});

test("with zod's async rules, an assertion on issues[0] goes red, and one on the cause stays green", async () => {
  const errorWith = async (isTaken) => {
    const free = z.string().refine(async (text) => !(await isTaken(text)), 'is taken');
    return (await z.object({ name: free, email: free }).safeParseAsync({ name: 'ann', email: 'ann@example.com' }))
      .error;
  };
  const byIndex = (error) => () => expect(error.issues[0].path).toEqual(['name']);
  const isTaken = async () => true;
  const [usual, reordered] = [await errorWith(isTaken), await errorWith(reorderCalls(isTaken))];
  expect(byIndex(usual)).not.toThrow();
  expect(byIndex(reordered)).toThrow(/email/);
  for (const error of [usual, reordered]) expect(error).toContainCause('name');
});

test("yup's async rules on one field report in another order, and the causes stay the same", async () => {
  const errorWith = (passes) =>
    yup
      .object({ name: yup.string().test('free', 'is taken', passes).test('polite', 'is rude', passes) })
      .validate({ name: 'ann' }, { abortEarly: false })
      .catch((error) => error);
  const passes = async () => false;
  const [usual, reordered] = [await errorWith(passes), await errorWith(reorderCalls(passes))];
  expect([usual.errors[0], reordered.errors[0]]).toEqual(['is taken', 'is rude']);
  for (const error of [usual, reordered]) expect(error).toContainCause({ field: 'name', message: 'is taken' });
});

test("so do class-validator's", async () => {
  function errorsWith(passes) {
    class User {}
    for (const name of ['isFree', 'isPolite']) {
      registerDecorator({ name, target: User, propertyName: 'name', async: true, validator: { validate: passes } });
    }
    return validate(Object.assign(new User(), { name: 'ann' }));
  }
  const passes = async () => false;
  const [usual, reordered] = [await errorsWith(passes), await errorsWith(reorderCalls(passes))];
  expect([usual, reordered].map(([{ constraints }]) => Object.keys(constraints)[0])).toEqual(['isFree', 'isPolite']);
  for (const errors of [usual, reordered]) expect(errors).toContainCause({ field: 'name', code: 'isFree' });
});
