import { UsageError } from '../shared/errors';
import { count } from '../shared/text';

export const MAX_DEPTH = 500;
export const MAX_ITEMS = 10_000_000;
const MAX_PAIRS = 100_000_000;
export const MAX_LINKS = 100_000;
export const MAX_PATHS = 1_000_000;
export const MAX_REPEATED_ERRORS = 20_000;

const HEAP_SHARE = 0.6;

/** A result that took fewer steps than this is cheaper to work out again than to store. */
export const WORTH_REMEMBERING = 256;

/** For a value that was followed as far as its links, or the memory, would go. */
export function rejectEndless(): never {
  throw new UsageError(
    `The value has no end within the limit of ${count(MAX_LINKS)} links in a row, or within what fits in memory. ` +
      'A getter may be making a new object at each read. Check a part of the value, or name that link in "ignore".',
  );
}

export function checkDepth(depth: number): void {
  if (depth <= MAX_DEPTH) return;
  throw new UsageError(`The value is nested past the limit of ${MAX_DEPTH} levels. Check a part of it, or flatten it.`);
}

/**
 * Watches the memory that a growing collection takes. An endless supply of large things would use it up long before any
 * limit on their number is reached.
 */
export class MemoryBudget {
  private size = 0;
  /** At the first measurement: the memory in use, and how much more may be. */
  private start: { readonly used: number; readonly room: number } | undefined;

  /** Memory is first measured once there are `nextLook` things. */
  constructor(private nextLook: number) {}

  /** Counts one more thing. False once they have filled their share of the heap that was free. */
  add(): boolean {
    if (++this.size < this.nextLook) return true;
    // Measure often enough that what is added in between cannot fill the rest of the heap.
    this.nextLook = this.size + Math.min(Math.ceil(this.size / 8), 32_768);
    const heap = globalThis.process?.getBuiltinModule?.('node:v8').getHeapStatistics();
    if (!heap) return true;
    // A Buffer's bytes lie outside the heap.
    const used = heap.used_heap_size + heap.external_memory;
    this.start ??= { used, room: HEAP_SHARE * (heap.heap_size_limit - heap.used_heap_size) };
    return used - this.start.used < this.start.room;
  }
}

/** Why pairs have to be tried one by one, and what to do about it. */
const PAIRS = {
  predicates:
    'pairs that only a predicate can decide. Give each expected item a literal field, such as its id, or split the list.',
  testers:
    'pairs to ask the equality testers about, since a tester may call any two values equal. ' +
    "Split the list, or call the check's assert… function, which uses no testers.",
  keys:
    'pairs, since the expected items have so many different sets of keys, and each set needs an index of its own. ' +
    'Give them the same keys, or split the list.',
  alike:
    'pairs of items that no field tells apart, so that they are compared one by one. ' +
    'Give each item a plain field, such as its id, or split the list.',
} as const;

export type PairCause = keyof typeof PAIRS;

export function checkPairs(pairs: number, cause: PairCause = 'predicates'): void {
  if (pairs > MAX_PAIRS) throw new UsageError(`This is past the limit of ${count(MAX_PAIRS)} ${PAIRS[cause]}`);
}

/** After so many misses, among so many items, their rate is known well enough. */
const SAMPLE = { misses: 100_000, nestedMisses: 1_000_000, items: 4 };

type Fits = (item: number, candidate: number) => boolean;

/** Counts the pairs that no index ruled out and that then did not fit, to end a search that would run for hours. */
export class MissBudget {
  total = 0;

  /** Throws if the lists inside the first few items took so many misses that all the items together would pass the limit. */
  checkNested(missesBefore: number, tried: number, items: number, causeOf: () => PairCause): void {
    const misses = this.total - missesBefore;
    if (misses >= SAMPLE.nestedMisses && tried >= SAMPLE.items) checkPairs((misses / tried) * items, causeOf());
  }

  /**
   * `fits`, for one search that has to place so many `items` and could at most try so many `pairs`. It refuses as soon
   * as the rate of misses shows that the limit would be passed.
   */
  counting(fits: Fits, items: number, pairs: number, causeOf: () => PairCause): Fits {
    let [misses, tried, last] = [0, 0, -1];
    return (item, candidate) => {
      if (item !== last) tried++;
      last = item;
      if (fits(item, candidate)) return true;
      const foreseen = ++misses < SAMPLE.misses || tried < SAMPLE.items ? 0 : Math.min(pairs, (misses / tried) * items);
      const most = Math.max(++this.total, foreseen);
      if (most > MAX_PAIRS) checkPairs(most, causeOf());
      return false;
    };
  }
}
