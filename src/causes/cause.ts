import { printPath } from '../paths/print-path';
import type { Segment } from '../paths/segment';

/**
 * One thing that is wrong, in the same shape whichever library reported it.
 *
 * @example
 * const fields = causesOf(error).map((cause: Cause) => cause.field);
 */
export interface Cause {
  /** The printed path, which can be pasted into a test. `''` is the root, and `undefined` is no field at all. */
  readonly field: string | undefined;
  /** The segments of `field`. Indexes are numbers. */
  readonly path: readonly Segment[] | undefined;
  /** The library's own code, untranslated. */
  readonly code: string | number | undefined;
  readonly message: string | undefined;
  /** The rejected value, where the library reports it. */
  readonly value: unknown;
  /** The library's own entry. It is not enumerable, so it stays out of snapshots. */
  readonly raw: unknown;
}

/** A cause as a reader finds it. */
export interface RawCause {
  readonly path?: readonly Segment[] | undefined;
  readonly code?: unknown;
  readonly message?: unknown;
  readonly value?: unknown;
  readonly raw: unknown;
  /** A wrapper, or a branch of a union: it can be found, but is not counted. */
  readonly isUncounted?: boolean | undefined;
}

export type Facet = 'field' | 'code';

export interface CauseList {
  /** The format, as a failure message names it. */
  readonly format: string;
  /** Where the list is, from the value that was read: `.details.causes`. */
  readonly at: string;
  readonly causes: readonly RawCause[];
  /** What this list cannot say. Asking for it is a misuse, since no cause could ever fit. */
  readonly lacks?: readonly Facet[] | undefined;
  /** Some entry may name its field in a way that the reader does not know, so no field can be called absent. */
  readonly hidesFields?: boolean | undefined;
  /** Entries that anyone may add to, and so may hold a list of their own. */
  readonly openEntries?: readonly RawCause[] | undefined;
  /** One message for the whole failure. It is counted only if nothing more exact is found. */
  readonly isSummary?: boolean | undefined;
  /** A hint for when the validator seems to have stopped before it found everything. */
  readonly stoppedEarly?: string | undefined;
  /** Why a part of the failure could not be read. */
  readonly unread?: string | undefined;
  /** What was taken for data, but could be causes. These are neither counted nor found, and cannot be called absent. */
  readonly possible?: readonly RawCause[] | undefined;
}

export function hasCauses({ causes }: CauseList): boolean {
  return causes.some((cause) => !cause.isUncounted);
}

export function hasFields({ causes }: CauseList): boolean {
  return causes.some(({ path, isUncounted }) => path !== undefined && !isUncounted);
}

export function uncounted(list: CauseList): CauseList {
  return { ...list, causes: list.causes.map((cause) => ({ ...cause, isUncounted: true })) };
}

export function toCause({ path, code, message, value, raw }: RawCause): Cause {
  const cause = {
    field: path && printPath(path),
    path,
    code: typeof code === 'string' || typeof code === 'number' ? code : undefined,
    message: typeof message === 'string' ? message : undefined,
    value,
  };
  return Object.defineProperty(cause, 'raw', { value: raw }) as Cause;
}
