import { addToGroup, type Fits, type Pool } from './pairing';

/** Fewer than this are cheaper to try one by one, since each stops at its first fit. */
const MANY = 16;

export interface Questions {
  readonly fits: Fits;
  /** Whether a left has to be tried on its pool, which may be mostly misses. */
  isOpen(left: number): boolean;
  /** Lefts of one kind fit exactly the same rights. */
  kindOf(left: number): unknown;
  /** Told how many pairs may have to be tried, before any is. */
  checkCost(pairs: number): void;
}

/**
 * Leaves a left that is repeated many times with only the rights that fit, asking once for all its repeats. A right that
 * fits none of them would otherwise be tried by each.
 */
export function narrowRepeats(pools: readonly Pool[], { fits, isOpen, kindOf, checkCost }: Questions): Pool[] {
  const kinds = new Map<unknown, number[]>();
  let pairs = 0;
  pools.forEach(({ length }, left) => {
    if (!isOpen(left)) return;
    pairs += length;
    if (length >= MANY) addToGroup(kinds, kindOf(left), left);
  });
  const repeated = [...kinds.values()].filter(({ length }) => length >= MANY);
  checkCost(repeated.reduce((sum, lefts) => sum - (lefts.length - 1) * pools[lefts[0]!]!.length, pairs));
  const narrowed = [...pools];
  for (const lefts of repeated) {
    const fitting = pools[lefts[0]!]!.filter((right) => fits(lefts[0]!, right));
    for (const left of lefts) narrowed[left] = fitting;
  }
  return narrowed;
}
