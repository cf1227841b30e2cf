/// <reference lib="es2024.sharedmemory" />
import type { Properties } from './kinds';

export interface Timer {
  readonly done: Promise<undefined>;
  /** After this, `done` never resolves. */
  cancel(): void;
}

/** Jest, Vitest and sinon fake timers with a clock that keeps each real function as `_name`. */
function unfaked<Name extends 'setTimeout' | 'clearTimeout'>(name: Name): (typeof globalThis)[Name] {
  const { clock } = globalThis[name] as { clock?: Properties };
  return (clock?.[`_${name}`] ?? globalThis[name]) as (typeof globalThis)[Name];
}

// Taken at import, so that a test which fakes them later changes nothing.
const [set, clear] = [unfaked('setTimeout'), unfaked('clearTimeout')];

/**
 * Jest's legacy fake timers and node:test's mock timers leave no way back to the real function. The first are mock
 * functions, and the second are bound private methods.
 */
const wasFakedAtImport = '_isMockFunction' in set || set.name.startsWith('bound #');

/** A timer on the real clock, whatever a runner has faked. It keeps the process alive until it is done or cancelled. */
export function startTimer(milliseconds: number): Timer {
  // Most web pages have no shared memory. A mock there is a spy, which calls the real function.
  const start = wasFakedAtImport && typeof SharedArrayBuffer === 'function' ? waitOnMemory : waitOnTimeout;
  let cancel!: () => void;
  const done = new Promise<undefined>((resolve) => {
    cancel = start(milliseconds, () => resolve(undefined));
  });
  return { done, cancel };
}

function waitOnTimeout(milliseconds: number, finish: () => void): () => void {
  const handle = set(finish, milliseconds);
  return () => clear(handle);
}

/** Uses the timeout of `Atomics.waitAsync`, which no runner fakes. */
function waitOnMemory(milliseconds: number, finish: () => void): () => void {
  const cell = new Int32Array(new SharedArrayBuffer(4));
  // Such a wait does not keep Node alive, but a port with a listener does. Jest's jsdom has no ports, and needs none.
  const port = globalThis.MessageChannel && new MessageChannel().port1;
  port?.addEventListener('message', () => {});
  // A timeout of 0 would end at once, and a loop of such waits would keep other timers and I/O from running.
  Promise.resolve(Atomics.waitAsync(cell, 0, 0, Math.max(milliseconds, 1)).value).then(() => {
    port?.close();
    if (cell[0] === 0) finish();
  });
  return () => {
    cell[0] = 1;
    Atomics.notify(cell, 0);
  };
}
