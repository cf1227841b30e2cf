// The contract of every format and carrier. A reader looks at one value and answers; `read.ts` does the walking.
import type { Properties } from '../kinds';
import type { CauseList } from './cause';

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
  /** Whether something around it says that it failed, as `success: false` does. */
  readonly isInFailure?: boolean | undefined;
  /** Whether a bare `{ name: ['text'] }` here is errors: `surely` under `fieldErrors`, `likely` as a failed response's body. */
  readonly isErrors?: 'surely' | 'likely' | undefined;
  /** Text that was thrown is its own message. */
  readonly wasThrown?: boolean;
}

/** A value to read next. */
export type Lead = Place & { readonly value: unknown };

export type Follow = (lead: Lead) => CauseList[];

/** What the value was recognised as, and what to pass in its place. */
export type Refusal = { readonly refuse: string; readonly advice: string };

/** A `summary` is what the carrier says by itself, such as an Error's message. */
type Leads = { readonly follow: readonly Lead[]; readonly summary?: CauseList };

/** The driver looks for further causes under every key but those that an answer's `at` names, or that it `covers`. */
export type Covering = { readonly covers?: readonly string[] | 'all' | undefined };

export type Answer = 'success' | ((CauseList | Leads | Refusal) & Covering);

/** Gives `undefined` to decline. `peek` tries the formats on another value. */
export type Reader<T = Properties> = (source: T, place: Place, peek: Peek) => Answer | undefined;
export type Peek = (value: Properties) => CauseList[];
