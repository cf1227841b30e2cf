import type { Group } from '../compare/canonical-order';
import type { Comparison } from '../compare/comparison';
import { compareText, count } from '../text';
import { labelOf } from './change';
import { ITEMS_SHOWN, times, totalOf, writeItemList } from './item-list';
import type { Leftovers, Lists, NearMiss } from './leftovers';
import { nameItem } from './name-item';
import type { Page, Style } from './page';
import type { Printer } from './printer';

export interface ListReport {
  readonly page: Page;
  readonly printer: Printer;
  readonly comparison: Comparison;
  readonly lists: Lists;
  readonly leftovers: Leftovers;
  readonly path: string;
  /** For `containsAll`, to which further items are no fault. */
  readonly allowsMore: boolean;
  writeNearMiss(nearMiss: NearMiss): void;
}

/** Counts what matched, then shows what nearly did, what is missing and what is unexpected. */
export function writeListReport(report: ListReport): void {
  const { page, printer, lists, leftovers, allowsMore } = report;
  const { matched, nearMisses, missing, unexpected, isComplete } = leftovers;
  const differing = totalOf(nearMisses);
  const isSample = !isComplete && differing > 0;
  const size = lists.actual.length === lists.expected.length ? '' : ` Received ${count(lists.actual.length, 'item')}.`;
  const verb = differing === 1 ? 'differs' : 'differ';
  const lead = isSample ? ' Among those that differ:' : differing > 0 ? ` ${count(differing)} ${verb}:` : '';
  const noun = size === '' ? 'item' : 'expected item';
  page.line(`${labelOf(report.path)}${count(matched)} of ${count(lists.expected.length, noun)} matched.${size}${lead}`);

  if (differing > 0) page.gap();
  const left = isSample ? lists.expected.length - matched : nearMisses.length;
  page.indented(() => page.some(named(report), ITEMS_SHOWN, (one) => writeNamed(report, one), left));
  if (isSample) return;
  const writeRest = (): void => {
    const write = (heading: string, groups: readonly Group[], side: keyof Style, why: typeof whyMissing): void =>
      writeItemList(page, printer, {
        heading,
        groups,
        scope: lists.scope,
        paint: page.style[side],
        note: (group) => why(report, group),
      });
    write('Missing', missing, 'expected', whyMissing);
    if (!allowsMore) write('Unexpected', unexpected, 'received', whyUnexpected);
  };
  if (report.path === '' && page.level === 0) writeRest();
  else page.indented(writeRest);
}

function named({ leftovers, lists, printer }: ListReport): [string, NearMiss][] {
  const names = leftovers.nearMisses
    .slice(0, ITEMS_SHOWN)
    .map((one): [string, NearMiss] => [nameItem(one, lists, printer), one]);
  return names.sort(([a], [b]) => a.length - b.length || compareText(a, b));
}

function writeNamed({ page, writeNearMiss }: ListReport, [name, nearMiss]: [string, NearMiss]): void {
  page.line(name + times(nearMiss));
  page.indented(() => writeNearMiss(nearMiss));
}

function whyMissing(report: ListReport, group: Group): string {
  const { leftovers, printer, lists } = report;
  const taken = leftovers.takenMatches(group.value);
  const [first] = taken;
  if (first === undefined) return times(group);
  const print = (value: unknown): string => printer.print(value, lists.scope, 60);
  if (leftovers.isByCount) return counts(occurrences(report, lists.expected, group.value), taken.length);
  const rivals =
    taken.length === 1
      ? `its only match, ${print(first.item)}, was needed by ${print(first.by)}`
      : `its ${count(taken.length)} matches were needed by other expectations, such as ${print(first.by)}`;
  return `${times(group)}  (${rivals})`;
}

function whyUnexpected(report: ListReport, group: Group): string {
  const { comparison, lists, leftovers } = report;
  const wanted = lists.expected.filter((item) => comparison.equal(group.value, item, lists.scope)).length;
  if (wanted === 0) return times(group);
  if (leftovers.isByCount) return counts(wanted, occurrences(report, lists.actual, group.value));
  return `${times(group)}  (what it fits is already matched)`;
}

function occurrences({ comparison, lists }: ListReport, items: readonly unknown[], value: unknown): number {
  return Array.from(items).filter((item) => comparison.equal(item, value, lists.scope)).length;
}

function counts(expected: number, received: number): string {
  return `  (expected ${count(expected)}, received ${count(received)})`;
}
