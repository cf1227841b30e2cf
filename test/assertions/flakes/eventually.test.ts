import { describe, expect, test } from 'vitest';
import { assertUnorderedEqual, eventually, MismatchError } from '../../../src/assertions/index';
import { failureOf, never } from './promises';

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
    expect(error.stack.split('\n').find((line) => line.startsWith('    at '))).toContain('eventually.test.ts');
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
    [[], '[]'],
  ])('says that a check returned %o, and what to write if that was meant', async (value, printed) => {
    const { message } = await failureOf(eventually(() => value, { timeout: 0 }));
    expect(message).toContain(`The check returned ${printed}`);
    expect(message).toContain('return true');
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
