import { addToGroup } from '../../shared/groups';
import type { Fits, Pool } from './pairing';

/** Fewer than this are cheaper to try one by one, since each stops at its first fit. */
const MANY = 16;

export interface Questions {
  readonly fits: Fits;
  /** Whether a left still has to be tried against its pool, which may be mostly misses. */
  isOpen(left: number): boolean;
  /** Lefts with the same signature fit exactly the same rights. */
  signatureOf(left: number): unknown;
  /** Called before any pair is tried, with the number of pairs that may have to be. */
  checkCost(pairs: number): void;
}

/**
 * Narrows the pool of a left that is repeated many times to the rights that fit it, testing each right once for all the
 * repeats. Otherwise every repeat would test each right that does not fit.
 */
export function narrowRepeats(pools: readonly Pool[], { fits, isOpen, signatureOf, checkCost }: Questions): Pool[] {
  const bySignature = new Map<unknown, number[]>();
  let pairs = 0;
  pools.forEach(({ length }, left) => {
    if (!isOpen(left)) return;
    pairs += length;
    if (length >= MANY) addToGroup(bySignature, signatureOf(left), left);
  });
  const repeated = [...bySignature.values()].filter(({ length }) => length >= MANY);
  checkCost(repeated.reduce((sum, lefts) => sum - (lefts.length - 1) * pools[lefts[0]!]!.length, pairs));
  const narrowed = [...pools];
  for (const lefts of repeated) {
    const fitting = pools[lefts[0]!]!.filter((right) => fits(lefts[0]!, right));
    for (const left of lefts) narrowed[left] = fitting;
  }
  return narrowed;
}
