// Explains `calledInAnyOrder`: each missing call beside the closest one that was made.
import { everyIndex } from '../pairing/pairing';
import { count } from '../text';
import type { Group } from '../values/order';
import type { Scope } from '../values/scope';
import { ABSENT } from './changes';
import type { Report } from './diff';
import { findLeftovers } from './leftovers';
import { times, totalOf } from './lists';
import type { NearMiss } from './near-misses';
import type { Style } from './page';

/** The arguments of one call. */
export type Call = readonly unknown[];

const SHOWN = 5;
const LISTED = 10;

export function writeCalls(report: Report, actual: readonly Call[], calls: readonly Call[]): void {
  const { page, printer, comparison } = report;
  const scope = comparison.rules.root.item();
  // Which of two overlapping expectations is left over would otherwise depend on the order they were written in.
  const expected = comparison.matchers.finds(calls) ? printer.order.sort(calls, scope) : calls;
  const leftovers = findLeftovers(report, { actual, expected, scope });
  const { matched, missing, unexpected } = leftovers;
  const size = actual.length === expected.length ? '' : ` Received ${count(actual.length, 'call')}.`;
  page.line(`${count(matched)} of ${count(expected.length, 'expected call')} matched.${size}`);
  if (matched === expected.length && size === '') {
    listCalls(report, 'Matched', printer.order.group(actual, scope), 'received', times);
    return;
  }
  page.some(leftovers.nearMisses, SHOWN, (pair) => writePair(report, pair));
  listCalls(report, 'Missing', missing, 'expected', (group) => {
    const taken = leftovers.takenBy(group.value);
    return times(group) + (taken === 0 ? '' : `  (beyond the ${count(taken, 'such call')} already matched)`);
  });
  listCalls(report, 'Unexpected', unexpected, 'received', times);
}

function differingArguments(report: Report, actual: Call, expected: Call): number[] {
  const shared = Math.min(actual.length, expected.length);
  return everyIndex(Math.max(actual.length, expected.length)).filter(
    (at) => at >= shared || !report.comparison.equal(actual[at], expected[at], argumentScope(report, at)),
  );
}

function writePair(report: Report, pair: NearMiss): void {
  const { page } = report;
  const [actual, expected] = [pair.actual as Call, pair.expected as Call];
  const argument = (call: Call, at: number): unknown => (at < call.length ? call[at] : ABSENT);
  page.gap();
  page.line(`Expected call: ${page.style.expected(printCall(report, expected))}${times(pair)}`);
  page.line(`Closest call:  ${page.style.received(printCall(report, actual))}`);
  page.indented(() =>
    page.some(differingArguments(report, actual, expected), SHOWN, (at) => {
      const fault = at >= actual.length ? 'is missing' : at >= expected.length ? 'is unexpected' : 'differs';
      const change = { actual: argument(actual, at), expected: argument(expected, at) };
      page.line(`argument ${at + 1} ${fault}:`);
      page.indented(() => report.write({ ...change, scope: argumentScope(report, at), path: '' }));
    }),
  );
}

function listCalls(
  report: Report,
  heading: string,
  groups: readonly Group[],
  side: keyof Style,
  note: (group: Group) => string,
): void {
  const { page } = report;
  page.section(`${heading} (${count(totalOf(groups))}):`, groups, LISTED, (group) =>
    page.line(page.style[side](printCall(report, group.value as Call)) + note(group)),
  );
}

/** In round brackets, so that a call cannot be mistaken for an argument that is an array. */
function printCall({ printer, comparison }: Report, call: Call): string {
  return printer.print(call, comparison.rules.root.item()).replace(/^\[(.*)\]$/s, '($1)');
}

function argumentScope({ comparison }: Report, at: number): Scope {
  return comparison.rules.root.item().item(at);
}
