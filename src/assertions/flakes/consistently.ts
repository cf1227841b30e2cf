import { blameCaller } from '../../shared/errors';
import { count } from '../../shared/text';
import { mismatch, writeFailure } from './failure-report';
import { readWait, type WaitOptions, watch } from './watch';

/**
 * How long `consistently` watches.
 *
 * @example
 * await consistently(isReady, { duration: 2_000, interval: 100 });
 */
export interface ConsistentlyOptions extends WaitOptions {
  /** Milliseconds for which the check must keep passing. The default is 500. */
  readonly duration?: number | undefined;
}

/** An attempt that is still running at the end may fail, so it gets at least this long to finish. */
const LEAST_GRACE = 1000;

/**
 * Tries `check` again and again for a while, and once more at the end. It rejects with a `MismatchError` the first time
 * that `check` fails, by the rules of `eventually`. It keeps real time under fake timers. Past the end, an attempt
 * has `duration` to finish, and at least a second.
 *
 * @example
 * await consistently(async () => (await readMember()).paused === true, { duration: 1_000 });
 */
export async function consistently(check: () => unknown, options?: ConsistentlyOptions): Promise<void> {
  const origin = blameCaller(new Error(), consistently);
  const wait = readWait(check, options, 'duration', 500);
  const grace = Math.max(wait.span, LEAST_GRACE);
  let attempts = 0;
  for await (const outcome of watch(wait, grace)) {
    attempts++;
    if (outcome?.passed) continue;
    throw mismatch('consistently(check)', origin, outcome, (page, secrets) => {
      const what = outcome ? 'failed' : `had not finished ${count(grace)} ms after the end`;
      page.line(`The check had to keep passing for ${count(wait.span)} ms. Attempt ${count(attempts)} ${what}.`);
      if (outcome) writeFailure(page, 'Failure:', outcome, secrets);
    });
  }
}
