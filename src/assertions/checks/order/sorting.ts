// What `isSorted` and `isSortedBy` share: deciding whether a list is out of order, and explaining where.

import { count } from '../../../shared/text';
import { inOrderRules } from '../../equality/rules';
import { receivedList } from '../../received';
import { contrast } from '../../report/diff';
import { times } from '../../report/lists';
import type { Page } from '../../report/page';
import { Printer } from '../../report/printer';
import { ANY_ORDER } from '../../values/scope';
import type { Verdict } from '../forms/define';
import { type Backstep, type Column, findBacksteps } from './backsteps';
import { keyOrder } from './key-order';
import type { Keys } from './keys';
import type { SortCriterion } from './sort-criteria';
import { readTextKeys, textOrderError, writeNoteOnText } from './text-keys';

interface SortColumn extends Column, Keys, SortCriterion {
  /** The keys, without the `null` and `undefined` ones if the `nulls` option is set. */
  readonly present: readonly unknown[];
}

const SHOWN = 5;
const LISTED = 10;

export function checkSorted(received: unknown, criteria: readonly SortCriterion[], isNot = false): Verdict {
  const items = receivedList(received);
  const columns = criteria.map((key) => readColumn(key, items));
  for (const column of columns) {
    const { ranks, present } = column;
    const unranked = ranks ? present.filter((key) => !ranks.has(key)) : [];
    if (unranked.length > 0) return { pass: false, explain: (page) => explainUnranked(page, column, unranked) };
  }
  const backsteps = findBacksteps(columns, items.length);
  if (backsteps.length === 0 || isNot) rejectTextOrderVerdict(columns, backsteps, items.length);
  return { pass: backsteps.length === 0, explain: (page) => explain(page, items, columns, backsteps) };
}

function readColumn(criterion: SortCriterion, items: readonly unknown[]): SortColumn {
  const { descending, ranks, compare, nulls } = criterion;
  const all = criterion.readKeys(items);
  const present = nulls ? all.keys.filter((key) => !isNull(key)) : all.keys;
  const ascending = ranks
    ? (a: unknown, b: unknown): number => ranks.get(a)! - ranks.get(b)!
    : keyOrder({ ...all, keys: present }, compare, "Say where null goes: { nulls: 'first' } or { nulls: 'last' }.");
  function order(a: unknown, b: unknown): number {
    if (nulls && (isNull(a) || isNull(b))) return (Number(isNull(a)) - Number(isNull(b))) * (nulls === 'last' ? 1 : -1);
    return descending ? ascending(b, a) : ascending(a, b);
  }
  return { ...criterion, ...all, present, order: Object.assign(order, { compare }) };
}

/** Throws if the verdict would change when numbers in strings are compared by amount, and times by instant. */
function rejectTextOrderVerdict(columns: readonly SortColumn[], byText: readonly Backstep[], size: number): void {
  const readings = columns.map(({ keys, ranks, compare }) => (ranks || compare ? undefined : readTextKeys(keys)));
  if (!readings.some(Boolean)) return;
  const meant = columns.map(({ keys, order }, column) => ({ keys: readings[column]?.keys ?? keys, order }));
  const byMeaning = findBacksteps(meant, size);
  if (byText.length > 0 === byMeaning.length > 0) return;
  const { before, at } = (byText[0] ?? byMeaning[0])!;
  const signIn = ({ keys, order }: Column): number => order(keys[before], keys[at]);
  for (const [index, column] of columns.entries()) {
    const reading = readings[index];
    if (reading === undefined || signIn(column) === signIn(meant[index]!)) continue;
    const { label, keys, print } = column;
    throw textOrderError(label, reading.meaning, print(keys[before], 60), print(keys[at], 60));
  }
}

function isNull(key: unknown): boolean {
  return key === null || key === undefined;
}

function explain(
  page: Page,
  items: readonly unknown[],
  columns: readonly SortColumn[],
  backsteps: readonly Backstep[],
): void {
  const printer = new Printer(inOrderRules());
  const verb = `${items.length === 1 ? 'is' : 'are'}${backsteps.length === 0 ? '' : ' not'}`;
  const orders = columns.map(describeOrder);
  page.line(`${count(items.length, 'item')} ${verb} sorted ${orders.join(', then ')}.`);
  page.some(backsteps, SHOWN, ({ before, at, column }) => {
    const { keys, label, print } = columns[column]!;
    const inFull = (index: number): string => print(keys[index], Number.POSITIVE_INFINITY);
    const [first, second] = contrast(inFull(at), inFull(before));
    const tied = columns.slice(0, column).map((earlier) => earlier.label);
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
  columns.forEach((one, column) => {
    const blamed = backsteps.slice(0, SHOWN).filter((backstep) => backstep.column === column);
    const compared =
      backsteps.length === 0 ? [one.present] : blamed.map(({ before, at }) => [one.keys[before], one.keys[at]]);
    if (!one.ranks && !one.compare) writeNoteOnText(page, one.label, compared);
  });
}

function describeOrder({ label, ranks, descending, compare, nulls, print }: SortColumn): string {
  const ranked = [...(ranks?.keys() ?? [])];
  if (descending) ranked.reverse();
  const shown = ranked.slice(0, LISTED).map((key) => print(key, 40));
  const listed = `the order ${shown.join(', ')}${ranked.length > LISTED ? ', …' : ''}`;
  const direction = `${descending ? 'descending' : 'ascending'} order${compare ? ' of "compare"' : ''}`;
  return `by ${label} in ${ranks ? listed : direction}${nulls ? ` with nulls ${nulls}` : ''}`;
}

function explainUnranked(page: Page, { label, print }: Keys, unranked: readonly unknown[]): void {
  page.line(`"ranks" does not list the ${label} of ${count(unranked.length, 'item')}.`);
  const groups = new Printer().order.group(unranked, ANY_ORDER);
  page.section(`Unexpected (${count(unranked.length)}):`, groups, LISTED, (group) =>
    page.line(page.style.received(print(group.value)) + times(group)),
  );
}
