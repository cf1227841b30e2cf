import { blameCaller } from '../../shared/errors';
import { count } from '../../shared/text';
import type { Failure } from './attempt';
import { mismatch, writeFailure } from './failure-report';
import { readWait, type WaitOptions, watch } from './watch';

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
 * Tries `check` until it passes, and resolves with its result. A check passes if it returns a truthy value other than
 * an empty array. It may return `undefined` only if it ran the runner's `expect` or one of our `assert…` functions.
 * After the timeout it rejects with a `MismatchError` that shows the last failure. It keeps real time under fake timers.
 *
 * @example
 * await eventually(async () => assertHasCounts(await listServers(), 'state', { StandingBy: 2 }));
 */
export async function eventually<T>(
  check: () => T,
  options?: EventuallyOptions,
): Promise<Exclude<Awaited<T>, false | null>> {
  const origin = blameCaller(new Error(), eventually);
  const wait = readWait(check, options, 'timeout', 3000);
  let attempts = 0;
  let last: Failure | undefined;
  let lastThrown: Failure | undefined;
  let isHung = false;
  for await (const outcome of watch(wait)) {
    attempts++;
    if (outcome?.passed) return outcome.value as Exclude<Awaited<T>, false | null>;
    isHung = outcome === undefined;
    last = outcome ?? last;
    if (outcome?.threw) lastThrown = outcome;
  }
  throw mismatch('eventually(check)', origin, lastThrown, (page, secrets) => {
    const hung = isHung ? ' The last attempt had not finished.' : '';
    page.line(`Timed out after ${count(wait.span)} ms and ${count(attempts, 'attempt')}.${hung}`);
    if (last) writeFailure(page, 'Last failure:', last, secrets);
  });
}
