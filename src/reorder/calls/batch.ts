import { addToGroup } from '../../shared/groups';
import type { Timer } from '../../shared/timer';
import { arrange, type Order } from '../order';

/** The handing back of one result, during which its continuation runs. */
export interface Turn {
  readonly batch: Batch;
}

export interface Call {
  readonly batch: Batch;
  /** The result that it follows from, if it was made while one was being handed back. */
  readonly turn: Turn | undefined;
  /** Tells the failing test's note that this call was reordered. */
  readonly report: () => void;
  /** Set when it finishes. Gives the caller its value or error. */
  settle?: (() => void) | undefined;
}

/** The calls that were made before one of them finished. */
export interface Batch {
  readonly order: Order;
  /** In the order in which they were made, until the batch is closed. */
  readonly calls: Set<Call>;
  /** Once it is closed, those not yet handed back, with the next one last. */
  queue: Call[];
  /** Those that have finished and are not yet handed back, the earliest first. */
  readonly held: Set<Call>;
  hasGivenUp: boolean;
  timer?: Timer | undefined;
}

function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[][] {
  const groups = new Map<unknown, T[]>();
  for (const item of items) addToGroup(groups, keyOf(item), item);
  return [...groups.values()];
}

/**
 * The order in which a batch's calls are handed back. Calls that follow from different results of one earlier batch
 * were made in an order that is already changed, so they keep it. Otherwise two steps would cancel out.
 */
export function handingOrderOf({ calls, order }: Batch): Call[] {
  const families = groupBy(calls, (call) => call.turn?.batch ?? call);
  return arrange(families, order, 'calls').flatMap((family) =>
    groupBy(family, ({ turn }) => turn).flatMap((siblings) => arrange(siblings, order, 'calls')),
  );
}
