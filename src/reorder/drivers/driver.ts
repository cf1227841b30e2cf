// The contract between a driver's file and the rest.
import { UsageError } from '../../shared/errors';
import type { CallSite } from '../call-site';
import type { Order } from '../order';
import type { Move, Subject } from '../reordering';

/**
 * Gives `undefined` if the user handed over something else. Throws if it is this driver, with insides that are unknown.
 */
export type Driver = (given: unknown) => Found | undefined;

export interface Found {
  /** As the manual has it. */
  readonly name: string;
  /** An object that is the same for one copy of the driver, however the user reached it. */
  readonly anchor: object;
  /** Returns the functions that undo it. */
  patch(hooks: Hooks): (() => void)[];
}

/** A driver decides what may move in a result, and these say whether and how. The SQL drivers share a `SqlWatcher`. */
export interface Hooks {
  isOn(): boolean;
  /** Gives `undefined` if reordering is paused, or the query is ignored. `text` is what `ignore` is tried on. */
  orderFor(query: Subject, text: string): Order | undefined;
  /** Tells of a result that was reordered. It throws what `onReorder` throws. */
  report(query: Subject, moves: readonly Move[], site: CallSite): void;
}

export function unknownInsides(driver: string, missing: string): UsageError {
  return new UsageError(
    `reorderRows cannot work with this version of ${driver}, since it has no ${missing}. ` +
      'Hand over the real driver, not a mock or a wrapper, in a version that docs/reordering.md lists.',
  );
}
