// Shows the part of a value that a matcher rejects. A matcher that wraps a large value would be truncated if printed
// whole.

import { isIterable, isList, isRecord, type Properties } from '../../shared/kinds';
import { count } from '../../shared/text';
import { drain } from '../drain';
import { counterpartsIn } from '../equality/compare';
import { inOrderRules, readRules, rulesFor } from '../equality/rules';
import { appendStep } from '../paths/print-path';
import { toSegment } from '../paths/segment';
import { isRunnerMatcher, matcherName } from '../values/matcher';
import { keysOf, readProperty } from '../values/properties';
import { ABSENT } from './changes';
import { labelOf, type Report } from './diff';
import { findLeftovers } from './leftovers';
import { writeItems, writeLeftovers, writeSearch } from './lists';
import { comparePrintedKeys } from './printer';

const SHOWN = 10;

/** Writes nothing for an unknown matcher, or a value of the wrong kind. */
export function writeInsideMatcher(report: Report, actual: Properties, matcher: Properties, path: string): void {
  if (!isRunnerMatcher(matcher) || matcher.inverse) return;
  const { sample } = matcher;
  const name = matcherName(matcher);
  // No options apply inside a runner's own matcher, and arrays keep their order there.
  if (name === 'ObjectContaining' && isRecord(sample) && isRecord(actual)) {
    writeFields(report.under(inOrderRules()), actual, sample, path);
  } else if (name === 'ArrayContaining' && isList(sample) && isList(actual)) {
    writeMissing(report.under(inOrderRules()), actual, sample, path);
  } else if (isList(sample) && ['unorderedEqual', 'containsAll', 'containsNone'].includes(name)) {
    writeOurMatcher(report, name, actual, sample, path);
  }
}

function writeFields(report: Report, actual: Properties, fields: Properties, path: string): void {
  const scope = report.comparison.rules.root;
  const changes = keysOf(fields)
    .sort(comparePrintedKeys)
    .map((key) => ({
      actual: key in actual ? readProperty(actual, key) : ABSENT,
      expected: readProperty(fields, key),
      scope,
      path: appendStep(path, toSegment(key)),
    }))
    .filter((one) => one.actual === ABSENT || !report.comparison.equal(one.actual, one.expected, scope));
  report.page.some(changes, SHOWN, (one) => report.write(one));
}

/** In `arrayContaining` one item can match many expectations, so only those that no item fits are missing. */
function writeMissing(report: Report, actual: readonly unknown[], expected: readonly unknown[], path: string): void {
  const { comparison } = report;
  const scope = comparison.rules.root.item();
  const lists = { actual, expected, scope };
  const fitting = new Set(counterpartsIn({ lists, comparison }));
  const missing = expected.filter((wanted) => !actual.some((item) => comparison.equal(item, wanted, scope)));
  if (missing.length === 0) return;
  const spare = actual.filter((_, index) => !fitting.has(index));
  const leftovers = findLeftovers(report, { actual: spare, expected: missing, scope });
  writeLeftovers(
    report,
    { ...leftovers, lists, matched: expected.length - missing.length },
    { path, allowsMore: true },
  );
}

function writeOurMatcher(
  outer: Report,
  name: string,
  received: Properties,
  args: readonly unknown[],
  path: string,
): void {
  const [expected, options] = args;
  const isContainment = name !== 'unorderedEqual';
  const isCollection = isIterable(received) && (isContainment || isList(expected));
  const report = outer.under(isCollection ? rulesFor(received, readRules(options)) : readRules(options));
  const { page, comparison } = report;
  const { root } = comparison.rules;
  if (!isContainment) report.write({ actual: isCollection ? drain(received) : received, expected, scope: root, path });
  if (!isContainment || !isCollection || !isIterable(expected)) return;
  const lists = { actual: drain(received), expected: drain(expected), scope: root.item() };
  if (name === 'containsAll') {
    writeSearch(report, { isMatch: false, lists, comparison }, path);
    return;
  }
  const unwanted = counterpartsIn({ lists, comparison }).map((index) => lists.actual[index]);
  if (unwanted.length === 0) return;
  page.line(`${labelOf(path)}holds ${count(unwanted.length, 'unwanted item')}`);
  page.indented(() => writeItems(report, 'Unexpected', unwanted, lists.scope));
}
