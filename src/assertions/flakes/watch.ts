import { readMilliseconds, readOptions, readSignal } from '../../shared/options';
import { startTimer } from '../../shared/timer';
import { requireCheck } from './attempt';

/** What `eventually` and `consistently` share. */
export interface WaitOptions {
  /** Milliseconds between the end of one attempt and the start of the next. The default is 50. */
  readonly interval?: number | undefined;
  /** Ends the wait early, rejecting with the signal's reason. */
  readonly signal?: { readonly aborted: boolean; readonly reason?: unknown } | undefined;
}

/** A period of real time during which a check is tried repeatedly. */
export class Watch {
  readonly span: number;
  isOver = false;
  private readonly interval: number;
  private readonly signal: AbortSignal | undefined;
  private readonly cancelEnd: () => void;
  private onEnd: (() => void) | undefined;

  constructor(check: unknown, given: unknown, spanName: string, defaultSpan: number) {
    requireCheck(check);
    const options = readOptions(given, [spanName, 'interval', 'signal']);
    this.span = readMilliseconds(options, spanName, defaultSpan);
    this.interval = readMilliseconds(options, 'interval', 50);
    this.signal = readSignal(options);
    if (this.signal?.aborted) throw this.signal.reason;
    const end = startTimer(this.span);
    this.cancelEnd = end.cancel;
    end.done.then(() => {
      this.isOver = true;
      this.onEnd?.();
    });
  }

  /** The result of `work`, or `undefined` if it is still pending `grace` milliseconds after the period ends. */
  async until<T>(work: T | Promise<T>, grace = 0): Promise<T | undefined> {
    const { signal } = this;
    const cleanUps: (() => void)[] = [];
    try {
      return await new Promise<T | undefined>((resolve, reject) => {
        const abort = (): void => reject(signal?.reason);
        if (signal?.aborted) abort();
        signal?.addEventListener('abort', abort);
        cleanUps.push(() => signal?.removeEventListener('abort', abort));
        this.onEnd = (): void => {
          const timer = startTimer(grace);
          cleanUps.push(timer.cancel);
          timer.done.then(resolve);
        };
        if (this.isOver) this.onEnd();
        Promise.resolve(work).then(resolve, reject);
      });
    } finally {
      this.onEnd = undefined;
      for (const cleanUp of cleanUps) cleanUp();
    }
  }

  /** Waits for one interval, or for the end if that comes first. */
  async pause(): Promise<void> {
    const timer = startTimer(this.interval);
    await this.until(timer.done).finally(timer.cancel);
  }

  close(): void {
    this.cancelEnd();
  }
}
