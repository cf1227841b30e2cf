// Shows the part of a value that a matcher rejects, since one that wraps a large value is cut short when printed whole.

import { isIterable, isList, isRecord, type Properties } from '../../shared/kinds';
import { drain } from '../drain';
import { inOrderRules, readRules, rulesFor } from '../equality/rules';
import { isRunnerMatcher, matcherName } from '../values/matcher';
import { keysOf } from '../values/properties';
import { ABSENT, type Change, propertyChanges } from './changes';
import type { Report } from './diff';
import { writeSearch } from './lists';

/** Writes nothing for an unknown matcher, or a value of the wrong kind. */
export function writeInsideMatcher(outer: Report, actual: Properties, matcher: Properties, path: string): void {
  if (!isRunnerMatcher(matcher) || matcher.inverse) return;
  const { sample } = matcher;
  const name = matcherName(matcher);
  // No options apply inside a runner's own matcher, and arrays keep their order there.
  if (name === 'ObjectContaining' && isRecord(sample) && isRecord(actual)) {
    const report = outer.under(inOrderRules());
    const scope = inOrderRules().root;
    const all = propertyChanges(keysOf(sample), actual, sample, { scope, path }, (owner, key) => key in owner);
    const differs = (one: Change): boolean => !report.comparison.equal(one.actual, one.expected, scope);
    report.writeAll(all.filter((one) => one.actual === ABSENT || differs(one)));
  }
  if (!isList(sample) || !['ArrayContaining', 'containsAll', 'unorderedEqual'].includes(name)) return;
  // `arrayContaining` is explained as `containsAll` is, though there one item may fit several expectations.
  const [expected, options] = name === 'ArrayContaining' ? [new Set(sample), { deep: false }] : sample;
  const items = isIterable(actual) && (name !== 'unorderedEqual' || isList(expected)) ? drain(actual) : undefined;
  const rules = items ? rulesFor(actual, readRules(options)) : readRules(options);
  const report = outer.under(rules);
  if (name === 'unorderedEqual') report.write({ actual: items ?? actual, expected, scope: rules.root, path });
  else if (items && isIterable(expected) && (name === 'containsAll' || isList(actual))) {
    const lists = { actual: items, expected: drain(expected), scope: rules.root.item() };
    writeSearch(report, { isMatch: false, lists }, path);
  }
}
