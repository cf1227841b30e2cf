import { startTimer } from '../../shared/timer';
import type { Order } from '../order';
import { type Batch, type Call, handingOrderOf, type Turn } from './batch';

/**
 * How long a batch waits, in real milliseconds, for one more of its calls to finish. That call may be waiting for a
 * held one.
 */
const PATIENCE = 100;
/** Enough for a result's continuation to run, through the awaits of a library or two. No timer can fire in between. */
const MICROTASKS_PER_TURN = 100;

/** Decides when the result of each wrapped call is handed back. There is one for all wrapped functions. */
export class Scheduler {
  private open: Batch | undefined;
  /** The closed batches that hold results, the oldest first. */
  private readonly holding = new Set<Batch>();
  private turn: Turn | undefined;

  /** A call joins before it runs. The calls that it makes itself then come later, and are handed back before it. */
  join(order: Order, report: () => void): Call {
    this.open ??= { order, calls: new Set(), queue: [], held: new Set(), hasGivenUp: false };
    const call: Call = { batch: this.open, turn: this.turn, report };
    this.open.calls.add(call);
    return call;
  }

  /** For a call that turned out to give no promise. */
  leave(call: Call): void {
    call.batch.calls.delete(call);
    if (call.batch.calls.size === 0) this.open = undefined;
  }

  finish(call: Call, settle: () => void): void {
    const { batch } = call;
    call.settle = settle;
    batch.held.add(call);
    this.stopTimer(batch);
    if (batch !== this.open) this.holding.add(batch);
    if (!this.turn) void this.handBack();
  }

  private async handBack(): Promise<void> {
    for (let call = this.takeNext(); call; call = this.takeNext()) {
      const { batch } = call;
      const [earliest] = batch.held;
      if (earliest !== call) for (const moved of [earliest!, call]) moved.report();
      batch.held.delete(call);
      call.settle!();
      if (batch.calls.size === 1) continue;
      this.turn = { batch };
      for (let tick = 0; tick < MICROTASKS_PER_TURN; tick++) await undefined;
      this.turn = undefined;
    }
    for (const batch of this.holding) this.wait(batch);
  }

  /**
   * The open batch closes only when nothing else can be handed back, so that it has all the calls that follow from
   * that.
   */
  private takeNext(): Call | undefined {
    for (const batch of this.holding) {
      const call = this.takeFrom(batch);
      if (call) return call;
    }
    const { open } = this;
    if (!open?.held.size) return undefined;
    this.open = undefined;
    open.queue = open.calls.size === 1 ? [...open.calls] : handingOrderOf(open).reverse();
    this.holding.add(open);
    return this.takeFrom(open);
  }

  private takeFrom(batch: Batch): Call | undefined {
    const { queue, held, hasGivenUp } = batch;
    while (hasGivenUp && queue.length > 0 && !queue.at(-1)!.settle) queue.pop();
    if (queue.at(-1)?.settle) return queue.pop();
    if (held.size === 0) this.holding.delete(batch);
    // Those that were given up on are handed back as they finish.
    return hasGivenUp ? held.values().next().value : undefined;
  }

  private wait(batch: Batch): void {
    if (batch.timer) return;
    const timer = startTimer(PATIENCE);
    batch.timer = timer;
    void timer.done.then(() => {
      batch.hasGivenUp = true;
      if (!this.turn) void this.handBack();
    });
  }

  private stopTimer(batch: Batch): void {
    batch.timer?.cancel();
    batch.timer = undefined;
  }
}
