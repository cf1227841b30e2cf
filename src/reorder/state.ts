import type { Scheduler } from './calls/scheduler';
import { finder } from './finder';
import type { TestLog } from './runners/test-log';

export interface State {
  /** For rows, unless ORDERLESS_REORDER gives another. */
  readonly seed: number;
  /** One entry for each pause that has not ended. */
  readonly pauses: Set<object>;
  /** How many results of PGlite have been reordered. A client in this process may be talking to one. */
  pgliteMoves: number;
  /** Set by a runner's entry. Without one, nothing is recorded. */
  log?: TestLog;
  /** Set by the entry of a runner that does not always tell when a test file ends. */
  endPastFile?: () => void;
  scheduler?: Scheduler;
}

const KEY = Symbol.for('orderless.reorder.state.2');
const globals = globalThis as { [KEY]?: State };
globals[KEY] ??= { seed: Math.floor(Math.random() * 1e6), pauses: new Set(), pgliteMoves: 0 };

/**
 * Shared by every copy of this module in a test file: the ESM and CommonJS builds, and those after
 * `jest.resetModules()`.
 */
export const state: State = globals[KEY];

export function isPaused(): boolean {
  // The finder's copy of this module is outside Jest's sandbox, and the pauses are inside.
  const current = finder ? (finder.realm() as typeof globals)[KEY] : state;
  current?.endPastFile?.();
  return current !== undefined && current.pauses.size > 0;
}
