import { UsageError } from '../../shared/errors';
import { describeKind, isList, isThenable } from '../../shared/kinds';
import { AssertionLog, noteAssertion } from '../assertion-log';
import { watchRunnerCounts } from './runner-counts';

export interface Failure {
  readonly passed: false;
  readonly threw: boolean;
  readonly error?: unknown;
  /** What the check returned, if it did not throw. */
  readonly value?: unknown;
}

export type Outcome = { readonly passed: true; readonly value: unknown } | Failure;

export function requireCheck(check: unknown): void {
  if (typeof check === 'function') return;
  throw new UsageError(
    `The check must be a function, such as () => expect(…).toBe(…). Received ${describeKind(check)}.`,
  );
}

/** Tries `check` once. The outcome is a promise only if the check gave one. */
export function attempt(check: () => unknown): Outcome | Promise<Outcome> {
  watchRunnerCounts();
  const log = new AssertionLog();

  function returned(value: unknown): Outcome {
    log.close();
    if (!isPass(value, log.hasAsserted)) return { passed: false, threw: false, value };
    // Where this wait is inside another's check, that check has asserted too.
    if (log.hasAsserted) noteAssertion();
    return { passed: true, value };
  }

  function threw(error: unknown): Outcome {
    log.close();
    return { passed: false, threw: true, error };
  }

  let result: unknown;
  try {
    result = log.record(() => {
      const given = check();
      // A query builder or a supertest request starts its work in `then`, which must run in this context too.
      return isThenable(given) ? Promise.resolve(given) : given;
    });
  } catch (error) {
    return threw(error);
  }
  return result instanceof Promise ? result.then(returned, threw) : returned(result);
}

/** A check that asserts gives `undefined` when it passes, but a look-up gives it when it finds nothing. */
function isPass(value: unknown, hasAsserted: boolean): boolean {
  if (value === undefined) return hasAsserted;
  return isList(value) ? value.length > 0 : Boolean(value);
}
