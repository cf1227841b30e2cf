// What passes between the command and the processes that it starts. Both are files in the folder of one run, since
// task runners drop the variables that they do not know.
import type { Move, Subject } from '../reorder/reordering';
import type { Trial } from './search/trial';

export const PLAN_FILE = 'plan.json';
/** One line of JSON for each `Event`. Every process appends to it. */
export const EVENTS_FILE = 'events.jsonl';

/** Each is a file in the folder, which gives the preload's export of that name to a runner. */
export const PLUGINS = ['jest', 'jestFilter', 'mocha', 'nodeTest', 'playwright', 'vitest'] as const;
export type Plugin = (typeof PLUGINS)[number];

export interface Plan extends Trial {
  readonly ignore: readonly string[];
  /** Only these test files need to run. */
  readonly files?: readonly string[] | undefined;
  /** The ids whose lines are wanted. */
  readonly traced?: readonly string[] | undefined;
  /** The user sees the runner's output. */
  readonly isReplay?: boolean;
}

export interface FileResult {
  readonly file: string;
  /** A runner may run one file in several projects. */
  readonly project: string;
  /** Whether it failed outside its tests, as in a hook or an import. */
  readonly isBroken: boolean;
  readonly tests: readonly { readonly name: string; readonly state: 'passed' | 'failed' | 'skipped' }[];
}

export interface Place {
  readonly id: string;
  /** Innermost first, each as `/path/users.ts:14`. */
  readonly lines: readonly string[];
  /** The name of the test that was running, or its last part, where the runner tells. */
  readonly test: string | undefined;
}

export type Event =
  | { readonly type: 'runnerFound' | 'runnerStarted' | 'runnerEnded' }
  | ({ readonly type: 'file' } & FileResult)
  | { readonly type: 'reached'; readonly name: string }
  | { readonly type: 'unpatched'; readonly message: string }
  | ({ readonly type: 'moved'; readonly moves: readonly Move[] } & Subject)
  | ({ readonly type: 'leftAlone'; readonly why: string } & Subject)
  | ({ readonly type: 'place' } & Place)
  /** A process was started in a group of its own. */
  | { readonly type: 'group'; readonly pid: number };

export type Emit = (event: Event) => void;
