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

/**
 * - `misuse`: the call is wrong, whatever was received.
 * - `wrong kind`: the fault lies in the received value. An asymmetric matcher answers it with "no match".
 * - `unanswerable`: of this value, a yes and a no would both mislead. Neither an asymmetric matcher nor its negation matches.
 * - `reported`: it has left a check, and points at the user's line. A check around that one only passes it on.
 */
type Kind = 'misuse' | 'wrong kind' | 'unanswerable' | 'reported';

const KIND = Symbol('kind');

export function refusalKindOf(error: UsageError & { readonly [KIND]?: Kind }): Kind {
  return error[KIND] ?? 'misuse';
}

/** The kind is not enumerable, since runners print such properties and send them between workers. */
export function withKind(error: UsageError, kind: Kind): UsageError {
  return Object.defineProperty(error, KIND, { value: kind, configurable: true });
}

export function wrongKind(message: string): UsageError {
  return withKind(new UsageError(message), 'wrong kind');
}

export function unanswerable(message: string): UsageError {
  return withKind(new UsageError(message), 'unanswerable');
}

/** Starts the stack at whoever called `entry`, which is where a runner draws its code frame. */
export function blameCaller<E extends object>(error: E, entry: (...args: never[]) => unknown): E {
  Error.captureStackTrace?.(error, entry);
  return error;
}
