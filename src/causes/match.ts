import type { Comparison } from '../equality/comparison';
import { rethrowPredicateError } from '../equality/predicate-errors';
import { DEFAULT_RULES, PARTIAL_RULES } from '../equality/rules';
import type { Runner } from '../equality/runner';
import { startComparison } from '../equality/start-comparison';
import { isList, isRegExp } from '../kinds';
import { matchPath } from '../paths/match-path';
import { isMatcher } from '../values/matcher';
import { ANY_ORDER } from '../values/scope';
import type { Cause } from './cause';
import { ASPECTS, type Aspect, type ExpectedCause } from './expectation';

/** Decides whether causes fit expectations. */
export class CauseMatcher {
  private readonly whole: Comparison;
  private readonly partial: Comparison;

  constructor(runner: Runner) {
    this.whole = startComparison(DEFAULT_RULES, runner);
    this.partial = startComparison(PARTIAL_RULES, runner);
  }

  comparisonFor(aspect: Aspect): Comparison {
    return aspect === 'raw' ? this.partial : this.whole;
  }

  fits(cause: Cause, wanted: ExpectedCause): boolean {
    return ASPECTS.every((aspect) => this.agrees(cause, wanted, aspect));
  }

  agrees(cause: Cause, { given, pattern }: ExpectedCause, aspect: Aspect): boolean {
    const expected = given[aspect];
    if (expected === undefined) return true;
    if (!isTextual(expected, aspect)) return this.comparisonFor(aspect).equal(cause[aspect], expected, ANY_ORDER);
    if (cause[aspect] === undefined) return false;
    if (aspect === 'field' && isList(pattern)) return matchPath(cause.path!, pattern);
    const text = String(cause[aspect]);
    const test = aspect === 'field' ? pattern : expected;
    return isRegExp(test) ? text.search(test) !== -1 : text === String(test);
  }

  /** To be called when no pairing was found. `pool` holds the causes that agree with what is textual in `wanted`. */
  rethrowPredicateError(causes: readonly Cause[], pool: readonly number[], { given }: ExpectedCause): void {
    for (const aspect of ASPECTS) {
      const comparison = this.comparisonFor(aspect);
      if (!comparison.matchers.finds(given[aspect])) continue;
      const actual = pool.map((index) => causes[index]![aspect]);
      rethrowPredicateError({ actual, expected: [given[aspect]], scope: ANY_ORDER }, comparison);
    }
  }
}

/** Whether an aspect is decided by a pattern, a string or a RegExp, with no user code. */
export function isTextual(expected: unknown, aspect: Aspect): boolean {
  return aspect !== 'value' && aspect !== 'raw' && !isMatcher(expected);
}
