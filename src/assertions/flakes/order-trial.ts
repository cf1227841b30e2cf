import type { Failure, Outcome } from './attempt';
import { afterSwaps, type Order, swapsBetween } from './orders';

export interface OneSwap {
  readonly passing: Order;
  readonly failing: Order;
  readonly positions: readonly [number, number];
}

export interface Trial {
  readonly tried: number;
  readonly failed: number;
  /** The failure that the message shows. */
  readonly shown: Failure;
  readonly last: Failure;
  /** Absent if no order passed. */
  readonly swap: OneSwap | undefined;
}

/** Yields an order and receives its outcome, so that the same code serves synchronous and asynchronous checks. */
export type Procedure<T> = Generator<Order, T, Outcome>;

/** Tries every order. If some fail, bisects between a passing and a failing order until they differ by one swap. */
export function* tryOrders(orders: Iterable<Order>, isExhaustive: boolean): Procedure<Trial | undefined> {
  const known = new Map<string, Outcome>();
  let [tried, failed] = [0, 0];
  let passing: Order | undefined;
  let first: { readonly order: Order; readonly failure: Failure } | undefined;
  let last: Failure | undefined;
  for (const order of orders) {
    const outcome = yield order;
    tried++;
    if (isExhaustive) known.set(order.join(), outcome);
    if (outcome.passed) {
      passing ??= order;
    } else {
      failed++;
      first ??= { order, failure: outcome };
      last = outcome.threw || !last?.threw ? outcome : last;
    }
  }
  if (first === undefined || last === undefined) return undefined;
  let shown = first.failure;
  const swaps = passing ? swapsBetween(passing, first.order) : [];
  if (passing === undefined || swaps.length === 0) return { tried, failed, shown, last, swap: undefined };

  let [passesAfter, failsAfter] = [0, swaps.length];
  const after = (amount: number): Order => afterSwaps(passing, swaps.slice(0, amount));
  while (failsAfter - passesAfter > 1) {
    const middle = (passesAfter + failsAfter) >> 1;
    const order = after(middle);
    const recalled = known.get(order.join());
    const outcome: Outcome = recalled ?? (yield order);
    if (outcome.passed) {
      passesAfter = middle;
    } else {
      [failsAfter, shown] = [middle, outcome];
      if (!recalled && outcome.threw) last = outcome;
    }
  }
  const swap = { passing: after(passesAfter), failing: after(failsAfter), positions: swaps[passesAfter]! };
  return { tried, failed, shown, last, swap };
}
