import { blameCaller, refusalKindOf, UsageError, withKind } from '../shared/errors';

/** Runs a check, and makes the stack of a `UsageError` start at the caller of `entry`. A nested check keeps its own. */
export function calledFrom<T>(entry: (...args: never[]) => unknown, run: () => T): T {
  try {
    return run();
  } catch (error) {
    if (!(error instanceof UsageError) || refusalKindOf(error) === 'reported') throw error;
    throw blameCaller(withKind(error, 'reported'), entry);
  }
}
