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

/** Counts things that stay in memory. An endless supply of objects would use up the heap long before any count is reached. */
export class Hoard {
  private size = 0;
  /** The use of the heap to stop at: well short of its end, measured from where it stood when the hoard was still small. */
  private ceiling: number | undefined;

  constructor(private readonly limit: number) {}

  /** False once there are too many. */
  add(): boolean {
    if (++this.size > this.limit) return false;
    const heap = this.size % 32_768 === 0 && globalThis.process?.getBuiltinModule?.('node:v8').getHeapStatistics();
    if (!heap) return true;
    this.ceiling ??= heap.used_heap_size + 0.6 * (heap.heap_size_limit - heap.used_heap_size);
    return heap.used_heap_size < this.ceiling;
  }
}

export function checkPairs(pairs: number): void {
  if (pairs <= MAX_PAIRS) return;
  throw new UsageError(
    `This is past the limit of ${count(MAX_PAIRS)} pairs that only a predicate can decide. ` +
      'Give each expected item a literal field, such as its id, or split the list.',
  );
}

export function checkTesterPairs(pairs: number): void {
  if (pairs <= MAX_PAIRS) return;
  throw new UsageError(
    `So many items differ that it is past the limit of ${count(MAX_PAIRS)} pairs to ask the equality testers about. ` +
      'Split the list, or call assertUnorderedEqual or assertContainsAll, which use no testers.',
  );
}

/** Counts the pairs that no index ruled out and that then did not fit, to end a search that would run for hours. */
export class MissBudget {
  private misses = 0;

  spend(): void {
    checkPairs(++this.misses);
  }
}
