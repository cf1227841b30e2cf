import { expect } from 'vitest';
import { MismatchError, UsageError } from '../../src/assertions/index';

export function thrownBy(run) {
  try {
    run();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown');
}

/** The message of the UsageError that `run` must throw. */
export function misuse(run) {
  const error = thrownBy(run);
  expect(error).toBeInstanceOf(UsageError);
  return error.message;
}

/** The message of the MismatchError that `run` must throw, less its title. */
export function mismatch(run) {
  const error = thrownBy(run);
  expect(error).toBeInstanceOf(MismatchError);
  return error.message.split('\n').slice(2).join('\n');
}
