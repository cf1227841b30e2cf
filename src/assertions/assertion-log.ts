import { AsyncLocalStorage } from '#dependencies';

interface OpenLogs {
  readonly storage: InstanceType<typeof AsyncLocalStorage<AssertionLog>> | undefined;
  /** For a browser, which has no async context. It follows a check only up to its first `await`. */
  running?: AssertionLog | undefined;
  count: number;
}

/** They are kept on the global object, so that the ESM and CJS builds share them. */
const KEY = Symbol.for('orderless.assertionLogs.1');
const globals: typeof globalThis & { [KEY]?: OpenLogs | undefined } = globalThis;

/** Tells the attempt in whose async context we are, if any, that it ran an assertion. */
export function noteAssertion(): void {
  const log = globals[KEY]?.storage?.getStore() ?? globals[KEY]?.running;
  if (log) log.hasAsserted = true;
}

/** Records whether one attempt of a check ran an assertion. */
export class AssertionLog {
  hasAsserted = false;

  /** Runs `work` in an async context of its own. Call `close` once that has finished. */
  record<T>(work: () => T): T {
    globals[KEY] ??= { storage: AsyncLocalStorage && new AsyncLocalStorage(), count: 0 };
    const open = globals[KEY];
    open.count++;
    if (open.storage) return open.storage.run(this, work);
    const outer = open.running;
    open.running = this;
    try {
      return work();
    } finally {
      open.running = outer;
    }
  }

  close(): void {
    const open = globals[KEY];
    if (!open || --open.count > 0) return;
    // Before Node 24, a storage slows every promise in the process until it is disabled.
    open.storage?.disable();
    globals[KEY] = undefined;
  }
}
