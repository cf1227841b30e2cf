/**
 * Thrown when a check is used wrongly or cannot read its input. `.not` never turns it into a pass.
 *
 * @example
 * expect(() => unorderedEqual([], [], { orderd: [] })).toThrow(UsageError);
 */
export class UsageError extends TypeError {}
UsageError.prototype.name = 'UsageError';

/**
 * Thrown by the `assert…` functions, `inEveryOrder`, `eventually` and `consistently`. Its message says what differs.
 *
 * @example
 * expect(() => assertUnorderedEqual([1], [2])).toThrow(MismatchError);
 */
export class MismatchError extends Error {}
MismatchError.prototype.name = 'MismatchError';

const wrongKinds = new WeakSet<object>();

/** A misuse that lies in the received value. An asymmetric matcher answers it with "no match". */
export function wrongKind(message: string): UsageError {
  const error = new UsageError(message);
  wrongKinds.add(error);
  return error;
}

/** Whether `error` came from `wrongKind`. True once only, so an outer check never mistakes it for its own. */
export function claimWrongKind(error: UsageError): boolean {
  return wrongKinds.delete(error);
}

/** Starts the stack at whoever called `entry`, which is where a runner draws its code frame. */
export function blameCaller<E extends object>(error: E, entry: (...args: never[]) => unknown): E {
  Error.captureStackTrace?.(error, entry);
  return error;
}
