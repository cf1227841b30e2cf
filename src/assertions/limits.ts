// The limits on size. Those on items, links and paths are low enough for a heap of 512 MB.
import { UsageError } from '../shared/errors';
import { count } from '../shared/text';

export const MAX_DEPTH = 500;
export const MAX_ITEMS = 1_000_000;
const MAX_PAIRS = 100_000_000;
export const MAX_LINKS = 100_000;
export const MAX_PATHS = 400_000;
export const MAX_REPEATED_ERRORS = 20_000;

/** A result that took fewer steps than this is cheaper to work out again than to store. */
export const WORTH_REMEMBERING = 256;

export function rejectEndless(): never {
  throw new UsageError(
    `The value has no end within the limit of ${count(MAX_LINKS)} links in a row. ` +
      'A getter may be making a new object at each read. Check a part of the value, or name that link in "ignore".',
  );
}

export function checkDepth(depth: number): void {
  if (depth <= MAX_DEPTH) return;
  throw new UsageError(`The value is nested past the limit of ${MAX_DEPTH} levels. Check a part of it, or flatten it.`);
}

export function checkPairs(pairs: number, advice = 'Give all expected items one literal field, such as an id'): void {
  if (pairs <= MAX_PAIRS) return;
  throw new UsageError(
    `This is past the limit of ${count(MAX_PAIRS)} pairs to compare one by one. ${advice}, or split the list.`,
  );
}
