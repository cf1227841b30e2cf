import { isIterable, isList, isObject } from '../kinds';
import { checkPairs } from '../limits';
import { equal } from './equal';
import { type Detail, Fingerprinter } from './fingerprint';
import { MatcherSearch } from './matcher-search';
import { DEFAULT_RULES, type Rules } from './rules';
import type { Scope } from './scope';
import { Visits } from './visits';

export type Tester = (this: unknown, a: unknown, b: unknown, testers: readonly Tester[]) => boolean | undefined;

/** What a test runner lends to a check: its `addEqualityTesters`, and the `equals` that those call. */
export interface Runner {
  readonly testers: readonly Tester[];
  readonly equals?: ((a: unknown, b: unknown) => boolean) | undefined;
}

export const NO_RUNNER: Runner = { testers: [] };

/** The rules of one check, and what it has learned so far. */
export class Comparison {
  /** While no instance lives, V8 may collect the shape of the class, and with it all the code optimised for it. */
  static readonly idle: Comparison = new Comparison(DEFAULT_RULES, NO_RUNNER);
  readonly visits = new Visits();
  readonly matchers = new MatcherSearch('any');
  private readonly fingerprinters = new Map<Detail, Fingerprinter>();
  private misses = 0;
  private plainTwin: Comparison | undefined;
  private matcherTesters: readonly Tester[] | undefined;

  constructor(
    readonly rules: Rules,
    readonly runner: Runner,
  ) {}

  /** The comparison with no options, which is the one that holds inside a runner's matcher. */
  get plain(): Comparison {
    this.plainTwin ??= this.rules === DEFAULT_RULES ? this : new Comparison(DEFAULT_RULES, this.runner);
    return this.plainTwin;
  }

  /** Vitest's matchers look inside a Set or a Map only if they are handed a tester that does. */
  get testersForMatchers(): readonly Tester[] {
    this.matcherTesters ??= [
      ...this.runner.testers,
      (sample, actual) =>
        isIterable(sample) && !isList(sample) && isObject(actual)
          ? new Comparison(DEFAULT_RULES, this.runner).equal(actual, sample, DEFAULT_RULES.root)
          : undefined,
    ];
    return this.matcherTesters;
  }

  /** One for each detail, so that nested lists do not hash the same shared values afresh. */
  fingerprinter(detail: Detail): Fingerprinter {
    if (!this.fingerprinters.has(detail)) this.fingerprinters.set(detail, new Fingerprinter(detail));
    return this.fingerprinters.get(detail)!;
  }

  equal(actual: unknown, expected: unknown, scope: Scope): boolean {
    return equal(actual, expected, scope, this);
  }

  /**
   * Whether two items that fit the same expectation are sure to be interchangeable, so that taking the first fit is
   * safe. Matchers, `partial`, testers and the assumptions that end a cycle each break this.
   */
  isTrueEquality(expected: unknown): boolean {
    return !this.visits.metCycle && this.isLiteral(expected);
  }

  /** Whether `expected` stands for one value, with no matcher, tester or `partial` to widen it. */
  isLiteral(expected: unknown): boolean {
    return !this.rules.partial && this.runner.testers.length === 0 && !this.matchers.finds(expected);
  }

  /** Counts a miss that no index could rule out, to end a search that would otherwise run for hours. */
  countMiss(): void {
    checkPairs(++this.misses);
  }
}
