// Reads ORDERLESS_REORDER.
import { UsageError } from '../shared/errors';
import { quote, shorten } from '../shared/text';
import { finder } from './finder';
import type { Order } from './order';
import { state } from './state';

export interface Orders {
  readonly rows: Order;
  /** For `reordered` and `reorderCalls`. */
  readonly lists: Order;
}

/** What the variable is set to. If it is not set, this is the value that would give the same orders again. */
export function currentSetting(): string {
  return globalThis.process?.env.ORDERLESS_REORDER || `rows:${state.seed}`;
}

/** Gives `undefined` if reordering is off. The variable gives way to `orderless find`, which chooses each order. */
export function readOrders(): Orders | undefined {
  if (finder) return { rows: 'given', lists: 'given' };
  const setting = currentSetting();
  if (setting === 'off') return undefined;
  if (setting === 'reverse') return { rows: 'reversed', lists: 'reversed' };
  const [, isForRows, digits] = /^(rows:)?(\d+)$/.exec(setting) ?? [];
  if (!digits) {
    throw new UsageError(
      'ORDERLESS_REORDER must be off, reverse, a whole number to seed a shuffle, or a seed for rows alone, as in ' +
        `rows:7. It is ${quote(shorten(setting, 40))}.`,
    );
  }
  const seed = String(BigInt(digits));
  return { rows: { seed, isUnbiased: true }, lists: isForRows ? 'reversed' : { seed, isUnbiased: false } };
}
