import { count } from '../../shared/text';
import { inOrderRules } from '../equality/rules';
import { receivedList } from '../received';
import { contrast } from '../report/diff';
import { times } from '../report/lists';
import type { Page } from '../report/page';
import { Printer } from '../report/printer';
import { ANY_ORDER } from '../values/scope';
import type { ItemOf } from './arguments/received-types';
import { defineCheck, type Verdict } from './forms/define';
import { type Backstep, findBacksteps } from './order/backsteps';
import { type By, type Item, itself, type KeyOf, type LooseKeyOf } from './order/keys';
import { readSortKeys, type SortKey, type SortOptions } from './order/sort-keys';
import { rejectVerdictOnText, writeNoteOnText } from './order/text-keys';

const SHOWN = 5;

type CompareOrOptions<T> = ((a: T, b: T) => number) | SortOptions<T>;

const isSortedForms = defineCheck({
  name: 'isSorted',
  matchers: ['toBeSorted'],
  parameters: ['order?'],
  run: ({ isNot }, received: Iterable<unknown>, order?: CompareOrOptions<never>) =>
    checkSorted(received, itself, typeof order === 'function' ? { compare: order } : order, isNot),
});

/**
 * Whether the items never go backwards, by their own order or by a comparator. Ties may be in any order.
 *
 * @example
 * isSorted(names, new Intl.Collator('en').compare);
 */
export const isSorted: <T>(items: Iterable<T>, order?: CompareOrOptions<Item<T>>) => boolean = isSortedForms.boolean;

/**
 * Throws a `MismatchError` if the items go backwards, by their own order or by a comparator. Ties may be in any order.
 *
 * @example
 * assertIsSorted([10, 2, 1], { descending: true });
 */
export const assertIsSorted: <T>(items: Iterable<T>, order?: CompareOrOptions<Item<T>>) => void = isSortedForms.assert;

const isSortedByForms = defineCheck({
  name: 'isSortedBy',
  matchers: ['toBeSortedBy'],
  parameters: ['by', 'options?'],
  run: ({ isNot }, received: Iterable<unknown>, by: By<never>, options?: SortOptions<never>) =>
    checkSorted(received, by, options, isNot),
});

/**
 * Whether the keys of the items never go backwards. Ties may be in any order.
 *
 * @example
 * isSortedBy(scores, 'score', { descending: true });
 */
export const isSortedBy: <T>(items: Iterable<T>, by: KeyOf<T>, options?: SortOptions<Item<T>>) => boolean =
  isSortedByForms.boolean;

/**
 * Throws a `MismatchError` unless the keys of the items never go backwards. Ties may be in any order.
 *
 * @example
 * assertIsSortedBy(scores, 'score', { descending: true });
 */
export const assertIsSortedBy: <T>(items: Iterable<T>, by: KeyOf<T>, options?: SortOptions<Item<T>>) => void =
  isSortedByForms.assert;

export const sortMatchers = { ...isSortedForms.matchers, ...isSortedByForms.matchers };

export interface SortMatchers<R> {
  /**
   * Passes if the items never go backwards, by their own order or by a comparator. Ties may be in any order.
   *
   * @example
   * expect(names).toBeSorted(new Intl.Collator('en').compare);
   */
  toBeSorted(order?: CompareOrOptions<ItemOf<this>>): R;

  /**
   * Passes if the keys of the items never go backwards. Ties may be in any order.
   *
   * @example
   * expect(scores).toBeSortedBy('score', { descending: true });
   */
  toBeSortedBy(by: LooseKeyOf<ItemOf<this>>, options?: SortOptions<ItemOf<this>>): R;
}

function checkSorted(received: unknown, by: unknown, options: unknown, isNot = false): Verdict {
  const items = receivedList(received);
  const levels = readSortKeys(items, by, options);
  const incomplete = levels.find(({ unranked }) => unranked.length > 0);
  if (incomplete) return { pass: false, explain: (page) => explainUnranked(page, incomplete) };
  const backsteps = findBacksteps(levels);
  const pass = backsteps.length === 0;
  if (pass || isNot) rejectVerdictOnText(levels, pass, (meant) => findBacksteps(meant).length === 0);
  return { pass, explain: (page) => explain(page, items, levels, backsteps) };
}

function explain(page: Page, items: readonly unknown[], levels: readonly SortKey[], backsteps: Backstep[]): void {
  const printer = new Printer(inOrderRules());
  const verb = `${items.length === 1 ? 'is' : 'are'}${backsteps.length === 0 ? '' : ' not'}`;
  const orders = levels.map(({ label, description }) => `by ${label} in ${description}`);
  page.line(`${count(items.length, 'item')} ${verb} sorted ${orders.join(', then ')}.`);
  page.some(backsteps, SHOWN, ({ before, at, level }) => {
    const { keys, label, print } = levels[level]!;
    const inFull = (index: number): string => print(keys[index], Number.POSITIVE_INFINITY);
    const [first, second] = contrast(inFull(at), inFull(before));
    const tied = levels.slice(0, level).map((earlier) => earlier.label);
    const ties = tied.length === 0 ? '' : ` They tie on ${tied.join(' and ')}.`;
    page.gap();
    const reason = `By ${label}, ${page.style.received(first)} goes before ${second}`;
    const isWholeItem = keys[at] === items[at] && keys[before] === items[before];
    page.line(`[${at}] should come before [${before}].${ties} ${reason}${isWholeItem ? '.' : ':'}`);
    if (isWholeItem) return;
    page.indented(() => {
      for (const index of [before, at]) page.line(`[${index}] ${printer.print(items[index])}`);
    });
  });
  if (backsteps[0]) writeNoteOnText(page, levels[backsteps[0].level]!);
}

function explainUnranked(page: Page, { label, print, unranked }: SortKey): void {
  page.line(`"ranks" does not list the ${label} of ${count(unranked.length, 'item')}.`);
  const groups = new Printer().order.group(unranked, ANY_ORDER);
  page.section(`Unexpected (${count(unranked.length)}):`, groups, SHOWN, (group) =>
    page.line(page.style.received(print(group.value)) + times(group)),
  );
}
