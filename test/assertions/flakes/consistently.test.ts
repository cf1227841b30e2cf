import { describe, expect, test } from 'vitest';
import { consistently } from '../../../src/assertions/index';
import { failureOf, never } from './promises';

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
