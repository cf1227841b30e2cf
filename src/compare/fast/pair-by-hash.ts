import { mix } from '../hash';
import { type Pairing, UNPAIRED } from '../pairing';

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
export function pairByHash({ rightOf, leftOf }: Pairing, lists: HashedLists): boolean {
  const { actual, expected, same, onMiss } = lists;
  const slots = new Int32Array(2 * 2 ** Math.ceil(Math.log2(actual.length * 1.5 + 2))).fill(VACANT);
  const following = buildChains(slots, hashUnpaired(actual, leftOf, lists.hashActual), leftOf);
  const hashes = hashUnpaired(expected, rightOf, lists.hashExpected);
  return walkChains(actual, expected, hashes, slots, following, rightOf, leftOf, same, onMiss);
}

/** Takes arrays and no short-lived objects, whose collection would have V8 discard the optimised loop. */
function walkChains(
  actual: readonly unknown[],
  expected: readonly unknown[],
  hashes: Int32Array,
  slots: Int32Array,
  following: Int32Array,
  rightOf: Int32Array,
  leftOf: Int32Array,
  same: HashedLists['same'],
  onMiss: HashedLists['onMiss'],
): boolean {
  for (let left = 0; left < expected.length; left++) {
    if (rightOf[left] !== UNPAIRED) continue;
    const head = headOf(slots, hashes[left]!);
    let previous = END;
    let right = slots[head]!;
    while (right >= 0 && !same(actual[right], expected[left])) {
      if (!onMiss()) return false;
      previous = right;
      right = following[right]!;
    }
    if (right < 0) continue;
    rightOf[left] = right;
    leftOf[right] = left;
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
