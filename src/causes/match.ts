import { Comparison, type Runner } from '../compare/comparison';
import { isMatcher } from '../compare/matcher';
import { rethrowPredicateError } from '../compare/predicate-errors';
import { DEFAULT_RULES, PARTIAL_RULES } from '../compare/rules';
import { isList, isRegExp } from '../kinds';
import { matchPath } from '../paths/match-path';
import type { Cause } from './cause';
import { ASPECTS, type Aspect, type ExpectedCause } from './expectation';

/** Decides whether causes fit expectations. */
export class CauseJudge {
  private readonly whole: Comparison;
  private readonly partial: Comparison;

  constructor(runner: Runner) {
    this.whole = new Comparison(DEFAULT_RULES, runner);
    this.partial = new Comparison(PARTIAL_RULES, runner);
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
    if (!isTextual(expected, aspect))
      return this.comparisonFor(aspect).equal(cause[aspect], expected, DEFAULT_RULES.root);
    if (cause[aspect] === undefined) return false;
    if (aspect === 'field' && isList(pattern)) return matchPath(cause.path!, pattern);
    const text = String(cause[aspect]);
    const test = aspect === 'field' ? pattern : expected;
    return isRegExp(test) ? text.search(test) !== -1 : text === String(test);
  }

  /** To be called when no pairing was found. `pool` holds the causes that agree with what is textual in `wanted`. */
  rethrowPredicateError(pool: () => readonly Cause[], { given }: ExpectedCause): void {
    for (const aspect of ASPECTS) {
      const comparison = this.comparisonFor(aspect);
      if (!comparison.matchers.finds(given[aspect])) continue;
      const values = pool().map((cause) => cause[aspect]);
      rethrowPredicateError(values, [given[aspect]], DEFAULT_RULES.root, comparison);
    }
  }
}

/** Whether an aspect is decided by a pattern, a string or a RegExp, with no user code. */
export function isTextual(expected: unknown, aspect: Aspect): boolean {
  return aspect !== 'value' && aspect !== 'raw' && !isMatcher(expected);
}
