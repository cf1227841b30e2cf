import type { Scheduler } from './calls/scheduler';
import type { TestLog } from './runners/test-log';

export interface State {
  /** One entry for each pause that has not ended. */
  readonly pauses: Set<object>;
  /** Set by a runner's entry. Without one, nothing is recorded. */
  log?: TestLog;
  scheduler?: Scheduler;
}

const KEY = Symbol.for('orderless.reorder.state.1');
const globals = globalThis as { [KEY]?: State };
globals[KEY] ??= { pauses: new Set() };

/**
 * Shared by every copy of this module in a test file: the ESM and CommonJS builds, and those after
 * `jest.resetModules()`.
 */
export const state: State = globals[KEY];

export function isPaused(): boolean {
  return state.pauses.size > 0;
}
