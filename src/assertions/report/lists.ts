// How two lists differ, and the listing of items that other messages use too.

import { isObject } from '../../shared/kinds';
import { compareNaturally, count } from '../../shared/text';
import { type Compared, counterpartsIn } from '../equality/compare';
import { isLiteral, type Lists } from '../equality/comparison';
import { pairedInOrder, pairsEvery } from '../equality/pair-items';
import { ANY_ONE } from '../paths/parse-pattern';
import { appendStep } from '../paths/print-path';
import { type Content, itemScope } from '../values/content';
import type { Group } from '../values/order';
import type { Scope } from '../values/scope';
import { type Change, changedIndexes } from './changes';
import { labelOf, type Report, writeDiff } from './diff';
import { findLeftovers, type Leftovers } from './leftovers';
import { changedParents } from './linked';
import { type NearMiss, nameItem } from './near-misses';
import { OUTSIDE } from './omission';
import type { Side } from './page';
import { writeNoteOnIgnore } from './paths';
import { WIDTH } from './printer';

const SHOWN = 10;
/** jest-diff is quadratic, so it only ever sees this many lines a side. */
const LINES_DIFFED = 200;

type Writer = Pick<Report, 'page' | 'printer'> & Partial<Report>;
/** An item, and what follows it on its line. */
type Noted = readonly [item: unknown, note: string];

/** Writes how many items matched, then the near misses, the missing items and the unexpected ones. */
export function writeLeftovers(report: Report, leftovers: Leftovers, path: string, noun = 'item'): void {
  const { page, printer, position } = report;
  const { lists, matched, nearMisses, missing, unexpected, isComplete } = leftovers;
  const { actual, expected, scope } = lists;
  const differing = totalOf(nearMisses);
  const isSample = !isComplete && differing > 0;
  const size = actual.length === expected.length ? '' : ` Received ${count(actual.length, noun)}.`;
  const verb = differing === 1 ? 'differs' : 'differ';
  const lead = isSample ? ' Among those that differ:' : differing > 0 ? ` ${count(differing)} ${verb}:` : '';
  const total = count(expected.length, size === '' ? noun : `expected ${noun}`);
  page.line(`${labelOf(path)}${count(matched)} of ${total} matched.${size}${lead}`);

  if (differing > 0) page.gap();
  const named = inReadingOrder(nearMisses, (one) => printer.sortedText(one.actual, scope, position.received));
  const writeNamed = (one: NearMiss): void => {
    page.line(nameItem(one, lists, printer, position.received, noun) + times(one));
    page.indented(() => report.write({ ...one, scope, path: '' }));
  };
  page.indented(() => page.some(named, SHOWN, writeNamed, isSample ? expected.length - matched : nearMisses.length));
  if (isSample) return;
  const writeRest = (): void => {
    const why = (group: Group, side: Side): Noted => explainLeftover(report, lists, group, side);
    writeGroups(report, 'Missing', missing, scope, 'expected', why);
    writeGroups(report, 'Unexpected', unexpected, scope, 'received', why);
  };
  if (path === '' && page.level === 0) writeRest();
  else page.indented(writeRest);
}

/** Says why an item is left over although it has a counterpart. */
function explainLeftover({ comparison, printer }: Report, lists: Lists, group: Group, side: Side): Noted {
  const { value } = group;
  const { actual, expected, scope } = lists;
  const received = (): unknown[] => Array.from(actual).filter((one) => comparison.equal(one, value, scope));
  const wanted = (): unknown[] => Array.from(expected).filter((one) => comparison.equal(value, one, scope));
  const [own, counterparts] = side === 'expected' ? [wanted, received] : [received, wanted];
  if (counterparts().length === 0) return [value, times(group)];
  if (!isLiteral(expected, comparison)) return [value, `${times(group)}  (what it fits is already matched)`];
  // Equal items may print differently, and their order decided which of them was left over.
  const [first] = printer.order.sort(own(), scope);
  return [first, `  (expected ${count(wanted().length)}, received ${count(received().length)})`];
}

