import { UsageError } from '../errors';
import { isList, isObject, isPlain, isRecord, isRegExp, type Properties } from '../kinds';
import type { Comparison } from './comparison';
import { containedFields, isBunMatcher, isRunnerMatcher, toAnswer } from './matcher';
import { keysOf, read } from './properties';

/** A matcher's answer, where a throw is "no match". `rethrowPredicateError` brings the error back if it mattered. */
export function matcherAccepts(matcher: unknown, actual: unknown, comparison: Comparison): boolean {
  try {
    return runMatcher(matcher, actual, comparison);
  } catch {
    return false;
  }
}

export function runMatcher(matcher: unknown, actual: unknown, comparison: Comparison): boolean {
  if (isBunMatcher(matcher)) {
    if (comparison.runner.equals) return comparison.runner.equals(actual, matcher);
    throw new UsageError("Bun's own matchers work only inside expect(…). In a plain function, use satisfying(…).");
  }
  const { plain } = comparison;
  const fields = containedFields(matcher);
  const verdict = fields && judgeFields(actual, fields, plain);
  if (verdict !== undefined) return verdict;
  if (isRunnerMatcher(matcher)) rewind(matcher, 0);
  const { asymmetricMatch } = matcher as { asymmetricMatch(actual: unknown, testers: unknown): unknown };
  return toAnswer(asymmetricMatch.call(matcher, actual, plain.testersForMatchers));
}

/**
 * What our own equality says of an `objectContaining`, or `undefined` if the matcher has the last word.
 * It has to agree, because Jest's takes any two Sets for equal. Of primitives alone, the matcher could say no more.
 */
function judgeFields(actual: unknown, fields: Properties, plain: Comparison): boolean | undefined {
  let isSettled = isRecord(actual);
  for (const key of keysOf(fields)) {
    const wanted = read(fields, key);
    if (!plain.equal(read(actual, key), wanted, plain.rules.root)) return false;
    if (wanted === undefined || typeof wanted === 'function' || isObject(wanted)) isSettled = false;
  }
  return isSettled || undefined;
}

/** `expect.stringMatching(/a/g)` carries `lastIndex` from one candidate to the next, in its own copy of the RegExp. */
function rewind(value: unknown, depth: number): void {
  if (!isObject(value) || depth > 6) return;
  if (isRunnerMatcher(value)) {
    if (!isRegExp(value.sample)) rewind(value.sample, depth + 1);
    else if (value.sample.lastIndex !== 0) value.sample.lastIndex = 0;
  } else if (isList(value) || isPlain(value)) {
    for (const key in value as Properties) rewind(read(value, key), depth + 1);
  }
}
