import { AsyncLocalStorage } from '#dependencies';

interface Storage {
  getStore(): AssertionLog | undefined;
  run<T>(log: AssertionLog, work: () => T): T;
  disable(): void;
}

/** For a browser, which has no async context. It follows a check only up to its first `await`. */
function synchronousStorage(): Storage {
  const running: AssertionLog[] = [];
  return {
    getStore: () => running.at(-1),
    run(log, work) {
      running.push(log);
      try {
        return work();
      } finally {
        running.pop();
      }
    },
    disable() {},
  };
}

/** It is kept on the global object, so that the ESM and CJS builds share it. */
const KEY = Symbol.for('orderless.assertionLogs.1');
const globals: typeof globalThis & { [KEY]?: { readonly storage: Storage; open: number } | undefined } = globalThis;

/** Tells the attempt in whose async context we are, if any, that it ran an assertion. */
export function noteAssertion(): void {
  const log = globals[KEY]?.storage.getStore();
  if (log) log.hasAsserted = true;
}

/** Records whether one attempt of a check ran an assertion. */
export class AssertionLog {
  hasAsserted = false;

  /** Runs `work` in an async context of its own. Call `close` once that has finished. */
  record<T>(work: () => T): T {
    globals[KEY] ??= { storage: AsyncLocalStorage ? new AsyncLocalStorage() : synchronousStorage(), open: 0 };
    globals[KEY].open++;
    return globals[KEY].storage.run(this, work);
  }

  close(): void {
    const shared = globals[KEY];
    if (!shared || --shared.open > 0) return;
    // Before Node 24, a storage slows every promise in the process until it is disabled.
    shared.storage.disable();
    globals[KEY] = undefined;
  }
}
