// What is said about something that was reordered.

/** All the rows of a result, those that tie, lists inside its rows, a list given to `reordered`, or calls. */
export type Move = 'rows' | 'ties' | 'nested' | 'list' | 'calls';

/** A query, a list or a function. */
export interface Subject {
  /** A short name made from `source`, the same in every run. `ignore` takes it. */
  readonly id: string;
  /** The query, with `?` for each value, and each list of values collapsed. */
  readonly source: string;
}

export interface Reordering extends Subject {
  /** `tied` if all that moved were rows that tie on the keys of the ORDER BY. */
  readonly reason: 'unordered' | 'tied';
}

export function reasonOf(moves: readonly Move[]): Reordering['reason'] {
  return moves.every((move) => move === 'ties') ? 'tied' : 'unordered';
}
