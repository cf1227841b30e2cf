import { UsageError } from '../errors';
import { isList, isObject, isPlain, isRegExp, type Properties } from '../kinds';
import type { Comparison } from './comparison';
import { containedFields, isBunMatcher, runnerMatcherName, toAnswer } from './matcher';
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
  // Jest's objectContaining takes any two Sets for equal, so our own equality has to agree with it.
  for (const key of fields ? keysOf(fields) : []) {
    if (!plain.equal(read(actual, key), read(fields, key), plain.rules.root)) return false;
  }
  if (runnerMatcherName(matcher) !== undefined) rewind(matcher, 0);
  const { asymmetricMatch } = matcher as { asymmetricMatch(actual: unknown, testers: unknown): unknown };
  return toAnswer(asymmetricMatch.call(matcher, actual, plain.testersForMatchers));
}

/** `expect.stringMatching(/a/g)` carries `lastIndex` from one candidate to the next, in its own copy of the RegExp. */
function rewind(value: unknown, depth: number): void {
  if (!isObject(value) || depth > 6) return;
  if (runnerMatcherName(value) !== undefined) {
    if (!isRegExp(value.sample)) rewind(value.sample, depth + 1);
    else if (value.sample.lastIndex !== 0) value.sample.lastIndex = 0;
  } else if (isList(value) || isPlain(value)) {
    for (const key in value as Properties) rewind(read(value, key), depth + 1);
  }
}
