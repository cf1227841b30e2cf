import { isObject } from '../../shared/kinds';
import { MAX_DEPTH } from '../limits';
import { Fingerprinter } from './fingerprint';
import { CycleSearch } from './links';
import { ANY_ORDER, type Scope } from './scope';
import { compareSortKeys } from './stored-order/sort-key';

const CYCLE_DEPTH = 12;

interface Ranked {
  readonly value: unknown;
  readonly rough: number;
  deep?: number;
  exact?: number;
  inOrder?: number;
}

export interface Group {
  readonly value: unknown;
  count: number;
}

/** An order for any values that depends on their content alone: primitives ascending, then objects by fingerprint. */
export class ContentOrder {
  readonly cycles = new CycleSearch();
  private readonly rough: Fingerprinter;
  private readonly deep: Fingerprinter;
  private readonly exact = new Fingerprinter({ depth: 12, symbols: true, stable: true, fine: true, strict: true });

  /** With `strict`, values that differ only under that option go in separate groups. */
  constructor(strict = false) {
    this.rough = new Fingerprinter({ depth: 6, stable: true, fine: true, strict });
    this.deep = new Fingerprinter({ depth: MAX_DEPTH, symbols: true, stable: true, fine: true, strict, seed: 1 });
  }

  sort(values: readonly unknown[], scope: Scope): unknown[] {
    const ranked = Array.from(values, (value) => this.rank(value, scope));
    return ranked.sort((a, b) => this.byContent(a, b, scope) || this.byDetail(a, b)).map(({ value }) => value);
  }

  /** The distinct values, in order, each with how often it occurs. */
  group(values: readonly unknown[], scope: Scope): Group[] {
    const ranked = Array.from(values, (value) => this.rank(value, scope));
    ranked.sort((a, b) => this.byContent(a, b, scope) || this.byDetail(a, b));
    const groups: Group[] = [];
    ranked.forEach((one, index) => {
      if (index > 0 && this.byContent(ranked[index - 1]!, one, scope) === 0) groups.at(-1)!.count++;
      else groups.push({ value: one.value, count: 1 });
    });
    return groups;
  }

  compare(a: unknown, b: unknown): number {
    return Object.is(a, b) ? 0 : this.byContent(this.rank(a, ANY_ORDER), this.rank(b, ANY_ORDER), ANY_ORDER);
  }

  private rank(value: unknown, scope: Scope): Ranked {
    return { value, rough: isObject(value) ? this.rough.of(value, scope) : 0 };
  }

  private byContent(a: Ranked, b: Ranked, scope: Scope): number {
    if (!isObject(a.value) || !isObject(b.value)) {
      return Number(isObject(a.value)) - Number(isObject(b.value)) || compareSortKeys(a.value, b.value);
    }
    if (a.rough !== b.rough || a.value === b.value) return a.rough - b.rough;
    a.deep ??= this.deepHash(a.value, scope);
    b.deep ??= this.deepHash(b.value, scope);
    return a.deep - b.deep;
  }

  /** A cyclic value is hashed to a small depth, since each trip round the cycle costs as much as the whole value. */
  private deepHash(value: unknown, scope: Scope): number {
    // Scopes that follow the path never repeat, so their hashes cannot be cached and the depth is limited too.
    if (scope.followsPath) return this.deep.of(value, scope, 12);
    return this.deep.of(value, scope, this.cycles.finds(value) ? CYCLE_DEPTH : MAX_DEPTH);
  }

  /** Breaks ties by details that equality ignores but a predicate or a reader could see, and last by the order of lists. */
  private byDetail(a: Ranked, b: Ranked): number {
    a.exact ??= this.exact.of(a.value, ANY_ORDER);
    b.exact ??= this.exact.of(b.value, ANY_ORDER);
    if (a.exact !== b.exact) return a.exact - b.exact;
    a.inOrder ??= this.exact.of(a.value, ANY_ORDER.inOrder());
    b.inOrder ??= this.exact.of(b.value, ANY_ORDER.inOrder());
    return a.inOrder - b.inOrder;
  }
}
