import { readMilliseconds, readOptions, readSignal } from '../../shared/options';
import { startTimer, type Timer } from '../../shared/timer';
import { attempt, type Outcome, requireCheck } from './attempt';

/** What `eventually` and `consistently` share. */
export interface WaitOptions {
  /** Milliseconds between the end of one attempt and the start of the next. The default is 50. */
  readonly interval?: number | undefined;
  /** Ends the wait early, rejecting with the signal's reason. */
  readonly signal?: { readonly aborted: boolean; readonly reason?: unknown } | undefined;
}

/** Validates a wait's arguments. `span` is its length in milliseconds of real time. */
export function readWait(check: () => unknown, given: unknown, spanName: string, defaultSpan: number) {
  requireCheck(check);
  const options = readOptions(given, [spanName, 'interval', 'signal']);
  const span = readMilliseconds(options, spanName, defaultSpan);
  return { check, span, interval: readMilliseconds(options, 'interval', 50), signal: readSignal(options) };
}

/**
 * The outcome of each attempt during a wait, or `undefined` for one that is still running `grace` milliseconds after
 * the end. With a `grace`, there is one more attempt at the end.
 */
export async function* watch(wait: ReturnType<typeof readWait>, grace = 0): AsyncGenerator<Outcome | undefined> {
  const { check, span, interval, signal } = wait;
  if (signal?.aborted) throw signal.reason;
  const end = startTimer(span);
  let isOver = false;
  let onEndOrAbort: (() => void) | undefined;
  const notify = (): void => onEndOrAbort?.();
  signal?.addEventListener('abort', notify);
  end.done.then(() => {
    isOver = true;
    notify();
  });

  /** The result of `work`, or `undefined` if it is still pending so long after the end. */
  function until<T>(work: T | Promise<T>, milliseconds: number): Promise<T | undefined> {
    let timer: Timer | undefined;
    return new Promise<T | undefined>((resolve, reject) => {
      onEndOrAbort = () => {
        if (signal?.aborted) return reject(signal.reason);
        timer = isOver ? startTimer(milliseconds) : undefined;
        timer?.done.then(resolve);
      };
      notify();
      Promise.resolve(work).then(resolve, reject);
    }).finally(() => {
      onEndOrAbort = undefined;
      timer?.cancel();
    });
  }

  try {
    while (!isOver) {
      yield await until(attempt(check), grace);
      const pause = isOver ? undefined : startTimer(interval);
      if (pause) await until(pause.done, 0).finally(pause.cancel);
    }
    if (grace > 0) yield await until(attempt(check), grace);
  } finally {
    end.cancel();
    signal?.removeEventListener('abort', notify);
  }
}
