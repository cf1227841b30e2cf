// What is said about something that was reordered.

/**
 * Which rows a limit picked, all the rows of a result, those that tie, lists inside its rows, a list given to
 * `reordered`, or calls.
 */
export type Move = 'picked' | 'rows' | 'ties' | 'nested' | 'list' | 'calls';

/** A query, a list or a function. */
export interface Subject {
  /** A short name made from `source`, the same in every run. `ignore` takes it. */
  readonly id: string;
  /** The query, with `?` for each value, and each list of values collapsed. */
  readonly source: string;
}

export interface Reordering extends Subject {
  /** `picked` if a limit gave other rows, and `tied` if all that moved were rows that tie on the keys of the sort. */
  readonly reason: 'unordered' | 'tied' | 'picked';
}

export function reasonOf(moves: readonly Move[]): Reordering['reason'] {
  if (moves.includes('picked')) return 'picked';
  return moves.every((move) => move === 'ties') ? 'tied' : 'unordered';
}
