import { UsageError } from '../../src/assertions/index';

/** What `run` gives, or 'refused' if it throws a UsageError of our own making and not one that wraps a crash. */
export function orRefusal(run) {
  try {
    return run();
  } catch (error) {
    if (error instanceof UsageError && error.cause === undefined) return 'refused';
    throw error;
  }
}
