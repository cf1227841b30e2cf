import { MAX_DEPTH } from '../../limits';
import type { Comparison } from '../comparison';
import { type Detail, Fingerprinter } from '../fingerprint';
import { mix } from '../hash';
import { link, type Pairing, unpaired } from '../pairing';
import type { Scope } from '../scope';
import { distinctField, hashField, rowOf } from './distinct-field';

export interface Lists {
  readonly actual: readonly unknown[];
  readonly expected: readonly unknown[];
  readonly scope: Scope;
  readonly comparison: Comparison;
  readonly pairing: Pairing;
}

type Hash = (item: unknown) => number;

const QUICK: Detail = { depth: 6 };
const THOROUGH: readonly Detail[] = [
  { depth: 48, symbols: true },
  { depth: MAX_DEPTH, symbols: true },
];

/** Pairs what one cheap hash can, and gives up if that hash turns out to be a poor one. */
export function pairByFirstGuess(lists: Lists): void {
  const key = distinctField(lists.expected, lists.scope);
  if (key !== undefined) {
    pairByHash(
      lists,
      (row) => hashField(row, key),
      (row) => hashField(rowOf(row), key),
    );
  } else if (!lists.comparison.rules.partial) {
    pairByFingerprint(lists, QUICK, false);
  }
}

/** Pairs the rest. Under true equality, whatever is still left has no counterpart. */
export function pairByFingerprints(lists: Lists): void {
  [QUICK, ...THOROUGH].some((detail) => pairByFingerprint(lists, detail, detail === THOROUGH.at(-1)));
}

function pairByFingerprint(lists: Lists, detail: Detail, isLastResort: boolean): boolean {
  const fingerprints = new Fingerprinter(detail);
  const hash: Hash = (item) => fingerprints.of(item, lists.scope);
  return pairByHash(lists, hash, hash, isLastResort);
}

/** Gives each unpaired expected item the first equal item with its hash. False if it gave up after too many misses. */
function pairByHash(lists: Lists, hashActual: Hash, hashExpected: Hash, isLastResort = false): boolean {
  const { actual, expected, scope, comparison, pairing } = lists;
  const [lefts, rights] = [unpaired(pairing.rightOf), unpaired(pairing.leftOf)];
  if (lefts.length === 0) return true;
  const chains = new Chains(rights.length);
  for (let i = rights.length - 1; i >= 0; i--) chains.add(hashActual(actual[rights[i]!]), i);

  let patience = lefts.length + rights.length;
  for (const left of lefts) {
    const item = expected[left];
    for (let i = chains.first(hashExpected(item)); i !== END; i = chains.next()) {
      if (comparison.equal(actual[rights[i]!], item, scope)) {
        link(pairing, left, rights[i]!);
        chains.remove();
        break;
      }
      if (isLastResort) comparison.spend(1);
      else if (--patience < 0) return false;
    }
  }
  return true;
}

const END = -1;
const VACANT = -2;

/** A table from a hash to a chain of indexes, with a cursor. Flat arrays make it several times as fast as a Map. */
class Chains {
  private readonly mask: number;
  /** Two numbers a slot: its hash, and the head of its chain. */
  private readonly slots: Int32Array;
  private readonly following: Int32Array;
  private slot = 0;
  private previous = END;
  private current = END;

  constructor(size: number) {
    const capacity = 2 ** Math.ceil(Math.log2(size * 1.5 + 2));
    this.mask = capacity - 1;
    this.slots = new Int32Array(capacity * 2).fill(VACANT);
    this.following = new Int32Array(size);
  }

  add(hash: number, index: number): void {
    this.following[index] = this.first(hash);
    this.slots[this.slot] = hash;
    this.slots[this.slot + 1] = index;
  }

  first(hash: number): number {
    let at = mix(0, hash) & this.mask;
    while (this.slots[at * 2 + 1] !== VACANT && this.slots[at * 2] !== hash) at = (at + 1) & this.mask;
    this.slot = at * 2;
    this.previous = END;
    this.current = Math.max(END, this.slots[this.slot + 1]!);
    return this.current;
  }

  next(): number {
    this.previous = this.current;
    this.current = this.following[this.current]!;
    return this.current;
  }

  remove(): void {
    const after = this.following[this.current]!;
    if (this.previous === END) this.slots[this.slot + 1] = after;
    else this.following[this.previous] = after;
  }
}
