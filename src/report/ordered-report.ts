import type { Comparison } from '../compare/comparison';
import { itemScope, type ListContent } from '../compare/content';
import { pairsEvery } from '../compare/pair-items';
import { everyIndex } from '../compare/pairing';
import type { Scope } from '../compare/scope';
import { isObject } from '../kinds';
import { appendStep } from '../paths/print-path';
import { count } from '../text';
import { ABSENT, type Change, labelOf } from './change';
import { LINES_DIFFED, writeDiff } from './diff-lines';
import { ITEMS_SHOWN } from './item-list';
import type { Page } from './page';
import type { Printer } from './printer';

interface OrderedReport {
  readonly page: Page;
  readonly printer: Printer;
  readonly comparison: Comparison;
  readonly actual: readonly unknown[];
  readonly expected: ListContent;
  readonly scope: Scope;
  readonly path: string;
  writeItem(change: Change): void;
}

/** Shows how two lists that keep their order differ. */
export function writeOrderedReport(report: OrderedReport): void {
  const { page, printer, comparison, actual, expected, scope, path } = report;
  const wanted = expected.items;
  const changeAt = (index: number): Change => ({
    actual: index < actual.length ? actual[index] : ABSENT,
    expected: index < wanted.length ? wanted[index] : ABSENT,
    scope: itemScope(expected, scope, index),
    path: appendStep(path, index),
  });
  const differs = ({ actual: item, expected: other, scope: inner }: Change): boolean =>
    item === ABSENT || other === ABSENT || !comparison.equal(item, other, inner);
  const indexes = everyIndex(Math.max(actual.length, wanted.length)).filter((index) => differs(changeAt(index)));

  if (actual.length !== wanted.length) {
    page.line(`${labelOf(path)}expected ${count(wanted.length, 'item')} in order, received ${count(actual.length)}`);
    if (!wanted.some(isObject) && !actual.some(isObject)) {
      // Index by index, one inserted item would make all that follow it differ.
      const from = Math.max(0, indexes[0]! - 1);
      const lines = (items: readonly unknown[]): string[] =>
        Array.from(items.slice(from, from + LINES_DIFFED), (item) => printer.print(item));
      page.indented(() => writeDiff(page, lines(wanted), lines(actual)));
      return;
    }
  } else if (indexes.length > 1 && pairsEvery(actual, wanted, itemScope(expected, scope), comparison)) {
    page.line(`${labelOf(path)}the same items in another order, and order counts here`);
  }
  page.some(indexes, ITEMS_SHOWN, (index) => report.writeItem(changeAt(index)));
}
