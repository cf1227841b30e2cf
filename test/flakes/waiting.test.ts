import { getEventListeners } from 'node:events';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { assertUnorderedEqual, consistently, eventually, MismatchError, UsageError } from '../../src/index';

const never = () => new Promise(() => {});
const failureOf = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error,
  );

afterEach(() => vi.useRealTimers());

describe('eventually', () => {
  test('retries a check that throws or returns false, and resolves with its result', async () => {
    const results = [() => JSON.parse(''), () => false, async () => 7];
    expect(await eventually(() => results.shift()(), { interval: 1 })).toBe(7);
  });

  test('shows the last failure and the number of attempts, and points at the caller', async () => {
    const error = await failureOf(
      eventually(() => assertUnorderedEqual([1, 2], [1]), { timeout: 20, interval: 60_000 }),
    );
    expect(error.message).toBe(`eventually(check)

Timed out after 20 ms and 1 attempt.

Last failure:
  assertUnorderedEqual(received, expected)

  1 of 1 expected item matched. Received 2 items.

  Unexpected (1):
    2`);
    expect([error, error.cause]).toEqual([expect.any(MismatchError), expect.any(MismatchError)]);
    expect(error.stack.split('\n').find((line) => line.startsWith('    at '))).toContain('waiting.test.ts');
  });

  test('shows the errors inside the last one, and keeps the last that was thrown as its cause', async () => {
    const fault = new TypeError('fetch failed', { cause: new AggregateError([new Error('refused')]) });
    await expect(eventually(() => Promise.reject(fault), { timeout: 0 })).rejects.toThrow(
      /fetch failed[\s\S]*Caused by: refused/,
    );
    let attempts = 0;
    const error = await failureOf(
      eventually(() => (attempts++ ? false : Promise.reject(fault)), { timeout: 50, interval: 1 }),
    );
    expect(error.cause).toBe(fault);
  });

  test('waits for what a look-up finds, and resolves with it', async () => {
    const jobs = [];
    setTimeout(() => jobs.push({ done: true }), 20);
    expect(await eventually(() => jobs.find(({ done }) => done), { interval: 1 })).toBe(jobs[0]);
  });

  test.each([
    [undefined, 'undefined'],
    [null, 'null'],
    [0, '0'],
    [0n, '0n'],
    ['', '""'],
    [Number.NaN, 'NaN'],
  ])('says that a predicate returned %s, and what to write if that was meant', async (value, printed) => {
    const { message } = await failureOf(eventually(() => value, { timeout: 0 }));
    expect(message).toContain(`Last failure:
  The check returned ${printed}.
  It shows no expect or assert, so that is a "no". If it is a success, return nothing: async () => { await …; }`);
  });

  test('fails a check that asserts and then returns false', async () => {
    await expect(
      eventually(
        () => {
          expect(1).toBe(1);
          return false;
        },
        { timeout: 0 },
      ),
    ).rejects.toThrow('returned false');
  });

  test('times out on an attempt that hangs', async () => {
    await expect(eventually(never, { timeout: 10 })).rejects.toThrow('The last attempt had not finished.');
  });
});

describe('consistently', () => {
  test('checks once more at the end, however long the interval', async () => {
    let attempts = 0;
    await consistently(() => ++attempts, { duration: 10, interval: 60_000 });
    expect(attempts).toBe(2);
  });

  test('looks again after a slow attempt that began before the end', async () => {
    let attempts = 0;
    const slow = () => new Promise((resolve) => setTimeout(resolve, 30, ++attempts === 1));
    await expect(consistently(slow, { duration: 1 })).rejects.toThrow('Attempt 2 failed');
  });

  test('rejects at the first failure', async () => {
    let attempts = 0;
    const error = await failureOf(
      consistently(() => expect(++attempts).toBeLessThan(3), { duration: 60_000, interval: 1 }),
    );
    expect(error.message).toContain('had to keep passing for 60,000 ms. Attempt 3 failed.');
    expect([attempts, error.cause.name]).toEqual([3, 'AssertionError']);
  });

  test('rejects once a look-up finds nothing', async () => {
    const jobs = ['a', 'b'];
    await expect(consistently(() => jobs.pop(), { interval: 1, duration: 60_000 })).rejects.toThrow(
      /Attempt 3 failed[\s\S]*returned undefined/,
    );
  });

  test('waits for an attempt that is under way at the end, but not for ever', async () => {
    const failsLate = () => new Promise((resolve) => setTimeout(resolve, 30, false));
    await expect(consistently(failsLate, { duration: 1 })).rejects.toThrow('Attempt 1 failed');
    await expect(consistently(never, { duration: 1 })).rejects.toThrow('had not finished');
  });
});

describe.each([
  ['eventually', eventually, 'timeout', false],
  ['consistently', consistently, 'duration', true],
])('%s', (_, wait, span, keepsGoing) => {
  test('keeps real time under fake timers, and sets none of them', async () => {
    vi.useFakeTimers();
    let attempts = 0;
    await wait(() => (++attempts < 3 ? keepsGoing : true), { [span]: keepsGoing ? 20 : 60_000, interval: 1 });
    expect(attempts).toBeGreaterThan(1);
    expect(vi.getTimerCount()).toBe(0);
  });

  test('stops on a signal, with its reason, and leaves no listener', async () => {
    for (const check of [() => keepsGoing, never]) {
      const controller = new AbortController();
      const waiting = wait(check, { [span]: 60_000, signal: controller.signal });
      controller.abort('stop');
      await expect(waiting).rejects.toBe('stop');
      await expect(wait(expect.unreachable, { signal: controller.signal })).rejects.toBe('stop');
      expect(getEventListeners(controller.signal, 'abort')).toEqual([]);
    }
  });

  test.each([
    [Promise.resolve()],
    [() => true, { [span]: -1 }],
    [() => true, { intervall: 1 }],
    [() => true, { signal: {} }],
    [() => true, 500],
  ])('rejects misuse %#', async (check, options) => {
    await expect(wait(check, options)).rejects.toThrow(UsageError);
  });
});
