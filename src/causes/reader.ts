// The contract of every format and carrier. A reader looks at one value and answers; `read.ts` does the walking.
import type { Properties } from '../kinds';
import type { CauseList, RawCause } from './cause';

/** What is known of a value from where it was found. */
export interface Place {
  /** How a message names it: `error.response.data`. In a `Lead`, only the last steps: `.response.data`. */
  readonly at: string;
  /** A `failure` must have causes, and an `outcome` must be readable. `data` is a success unless it proves otherwise. */
  readonly holds: 'failure' | 'outcome' | 'data' | 'anything';
  /** The status of the HTTP response that it came in. */
  readonly status?: number | undefined;
  /** Text that was thrown is its own message. */
  readonly wasThrown?: boolean;
}

/** A value to read next. A fallback is read only if nothing before it had causes. */
export type Lead = Place & { readonly value: unknown; readonly isFallback?: boolean };

/** What the value was recognised as, and what to pass in its place. */
export type Refusal = { readonly refuse: string; readonly advice: string };

export type Answer =
  | CauseList
  | 'success'
  // The `wrapper` is counted only if the leads have no causes. A guess that leads to none is as good as declining.
  | { readonly follow: readonly Lead[]; readonly wrapper?: RawCause; readonly isGuess?: boolean }
  | Refusal;

/** Gives `undefined` to decline. `peek` tries the formats on another value. */
export type Reader<T = Properties> = (source: T, place: Place, peek: Peek) => Answer | undefined;
export type Peek = (value: Properties) => CauseList[];
