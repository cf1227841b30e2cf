import { getEventListeners } from 'node:events';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { consistently, eventually, UsageError } from '../../../src/assertions/index';
import { never } from './promises';

afterEach(() => vi.useRealTimers());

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
