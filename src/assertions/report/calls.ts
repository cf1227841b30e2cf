// Explains `calledInAnyOrder`. A call is shown as the test writes it: as the array of its arguments.
import type { Report } from './diff';
import { findLeftovers } from './leftovers';
import { writeItems, writeLeftovers } from './lists';

/** The arguments of one call. */
export type Call = readonly unknown[];

export function writeCalls(report: Report, actual: readonly Call[], calls: readonly Call[]): void {
  const { printer, comparison } = report;
  const scope = comparison.rules.root.item();
  // Which of two overlapping expectations is left over would otherwise depend on the order they were written in.
  const expected = comparison.matchers.finds(calls) ? printer.order.sort(calls, scope) : calls;
  const leftovers = findLeftovers(report, { actual, expected, scope });
  writeLeftovers(report, leftovers, { noun: 'call' });
  if (leftovers.matched === Math.max(actual.length, expected.length)) writeItems(report, 'Matched', actual, scope);
}
