import { type Fits, link, type Pairing, UNPAIRED } from './pairing';

export interface Hashing {
  readonly ofLeft: (left: number) => number;
  readonly ofRight: (right: number) => number;
}

const END = -1;
const VACANT = -2;

/**
 * Gives each unpaired left the first unpaired right that has its hash and fits. It gives up after so many `misses`,
 * which keeps a poor hash linear, and then returns false.
 * The table is a flat array, which is about twice as fast as a Map: a slot is a hash, then the head of its chain.
 */
export function pairByHash(pairing: Pairing, { ofLeft, ofRight }: Hashing, fits: Fits, misses: number): boolean {
  const { rightOf, leftOf } = pairing;
  let missed = 0;
  const slots = new Int32Array(2 * 2 ** Math.ceil(Math.log2(leftOf.length * 1.5 + 2))).fill(VACANT);
  const following = buildChains(slots, hashUnpaired(leftOf, ofRight), leftOf);
  const hashes = hashUnpaired(rightOf, ofLeft);
  for (let left = 0; left < rightOf.length; left++) {
    if (rightOf[left] !== UNPAIRED) continue;
    const head = headOf(slots, hashes[left]!);
    let previous = END;
    let right = slots[head]!;
    while (right >= 0 && !fits(left, right)) {
      if (missed++ >= misses) return false;
      previous = right;
      right = following[right]!;
    }
    if (right < 0) continue;
    link(pairing, left, right);
    if (previous === END) slots[head] = following[right]!;
    else following[previous] = following[right]!;
  }
  return true;
}

function hashUnpaired(partners: Int32Array, hash: (index: number) => number): Int32Array {
  const hashes = new Int32Array(partners.length);
  for (let i = 0; i < partners.length; i++) if (partners[i] === UNPAIRED) hashes[i] = hash(i);
  return hashes;
}

/** Fills `slots`, and returns for each index the next one that has its hash. */
function buildChains(slots: Int32Array, hashes: Int32Array, partners: Int32Array): Int32Array {
  const following = new Int32Array(hashes.length);
  for (let i = hashes.length - 1; i >= 0; i--) {
    if (partners[i] !== UNPAIRED) continue;
    const head = headOf(slots, hashes[i]!);
    following[i] = Math.max(END, slots[head]!);
    slots[head - 1] = hashes[i]!;
    slots[head] = i;
  }
  return following;
}

/** Where in `slots` the chain for `hash` starts, or would. */
function headOf(slots: Int32Array, hash: number): number {
  const mask = slots.length - 1;
  let at = (Math.imul(hash ^ (hash >>> 16), 0x9e3779b1) >>> Math.clz32(mask)) & ~1;
  while (slots[at + 1] !== VACANT && slots[at] !== hash) at = (at + 2) & mask;
  return at + 1;
}
