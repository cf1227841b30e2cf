// Under `orderless find`, every copy of this library asks the finder for each order, and reports to it.
import { FINDER } from './finder-key';
import type { Order } from './order';
import type { Move, Subject } from './reordering';

export interface Finder {
  /** The global object of the test file that is running. Jest makes one for each. */
  realm(): object;
  readonly ignore: readonly string[];
  orderOf(id: string): Order;
  /** Notes that a driver, `reordered` or `reorderCalls` is in use. */
  reach(name: string): void;
  moved(subject: Subject, moves: readonly Move[]): void;
  leftAlone(subject: Subject, why: string): void;
  /** If the user's lines are wanted, gives a function that reports the present ones for an id. */
  here(): ((id: string) => void) | undefined;
}

const host = globalThis.process as { [FINDER]?: (realm: object) => Finder } | undefined;

export const finder: Finder | undefined = host?.[FINDER]?.(globalThis);
