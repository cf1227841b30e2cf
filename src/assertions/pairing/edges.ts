import type { Fits, Pool } from './pairing';

const MAX_BITS = 2 ** 28;

/**
 * Which lefts fit which rights, computed on demand. After its first miss, a left with a large pool gets a bit set of
 * the rights that may still fit. No miss is then tested twice.
 */
export class Edges {
  /** Shifts count modulo 32, so `1 << right` is a right's bit in word `right >> 5`. */
  private readonly possible: (Int32Array | undefined)[];
  private bitsLeft = MAX_BITS;

  constructor(
    private readonly pools: readonly Pool[],
    private readonly rights: number,
    private readonly ask: Fits,
  ) {
    this.possible = pools.map(() => undefined);
  }

  fits(left: number, right: number): boolean {
    const known = this.possible[left];
    if (known && !(known[right >> 5]! & (1 << right))) return false;
    if (this.ask(left, right)) return true;
    const row = known ?? this.startRow(left);
    if (row) row[right >> 5]! &= ~(1 << right);
    return false;
  }

  private startRow(left: number): Int32Array | undefined {
    const pool = this.pools[left]!;
    if (this.rights > this.bitsLeft || pool.length * 32 < this.rights) return undefined;
    this.bitsLeft -= this.rights;
    const row = new Int32Array((this.rights >> 5) + 1);
    for (const right of pool) row[right >> 5]! |= 1 << right;
    this.possible[left] = row;
    return row;
  }
}
