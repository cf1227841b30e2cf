import { mix } from '../hash';
import { link, type Pairing, UNPAIRED } from '../pairing';

export interface HashedLists {
  readonly actual: readonly unknown[];
  readonly expected: readonly unknown[];
  readonly hashActual: (item: unknown) => number;
  readonly hashExpected: (item: unknown) => number;
  readonly same: (actual: unknown, expected: unknown) => boolean;
  /** Told of each pair that hashed alike but was not the same. Returns whether to go on. */
  readonly onMiss: () => boolean;
}

const END = -1;
const VACANT = -2;

/**
 * Gives each unpaired expected item the first unpaired item that has its hash and is the same. False if it gave up.
 * The table is a flat array, which is several times as fast as a Map: a slot is a hash, then the head of its chain.
 */
export function pairByHash(pairing: Pairing, lists: HashedLists): boolean {
  const { actual, expected, same, onMiss } = lists;
  const actualHashes = hashUnpaired(actual, pairing.leftOf, lists.hashActual);
  const expectedHashes = hashUnpaired(expected, pairing.rightOf, lists.hashExpected);
  const slots = new Int32Array(2 * 2 ** Math.ceil(Math.log2(actual.length * 1.5 + 2))).fill(VACANT);
  const following = buildChains(slots, actualHashes, pairing.leftOf);

  for (let left = 0; left < expected.length; left++) {
    if (pairing.rightOf[left] !== UNPAIRED) continue;
    const head = headOf(slots, expectedHashes[left]!);
    let previous = END;
    let right = slots[head]!;
    while (right >= 0 && !same(actual[right], expected[left])) {
      if (!onMiss()) return false;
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

function hashUnpaired(items: readonly unknown[], partners: Int32Array, hash: (item: unknown) => number): Int32Array {
  const hashes = new Int32Array(items.length);
  for (let i = 0; i < items.length; i++) if (partners[i] === UNPAIRED) hashes[i] = hash(items[i]);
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
  let at = (mix(0, hash) << 1) & mask;
  while (slots[at + 1] !== VACANT && slots[at] !== hash) at = (at + 2) & mask;
  return at + 1;
}
