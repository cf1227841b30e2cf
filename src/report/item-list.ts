import type { Group } from '../compare/canonical-order';
import type { Scope } from '../compare/scope';
import { isObject } from '../kinds';
import { compareText, count } from '../text';
import type { Page } from './page';
import type { Printer } from './printer';

export const ITEMS_SHOWN = 10;

export interface ItemList {
  readonly heading: string;
  readonly groups: readonly Group[];
  readonly scope: Scope;
  readonly paint: (text: string) => string;
  /** What follows an item on its line. By default, how often it occurs. */
  readonly note?: (group: Group) => string;
}

/** A heading over the first few of some distinct items. */
export function writeItemList(page: Page, printer: Printer, { heading, groups, scope, paint, note }: ItemList): void {
  if (groups.length === 0) return;
  const shown = groups.slice(0, ITEMS_SHOWN).map((group) => ({ group, text: printer.print(group.value, scope) }));
  shown.sort((a, b) => (isObject(a.group.value) && isObject(b.group.value) ? compareText(a.text, b.text) : 0));
  page.gap();
  page.line(`${heading} (${count(totalOf(groups))}):`);
  page.indented(() => {
    const write = ({ group, text }: (typeof shown)[number]): void => page.line(paint(text) + (note ?? times)(group));
    page.some(shown, ITEMS_SHOWN, write, groups.length);
  });
}

/** Lists received items, in an order of their own. */
export function writeReceived(
  page: Page,
  printer: Printer,
  heading: string,
  items: readonly unknown[],
  scope: Scope,
): void {
  writeItemList(page, printer, {
    heading,
    groups: printer.order.group(items, scope),
    scope,
    paint: page.style.received,
  });
}

export function totalOf(groups: readonly { readonly count: number }[]): number {
  return groups.reduce((sum, group) => sum + group.count, 0);
}

export function times(group: { readonly count: number }): string {
  return group.count === 1 ? '' : `  (${count(group.count)} times)`;
}
