// The contract of every format and carrier. A reader looks at one value and answers; `read.ts` does the walking.

import type { Properties } from '../../../shared/kinds';
import type { CauseList } from '../cause';

/** What is known of a value from where it was found. */
export interface Place {
  /** How a message names it: `error.response.data`. In a `Lead`, only the last steps: `.response.data`. */
  readonly at: string;
  /**
   * A `failure` must have causes, and an `outcome` must be readable. The `data` of an HTTP success, and what a function
   * `returned`, are successes unless they prove otherwise.
   */
  readonly holds: 'failure' | 'outcome' | 'data' | 'returned' | 'anything';
  /** The status of the HTTP response that it came in. */
  readonly status?: number | undefined;
  /** The status that the failure around it gives itself, as in `{ statusCode: 404, error }`. */
  readonly outerStatus?: number | undefined;
  /** Whether something around it says that it failed, as `success: false` does. */
  readonly isInFailure?: boolean | undefined;
  /**
   * What a map such as `{ name: ['text'] }` is here. Under a key such as `fieldErrors` it is `errors`. The table in
   * `fallback/map-table.ts` decides the others: a failed `body`, its `error`, and a `map` under a key such as `details`.
   */
  readonly role?: 'errors' | 'body' | 'error' | 'map' | undefined;
  /** For what is not known to be a failure: how many levels of its properties are still searched for causes. */
  readonly levelsLeft?: number | undefined;
  /** Text that was thrown is its own message. */
  readonly wasThrown?: boolean | undefined;
  /** The functions from addCauseFormat that gave this value. They are not asked about it again. */
  readonly givenBy?: readonly unknown[] | undefined;
}

/** A value to read next. */
export type Lead = Place & { readonly value: unknown };

export type Follow = (lead: Lead) => CauseList[];

/** What the value was recognised as, and what to pass in its place. */
export type Refusal = { readonly refuse: string; readonly advice: string };

/** A `summary` is what the carrier says by itself, such as an Error's message. */
type Leads = { readonly follow: readonly Lead[]; readonly summary?: CauseList };

/** What an answer leaves to the fallback, which looks for further causes. */
export interface Remainder {
  /** The keys that hold nothing more, beside those that the answer's `at` names. */
  readonly covers?: readonly string[] | 'all' | undefined;
  /** Anyone may have written the object, so its other keys may hold anything. Those of a library's object do not. */
  readonly isHandMade?: boolean | undefined;
}

/** Lists that already have their whole `at`. */
type Lists = { readonly lists: readonly CauseList[] };

export type Answer = 'success' | ((CauseList | Lists | Leads | Refusal) & Remainder);

/** What came of a reader's answer. With no lists and no summary, it is a success. */
export interface Reading {
  readonly lists: readonly CauseList[];
  readonly summary?: CauseList | undefined;
  readonly covers: readonly string[] | 'all';
  readonly isHandMade: boolean;
  /** It only carries a failure, as an HTTP client's error does. Its own code and message are not the failure's. */
  readonly isCarrier: boolean;
}

/** Gives `undefined` to decline. `peek` tries the formats on another value. */
export type Reader<T = Properties> = (source: T, place: Place, peek: Peek) => Answer | undefined;
export type Peek = (value: Properties) => CauseList[];

/** A success that is certain. Unlike with `'success'`, no other key is searched and no other reader is asked. */
export const NOTHING_FAILED: Answer = { follow: [], covers: 'all' };

export function failureAt(at: string, value: unknown, covers?: 'all'): Answer {
  return { follow: [{ at, value, holds: 'failure' }], covers };
}

export const thrownAt = (at: string, value: unknown): Lead => ({ at, value, holds: 'failure', wasThrown: true });
