import { isList, isRecord, isRegExp } from '../../../shared/kinds';
import { type PairTester, pairTester } from '../../equality/compare';
import { DEFAULT_RULES, PARTIAL_RULES } from '../../equality/rules';
import type { Runner } from '../../equality/runner';
import { matchPath } from '../../paths/match-path';
import { isMatcher } from '../../values/matcher';
import { isEnumerable, readProperty } from '../../values/properties';
import type { FoundCause } from '../failure';
import { codesUnderDetail } from '../reading/entries';
import { CODE_KEYS, MESSAGE_KEYS } from '../reading/key-names';
import { ASPECTS, type Aspect, type ExpectedCause } from './expectation';

/** Decides whether causes fit expectations. */
export class CauseMatcher {
  private readonly whole: PairTester;
  private readonly partial: PairTester;

  /** `membersOf` gives what else may stand for a cause's code, message or value. */
  constructor(
    readonly runner: Runner,
    readonly membersOf: (cause: FoundCause, aspect: Aspect) => unknown[] = findableMembers,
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
    return this.membersOf(cause, aspect).some((value) => this.accepts(wanted, aspect, value));
  }

  accepts({ given, pattern }: ExpectedCause, aspect: Aspect, actual: unknown): boolean {
    const expected = given[aspect];
    if (!isTextual(expected, aspect)) return this.testerFor(aspect).fits(actual, expected);
    if (actual === undefined) return false;
    const test = aspect === 'field' ? pattern : expected;
    return isRegExp(test) ? String(actual).search(test) !== -1 : String(actual) === String(test);
  }
}

/** Whether an aspect is decided by a pattern, a string or a RegExp, with no user code. */
export function isTextual(expected: unknown, aspect: Aspect): boolean {
  return aspect !== 'value' && aspect !== 'raw' && !isMatcher(expected);
}

/** An entry may have more members than a cause has room for, such as a problem's `title` beside its `detail`. */
const KEYS_OF: Partial<Record<Aspect, readonly string[]>> = {
  code: [...CODE_KEYS, 'rule', 'status', 'error', 'validatorKey'],
  message: [...MESSAGE_KEYS, 'reason', 'description', 'error_description', 'details', 'messages'],
  value: ['value', 'rejectedValue', 'invalidValue'],
};

/** The members of a cause's entry that could be its code, message or value, and that the cause does not show. */
export function droppedMembers(cause: FoundCause, aspect: Aspect): unknown[] {
  const { raw, code, message, value } = cause;
  if (!isRecord(raw) || (aspect === 'value' && value !== undefined)) return [];
  const isWanted = (held: unknown): boolean => {
    if (aspect === 'value') return held !== undefined;
    if (typeof held !== 'string' && !(aspect === 'code' && typeof held === 'number')) return false;
    return cause[aspect] === undefined || (held !== code && held !== message);
  };
  // An entry that has a code is one cause, however many `messages` it lists.
  const valuesAt = (key: string): unknown[] =>
    key === 'messages' && message === undefined ? [readProperty(raw, key)].flat() : [readProperty(raw, key)];
  const keys = KEYS_OF[aspect]?.filter((key) => isEnumerable(raw, key) && !(key === 'type' && cause.list.typeIsNoCode));
  return [...(keys ?? []).flatMap(valuesAt), ...(aspect === 'code' ? codesUnderDetail(raw) : [])].filter(isWanted);
}

/**
 * Those that an expectation can find: all of a whole failure's, the `reason` of an entry that has no message, and
 * Sequelize's `validatorKey`.
 */
function findableMembers(cause: FoundCause, aspect: Aspect): unknown[] {
  const isWhole = cause.list.isSummary || cause.list.isEnvelope;
  if (isWhole || (aspect === 'message' && cause.message === undefined)) return droppedMembers(cause, aspect);
  const value = aspect === 'code' && isRecord(cause.raw) ? cause.raw.validatorKey : undefined;
  return typeof value === 'string' ? [value] : [];
}
