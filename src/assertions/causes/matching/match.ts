import { isList, isRegExp } from '../../../shared/kinds';
import { type PairTester, pairTester } from '../../equality/compare';
import { DEFAULT_RULES, PARTIAL_RULES } from '../../equality/rules';
import type { Runner } from '../../equality/runner';
import { matchPath } from '../../paths/match-path';
import { isMatcher } from '../../values/matcher';
import { readProperty } from '../../values/properties';
import type { FoundCause } from '../failure';
import { ASPECTS, type Aspect, type ExpectedCause } from './expectation';
import { findableMembers, type Member } from './members';

/** Decides whether causes fit expectations. */
export class CauseMatcher {
  private readonly whole: PairTester;
  private readonly partial: PairTester;

  /** `membersOf` gives what else may stand for a cause's code, message or value. */
  constructor(
    readonly runner: Runner,
    readonly membersOf: (cause: FoundCause, aspect: Aspect) => Member[] = findableMembers,
  ) {
    this.whole = pairTester(DEFAULT_RULES, runner);
    this.partial = pairTester(PARTIAL_RULES, runner);
  }

  testerFor(aspect: Aspect): PairTester {
    return aspect === 'raw' ? this.partial : this.whole;
  }

  fits(cause: FoundCause, wanted: ExpectedCause): boolean {
    return ASPECTS.every((aspect) => this.agrees(cause, wanted, aspect));
  }

  agrees(cause: FoundCause, wanted: ExpectedCause, aspect: Aspect): boolean {
    const expected = wanted.given[aspect];
    if (expected === undefined) return true;
    if (aspect === 'field' && isList(wanted.pattern))
      return cause.path !== undefined && matchPath(cause.path, wanted.pattern);
    if (this.accepts(wanted, aspect, cause[aspect])) return true;
    // `expect.not.stringContaining('a')` would accept a title, although the message has the text.
    if (isMatcher(expected) && readProperty(expected, 'inverse')) return false;
    return this.membersOf(cause, aspect).some(({ value }) => this.accepts(wanted, aspect, value));
  }

  accepts({ given, pattern }: ExpectedCause, aspect: Aspect, actual: unknown): boolean {
    const expected = given[aspect];
    if (!isTextual(expected, aspect)) return this.testerFor(aspect).fits(actual, expected);
    if (actual === undefined) return false;
    const test = aspect === 'field' ? pattern : expected;
    return isRegExp(test) ? String(actual).search(test) !== -1 : String(actual) === String(test);
  }

  /** To be called when no pairing was found. `pool` holds the causes that agree with what is textual in `wanted`. */
  rethrowPredicateError(causes: readonly FoundCause[], pool: readonly number[], { given }: ExpectedCause): void {
    for (const aspect of ASPECTS) {
      this.testerFor(aspect).rethrowPredicateError(() => pool.map((index) => causes[index]![aspect]), given[aspect]);
    }
  }
}

/** Whether an aspect is decided by a pattern, a string or a RegExp, with no user code. */
export function isTextual(expected: unknown, aspect: Aspect): boolean {
  return aspect !== 'value' && aspect !== 'raw' && !isMatcher(expected);
}
