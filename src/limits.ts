import { UsageError } from './errors';
import { count } from './text';

export const MAX_DEPTH = 500;
export const MAX_ITEMS = 10_000_000;
const MAX_PAIRS = 100_000_000;
export const MAX_PATHS = 1_000_000;
export const MAX_REPEATED_ERRORS = 20_000;

/** A result that took fewer steps than this is cheaper to work out again than to store. */
export const WORTH_REMEMBERING = 256;

export function checkDepth(depth: number): void {
  if (depth <= MAX_DEPTH) return;
  throw new UsageError(`The value is nested past the limit of ${MAX_DEPTH} levels. Check a part of it, or flatten it.`);
}

export function checkPairs(pairs: number): void {
  if (pairs <= MAX_PAIRS) return;
  throw new UsageError(
    `This is past the limit of ${count(MAX_PAIRS)} pairs that only a predicate can decide. ` +
      'Give each expected item a literal field, such as its id, or split the list.',
  );
}

/** Counts the pairs that no index ruled out and that then did not fit, to end a search that would run for hours. */
export class MissBudget {
  private misses = 0;

  spend(): void {
    checkPairs(++this.misses);
  }
}
