import { blameCaller, kindOf, UsageError, withKind } from './errors';

/** Points a misuse at the line that called `entry`, unless it came from a check inside a predicate. */
export function calledFrom<T>(entry: (...args: never[]) => unknown, run: () => T): T {
  try {
    return run();
  } catch (error) {
    if (!(error instanceof UsageError) || kindOf(error) === 'reported') throw error;
    throw blameCaller(withKind(error, 'reported'), entry);
  }
}