/** Explains `findEvery`: the items that fit, or why some were not found. */
export function writeSearch(report: Report, { isMatch, lists }: Pick<Compared, 'isMatch' | 'lists'>, path = ''): void {
  const { page, printer, comparison, position } = report;
  const { actual, expected, scope } = lists;
  for (const list of [actual, expected]) printer.secrets.learnFrom(list);
  if (isMatch) {
    page.line(`${count(expected.length)} of ${count(expected.length, 'expected item')} matched.`);
    const fitting = counterpartsIn({ lists, comparison }).map((at) => actual[at]);
    writeItems(report, 'Matched', fitting, scope);
  } else if (comparison.rules.root.ordered && pairsEvery(lists, comparison)) {
    const at = pairedInOrder(lists, comparison);
    const [late, before] = [at, at - 1].map((one) => printer.print(expected[one], scope, WIDTH, position.expected));
    page.line(`${labelOf(path)}Every item is there, but order counts here: no ${late} comes after ${before}.`);
  } else {
    const parents = changedParents(report, lists, appendStep(path, ANY_ONE));
    if (parents.length === 0) writeLeftovers(report, { ...findLeftovers(report, lists), unexpected: [] }, path);
    else page.line('No item matched, because what they all link to differs.');
    report.writeAll(parents);
    writeNoteOnIgnore(report);
  }
}

/** Explains `calledInAnyOrder`. A call is shown as the test writes it: as the array of its arguments. */
export function writeCalls(report: Report, actual: readonly unknown[], expected: readonly unknown[]): void {
  const scope = report.comparison.rules.root.item();
  // Which of two overlapping expectations is left over would otherwise depend on the order they were written in.
  const leftovers = findLeftovers(report, { actual, expected: report.printer.order.sort(expected, scope), scope });
  writeLeftovers(report, leftovers, '', 'call');
  if (leftovers.matched === Math.max(actual.length, expected.length)) writeItems(report, 'Matched', actual, scope);
}

/** Shows how two lists that keep their order differ. */
export function writeInOrder(report: Report, actual: readonly unknown[], expected: Content, change: Change): void {
  const { page, printer, comparison } = report;
  const { scope, path } = change;
  const wanted = expected.items!;
  const lists = { actual, expected: wanted, scope: itemScope(expected, scope) };
  const changes = changedIndexes(comparison, actual, expected, change);

  if (actual.length !== wanted.length) {
    page.line(`${labelOf(path)}expected ${count(wanted.length, 'item')} in order, received ${count(actual.length)}`);
    if (!wanted.some(isObject) && !actual.some(isObject)) {
      // Compared by index, one inserted item would make all the later ones differ.
      const from = Math.max(0, changes[0]!.index - 1);
      const lines = (items: readonly unknown[], side: Side): string[] =>
        Array.from(items.slice(from, from + LINES_DIFFED), (item) =>
          printer.print(item, undefined, WIDTH, report.position[side]),
        );
      page.indented(() => writeDiff(page, lines(wanted, 'expected'), lines(actual, 'received')));
      return;
    }
  } else if (changes.length > 1 && pairsEvery(lists, comparison)) {
    page.line(`${labelOf(path)}the same items in another order, and order counts here`);
  }
  report.writeAll(changes);
}

/** Writes a heading and the first few items, sorted by content. */
export function writeItems(to: Writer, heading: string, items: readonly unknown[], scope: Scope, side?: Side): void {
  writeGroups(to, heading, to.printer.order.group(items, scope), scope, side ?? 'received');
}

function writeGroups(
  to: Writer,
  heading: string,
  groups: readonly Group[],
  scope: Scope,
  side: Side,
  explain = (group: Group, _: Side): Noted => [group.value, times(group)],
): void {
  const { page, printer, position = OUTSIDE } = to;
  // Primitives are in order already, and come first.
  const shown = inReadingOrder(groups, ({ value }) =>
    isObject(value) ? printer.sortedText(value, scope, position[side]) : '',
  );
  function write(group: Group): void {
    const [item, note] = explain(group, side);
    page.line(page.style[side](printer.print(item, scope, WIDTH, position[side])) + note);
  }
  page.section(`${heading} (${count(totalOf(groups))}):`, shown, SHOWN, write, groups.length);
}

/** The first few items, by their text. Content order chooses them, but its hashes mean nothing to a reader. */
function inReadingOrder<T>(items: readonly T[], textOf: (item: T) => string): T[] {
  const shown = items.slice(0, SHOWN).map((item) => ({ item, text: textOf(item) }));
  return shown.sort((a, b) => compareNaturally(a.text, b.text)).map(({ item }) => item);
}

function totalOf(groups: readonly { readonly count: number }[]): number {
  return groups.reduce((sum, group) => sum + group.count, 0);
}

export function times(group: { readonly count: number }): string {
  return group.count === 1 ? '' : `  (${count(group.count)} times)`;
}
