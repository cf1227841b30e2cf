import { UsageError } from '../../shared/errors';
import { isIterable, isList, isObject, isPlain, isRecord, isRegExp, type Properties } from '../../shared/kinds';
import type { Part } from '../values/content';
import { partsIn } from '../values/content-of';
import { containedFields, isBunMatcher, isRunnerMatcher, isSinonMatcher, toAnswer } from '../values/matcher';
import { keysOf, readProperty } from '../values/properties';
import { ANY_ORDER } from '../values/scope';
import { walk } from '../values/walk';
import type { Comparison } from './comparison';
import type { Tester } from './runner';

/** A matcher's answer, where a throw is "no match". `rethrowPredicateError` brings the error back if it mattered. */
export function matcherAccepts(matcher: unknown, actual: unknown, comparison: Comparison): boolean {
  try {
    return runMatcher(matcher, actual, comparison);
  } catch {
    return false;
  }
}

export function runMatcher(matcher: unknown, actual: unknown, comparison: Comparison): boolean {
  if (isSinonMatcher(matcher)) return toAnswer(matcher.test(actual));
  if (isBunMatcher(matcher)) {
    if (comparison.runner.equals) return comparison.runner.equals(actual, matcher);
    throw new UsageError("Bun's own matchers work only inside expect(…). In a plain function, use satisfying(…).");
  }
  const plain = comparison.plain();
  const fields = containedFields(matcher);
  const verdict = fields && verdictOnFields(actual, fields, plain);
  if (verdict !== undefined) return verdict;
  if (isRunnerMatcher(matcher) && isObject(matcher.sample)) walk([{ value: matcher, scope: ANY_ORDER }], rewind);
  const { asymmetricMatch } = matcher as { asymmetricMatch(actual: unknown, testers: unknown): unknown };
  return toAnswer(asymmetricMatch.call(matcher, actual, testersFor(plain)));
}

/** Vitest's matchers look inside a Set or a Map only if they are handed a tester that does. */
function testersFor(plain: Comparison): Tester[] {
  const byItems: Tester = (sample, actual) =>
    isIterable(sample) && !isList(sample) && isObject(actual) ? plain.equal(actual, sample, ANY_ORDER) : undefined;
  return [...plain.runner.testers, byItems];
}

/**
 * What our own equality says of an `objectContaining`, or `undefined` if the matcher must be asked too.
 * Ours is asked first because Jest's takes any two Sets for equal. If all the fields are primitives, ours is enough.
 */
function verdictOnFields(actual: unknown, fields: Properties, plain: Comparison): boolean | undefined {
  let isSettled = isRecord(actual);
  // The matcher itself cannot look loosely, so ours has the last word, and keeps arrays in order as it would.
  const { loose } = plain.rules;
  for (const key of keysOf(fields)) {
    const wanted = readProperty(fields, key);
    if (!plain.equal(readProperty(actual, key), wanted, loose ? ANY_ORDER.inOrder() : ANY_ORDER)) return false;
    if (!loose && (wanted === undefined || typeof wanted === 'function' || isObject(wanted))) isSettled = false;
  }
  return isSettled || undefined;
}

/** Resets `lastIndex`, which `expect.stringMatching(/a/g)` would carry from one candidate to the next. */
function rewind(part: Part): Part[] {
  const { value } = part;
  if (!isRunnerMatcher(value)) return isList(value) || isPlain(value) ? partsIn(part) : [];
  if (isRegExp(value.sample) && value.sample.lastIndex !== 0) value.sample.lastIndex = 0;
  return [{ ...part, value: value.sample }];
}
