import type { Plan } from '../sql/plan';

/** Keys that lead from a row to one of its values. It is empty if the row is itself the value. */
export type Path = readonly (string | number)[];

/** The rows of one statement, as a driver presents them. */
export interface Result {
  /** Reordered in place. */
  readonly rows: unknown[];
  /** The names of all the columns, repeats included, or none if the driver cannot tell. `width` is the plan's. */
  columns(width: Plan['width']): readonly string[];
  /** Where a column is in a row, if the rows are neither arrays nor objects with a key for each column. */
  pathTo?: ((column: number) => Path | undefined) | undefined;
  /**
   * Gives a reader of one column for the purpose of finding ties, or `undefined` if that column must never tie. Two
   * rows tie if it gives `===` values for them, so it gives what the server sent and not what the driver made of that,
   * and `NaN` if it cannot. `parsed` gives a reader of what the driver made.
   */
  keysOf(column: number, parsed: ParsedValues): Reader | undefined;
}

export interface ParsedValues {
  /** Gives `undefined` if the rows do not show the column. */
  valuesOf(column: number): Reader | undefined;
}

export type Reader = (row: number) => unknown;

/** Puts items in another order, in place. */
export type MoveItems = <T>(items: T[]) => T[];
