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
  /** Its field may be no real one, such as a word for "message", so the real one may be named in its text. */
  readonly isFieldDoubtful?: boolean | undefined;
}

export const FACETS = ['field', 'code'] as const;
export type Facet = (typeof FACETS)[number];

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
  /** The `type` of its entries is no code, as in zod 3, where it is the type of the value. */
  readonly typeIsNoCode?: boolean | undefined;
  /** The format keeps only the first segment of each path, so nothing below a field with a cause can be called absent. */
  readonly cutsPaths?: boolean | undefined;
  /** Its message quotes the caller's source code, so a name in it says nothing of a field. */
  readonly quotesSource?: boolean | undefined;
  /** Entries that anyone may add to, and so may hold a list of their own. */
  readonly openEntries?: readonly RawCause[] | undefined;
  /** The failure itself as one cause. It is counted only if nothing more exact is found. */
  readonly isSummary?: boolean | undefined;
  /** The code and message of the object that holds a list. They are never counted. */
  readonly isEnvelope?: boolean | undefined;
  /** It came from a function given to addCauseFormat, and so needs no other proof. */
  readonly isAdded?: boolean | undefined;
  /** Why a part of the failure could not be read. */
  readonly unread?: string | undefined;
  readonly unclear?: Unclear | undefined;
}

/** A part of a failure whose shape does not tell whether it is causes or data. */
export interface Unclear<Item = RawCause> {
  /** How a message names it: `error.body.details`. */
  readonly name: string;
  /** What it says, if it is causes. */
  readonly causes: readonly Item[];
  /** A yes that rests on it stands: it is `details` at the status 400 or 422. */
  readonly isLikely?: boolean | undefined;
  /** It is text beside bare fields, and as likely to be one of them. No exact check can leave it out. */
  readonly blocksExact?: boolean | undefined;
  /** Some properties can be read as `one map` together, or each as `a map of its own`, but not as both at once. */
  readonly readAs?: 'one map' | 'a map of its own' | undefined;
  /** Objects in it of no known shape, which may name any field. */
  readonly unknownShape?: unknown;
  /** The `raw` of the summary that is no longer counted if this part is. */
  readonly replaces?: unknown;
}

export function hasCauses({ causes }: CauseList): boolean {
  return causes.some((cause) => !cause.isUncounted);
}

export function hasFields({ causes }: CauseList): boolean {
  return causes.some(({ path, isUncounted }) => path !== undefined && !isUncounted);
}

export function uncountIf(causes: readonly RawCause[], test: (cause: RawCause) => boolean): RawCause[] {
  return causes.map((cause) => (test(cause) ? { ...cause, isUncounted: true } : cause));
}

export const uncounted = (list: CauseList): CauseList => ({ ...list, causes: uncountIf(list.causes, () => true) });
