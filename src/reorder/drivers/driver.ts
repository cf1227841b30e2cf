// The contract between a driver's file and the rest.
import { UsageError } from '../../errors';
import type { Result } from '../results/result';
import type { TextPlan } from '../sql/plan-cache';
import type { Dialect } from '../sql/scan';

/**
 * Gives `undefined` if the user handed over something else. Throws if it is this driver, with insides that are unknown.
 */
export type Driver = (given: unknown) => Found | undefined;

export interface Found {
  readonly dialect: Dialect;
  /** An object that is the same for one copy of the driver, however the user reached it. */
  readonly anchor: object;
  /** Returns the functions that undo it. */
  patch(hooks: Hooks): (() => void)[];
}

export interface Hooks {
  isOn(): boolean;
  /** Whether a runner wants the user's lines. */
  isRecording(): boolean;
  /** Gives `undefined` if the text has nothing to reorder. */
  watch(text: unknown): Watched | undefined;
  /** Notes the user's line for a text that will be sent later, from a callback that has lost it. */
  announce(text: unknown): void;
}

export interface Watched {
  /** `Result.keysOf` is called only if this has keys. */
  readonly plan: TextPlan;
  /** False if a result with so few rows has nothing to reorder, which spares the work of presenting it. */
  mayMove(rowCount: number): boolean;
  /** Notes the user's line. To be called while that is on the stack, before or after `reorder`. */
  locate(): void;
  /** Takes one result for each statement, and says whether anything moved. It throws only what `onReorder` throws. */
  reorder(results: readonly (Result | undefined)[]): boolean;
}

export function unknownInsides(driver: string, missing: string): UsageError {
  return new UsageError(
    `reorderRows cannot work with this version of ${driver}, since it has no ${missing}. ` +
      'Hand over the real driver, not a mock or a wrapper, in a version that docs/reordering.md lists.',
  );
}
