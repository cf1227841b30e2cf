import { UsageError } from '../errors';
import type { Properties } from '../kinds';

// Taken at import, before a test can fake them. They are looked up again if a runner had faked them even by then.
const loaded = { setTimeout: globalThis.setTimeout, clearTimeout: globalThis.clearTimeout };

/** Jest and Vitest fake timers with a clock that keeps each real function as `_name`. */
function real<Name extends keyof typeof loaded>(name: Name): (typeof loaded)[Name] {
  const found = [loaded[name], globalThis[name]] as unknown as Properties[];
  const original = found.map((timer) => (timer.clock as Properties | undefined)?.[`_${name}`] ?? timer);
  const usable = original.find((timer) => !(timer as Properties)._isMockFunction);
  if (usable) return usable as (typeof loaded)[Name];
  throw new UsageError(
    "Jest's legacy fake timers have hidden the real ones. Call jest.useRealTimers() before waiting.",
  );
}

export interface Timer {
  readonly done: Promise<undefined>;
  cancel(): void;
}

/** A timer on the real clock, whatever a runner has faked. */
export function startTimer(milliseconds: number): Timer {
  const [set, clear] = [real('setTimeout'), real('clearTimeout')];
  let handle: ReturnType<typeof setTimeout>;
  const done = new Promise<undefined>((resolve) => {
    handle = set(() => resolve(undefined), milliseconds);
  });
  return { done, cancel: () => clear(handle) };
}
