import type { Failure, Outcome } from './attempt';
import { differingPositions, type Order, orderBetween } from './orders';

export interface Trial {
  readonly tried: number;
  readonly failed: number;
  /** Absent if no order passed. Otherwise it is at most one swap from `failing`. */
  readonly passing: Order | undefined;
  readonly failing: { readonly order: Order; readonly failure: Failure };
}

/**
 * Tries every order. If only some fail, it brings a passing and a failing order together until they differ by one swap.
 * It yields an order and receives its outcome, so that the same code serves synchronous and asynchronous checks.
 */
export function* tryOrders(orders: Iterable<Order>): Generator<Order, Trial | undefined, Outcome> {
  let [tried, failed] = [0, 0];
  let passing: Order | undefined;
  let failing: Trial['failing'] | undefined;
  for (const order of orders) {
    const outcome = yield order;
    tried++;
    if (!outcome.passed) failed++;
    if (outcome.passed) passing ??= order;
    else failing ??= { order, failure: outcome };
  }
  while (passing && failing && differingPositions(passing, failing.order).length > 2) {
    const order = orderBetween(passing, failing.order);
    const outcome: Outcome = yield order;
    if (outcome.passed) passing = order;
    else failing = { order, failure: outcome };
  }
  return failing && { tried, failed, passing, failing };
}
