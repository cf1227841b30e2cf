import { blameCaller } from '../errors';
import { count } from '../text';
import { attemptOf, type Failure, mismatch, writeFailure } from './attempt';
import { type WaitOptions, Watch } from './watch';

/**
 * How long `eventually` waits.
 *
 * @example
 * await eventually(isReady, { timeout: 30_000, interval: 500 });
 */
export interface EventuallyOptions extends WaitOptions {
  /** Milliseconds until it gives up. The default is 3,000, inside a runner's 5 s limit for a test. */
  readonly timeout?: number | undefined;
}

/**
 * Tries `check` until it passes, and resolves with its result. A check fails if it throws or returns `false`. One that
 * asserts nothing also fails on `null`, `0`, `''`, `NaN`, and the `undefined` of a look-up such as `jobs.find(isDone)`.
 * After the timeout it rejects with a `MismatchError` that shows the last failure. It keeps real time under fake timers.
 *
 * @example
 * await eventually(async () => assertHasCounts(await listServers(), 'state', { StandingBy: 2 }));
 */
export async function eventually<T>(check: () => T, options?: EventuallyOptions): Promise<Exclude<Awaited<T>, false>> {
  const origin = blameCaller(new Error(), eventually);
  const watch = new Watch(check, options, 'timeout', 3000);
  const attempt = attemptOf(check);
  let attempts = 0;
  let last: Failure | undefined;
  let lastThrown: Failure | undefined;
  let isHung = false;
  try {
    while (!watch.isOver) {
      attempts++;
      const outcome = await watch.until(attempt());
      if (outcome?.passed) return outcome.value as Exclude<Awaited<T>, false>;
      isHung = outcome === undefined;
      last = outcome ?? last;
      if (outcome?.threw) lastThrown = outcome;
      if (!watch.isOver) await watch.pause();
    }
  } finally {
    watch.close();
  }
  throw mismatch('eventually(check)', origin, lastThrown, (page) => {
    const hung = isHung ? ' The last attempt had not finished.' : '';
    page.line(`Timed out after ${count(watch.span)} ms and ${count(attempts, 'attempt')}.${hung}`);
    if (last) writeFailure(page, 'Last failure:', last);
  });
}
