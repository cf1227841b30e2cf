import { isObject } from '../../shared/kinds';
import { MAX_DEPTH } from '../limits';
import { Fingerprinter } from './fingerprint';
import { CycleSearch } from './links';
import { ANY_ORDER, type Scope } from './scope';
import { compareSortKeys } from './stored-order/sort-key';

/** How far a cyclic value is read. Each trip round the cycle costs as much as the whole value. */
const CYCLE_DEPTH = 12;

/** A value, and those of its hashes that a comparison has needed. */
type Ranked = { readonly value: unknown; readonly hashes: number[] };
type Hasher = (value: unknown, scope: Scope) => number;

export interface Group {
  readonly value: unknown;
  count: number;
}

/** An order for any values that depends on their content alone: primitives ascending, then objects by fingerprint. */
export class ContentOrder {
  readonly cycles = new CycleSearch();
  /** Each decides what those before it leave tied. */
  private readonly byContent: readonly Hasher[];
  private readonly byDetail: readonly Hasher[];

  /** With `strict`, values that differ only under that option go in separate groups. */
  constructor(strict = false) {
    const rough = new Fingerprinter({ depth: 6, stable: true, fine: true, strict });
    const deep = new Fingerprinter({ depth: MAX_DEPTH, symbols: true, stable: true, fine: true, strict, seed: 1 });
    const exact = new Fingerprinter({ depth: 12, symbols: true, stable: true, fine: true, strict: true });
    this.byContent = [
      (value, scope) => rough.of(value, scope),
      // Scopes that follow the path never repeat, so their hashes cannot be cached and the depth is limited too.
      (value, scope) => deep.of(value, scope, scope.followsPath || this.cycles.finds(value) ? CYCLE_DEPTH : MAX_DEPTH),
    ];
    // Details that equality ignores but a predicate or a reader could see, and last the order of lists.
    const details = [ANY_ORDER, ANY_ORDER.inOrder()].map((scope) => (value: unknown) => exact.of(value, scope));
    this.byDetail = [...this.byContent, ...details];
  }

  sort(values: readonly unknown[], scope: Scope): unknown[] {
    return this.ranked(values, scope).map(({ value }) => value);
  }

  /** The distinct values, in order, each with how often it occurs. */
  group(values: readonly unknown[], scope: Scope): Group[] {
    const groups: Group[] = [];
    this.ranked(values, scope).forEach((one, index, all) => {
      if (index > 0 && compareRanked(all[index - 1]!, one, scope, this.byContent) === 0) groups.at(-1)!.count++;
      else groups.push({ value: one.value, count: 1 });
    });
    return groups;
  }

  compare(a: unknown, b: unknown): number {
    return compareRanked({ value: a, hashes: [] }, { value: b, hashes: [] }, ANY_ORDER, this.byContent);
  }

  private ranked(values: readonly unknown[], scope: Scope): Ranked[] {
    const ranked = Array.from(values, (value) => ({ value, hashes: new Array<number>(this.byDetail.length) }));
    return ranked.sort((a, b) => compareRanked(a, b, scope, this.byDetail));
  }
}

function compareRanked(a: Ranked, b: Ranked, scope: Scope, hashers: readonly Hasher[]): number {
  if (!isObject(a.value) || !isObject(b.value)) {
    return Number(isObject(a.value)) - Number(isObject(b.value)) || compareSortKeys(a.value, b.value);
  }
  for (let at = 0; at < hashers.length && a.value !== b.value; at++) {
    a.hashes[at] ??= hashers[at]!(a.value, scope);
    b.hashes[at] ??= hashers[at]!(b.value, scope);
    if (a.hashes[at] !== b.hashes[at]) return a.hashes[at]! - b.hashes[at]!;
  }
  return 0;
}
