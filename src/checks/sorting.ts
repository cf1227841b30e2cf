// What `isSorted` and `isSortedBy` share: finding where a list goes backwards, and saying so.
import { DEFAULT_RULES, IN_ORDER_RULES } from '../equality/rules';
import { contrast } from '../report/diff';
import { writeItems } from '../report/lists';
import type { Page } from '../report/page';
import { Printer } from '../report/printer';
import { count } from '../text';
import { receivedList } from './arguments';
import type { Verdict } from './define';
import { keyOrder, writeNoteOnText } from './key-order';
import type { SortKey } from './sort-keys';

/** One key to sort by, read from every item. */
interface Column extends SortKey {
  readonly keys: readonly unknown[];
  /** The keys that `nulls` does not place. */
  readonly present: readonly unknown[];
  /** Positive if `a` belongs after `b`. */
  order(a: unknown, b: unknown): number;
}

/** An item that belongs before the one ahead of it, and the index of the column that says so. */
interface Backstep {
  readonly at: number;
  readonly column: number;
}

const SHOWN = 5;

export function checkSorted(received: unknown, sortKeys: readonly SortKey[]): Verdict {
  const items = receivedList(received);
  const columns = sortKeys.map((key) => readColumn(key, items));
  for (const { ranks, present, label } of columns) {
    const unranked = ranks ? present.filter((key) => !ranks.has(key)) : [];
    if (unranked.length > 0) return { pass: false, explain: (page) => explainUnranked(page, label, unranked) };
  }
  const backsteps = findBacksteps(columns, items.length);
  return { pass: backsteps.length === 0, explain: (page) => explain(page, items, columns, backsteps) };
}

function readColumn(sortKey: SortKey, items: readonly unknown[]): Column {
  const { label, descending, ranks, compare, nulls } = sortKey;
  const keys = sortKey.keysOf(items);
  const present = nulls ? keys.filter((key) => !isNull(key)) : keys;
  const ascending = ranks
    ? (a: unknown, b: unknown): number => ranks.get(a)! - ranks.get(b)!
    : keyOrder(present, label, compare, "Say where null goes: { nulls: 'first' } or { nulls: 'last' }.");
  function order(a: unknown, b: unknown): number {
    if (nulls && (isNull(a) || isNull(b))) return (Number(isNull(a)) - Number(isNull(b))) * (nulls === 'last' ? 1 : -1);
    return descending ? ascending(b, a) : ascending(a, b);
  }
  return { ...sortKey, keys, present, order };
}

function isNull(key: unknown): boolean {
  return key === null || key === undefined;
}

function findBacksteps(columns: readonly Column[], size: number): Backstep[] {
  const backsteps: Backstep[] = [];
  for (let at = 1; at < size; at++) {
    for (let column = 0; column < columns.length; column++) {
      const { keys, order } = columns[column]!;
      const sign = order(keys[at - 1], keys[at]);
      if (sign > 0) backsteps.push({ at, column });
      if (sign !== 0) break;
    }
  }
  return backsteps;
}

function explain(
  page: Page,
  items: readonly unknown[],
  columns: readonly Column[],
  backsteps: readonly Backstep[],
): void {
  const printer = new Printer(IN_ORDER_RULES);
  const verb = `${items.length === 1 ? 'is' : 'are'}${backsteps.length === 0 ? '' : ' not'}`;
  const orders = columns.map((column) => describeOrder(column, printer));
  page.line(`${count(items.length, 'item')} ${verb} sorted ${orders.join(', then ')}.`);
  page.some(backsteps, SHOWN, ({ at, column }) => {
    const { keys, label } = columns[column]!;
    const inFull = (index: number): string => printer.print(keys[index], undefined, Number.POSITIVE_INFINITY);
    const [first, second] = contrast(inFull(at), inFull(at - 1));
    const tied = columns.slice(0, column).map((earlier) => earlier.label);
    const ties = tied.length === 0 ? '' : ` They tie on ${tied.join(' and ')}.`;
    page.gap();
    const reason = `By ${label}, ${page.style.received(first)} goes before ${second}`;
    const isWholeItem = keys[at] === items[at] && keys[at - 1] === items[at - 1];
    page.line(`[${at}] should come before [${at - 1}].${ties} ${reason}${isWholeItem ? '.' : ':'}`);
    if (isWholeItem) return;
    page.indented(() => {
      for (const index of [at - 1, at]) page.line(`[${index}] ${printer.print(items[index])}`);
    });
  });
  columns.forEach((one, column) => {
    const blamed = backsteps.slice(0, SHOWN).filter((backstep) => backstep.column === column);
    const compared = backsteps.length === 0 ? [one.present] : blamed.map(({ at }) => one.keys.slice(at - 1, at + 1));
    if (!one.ranks && !one.compare) writeNoteOnText(page, one.label, compared);
  });
}

function describeOrder({ label, ranks, descending, compare, nulls }: Column, printer: Printer): string {
  const ranked = [...(ranks?.keys() ?? [])];
  if (descending) ranked.reverse();
  const shown = ranked.slice(0, 10).map((key) => printer.print(key, undefined, 40));
  const listed = `the order ${shown.join(', ')}${ranked.length > 10 ? ', …' : ''}`;
  const direction = `${descending ? 'descending' : 'ascending'} order${compare ? ' of "compare"' : ''}`;
  return `by ${label} in ${ranks ? listed : direction}${nulls ? ` with nulls ${nulls}` : ''}`;
}

function explainUnranked(page: Page, label: string, unranked: readonly unknown[]): void {
  page.line(`"ranks" does not list the ${label} of ${count(unranked.length, 'item')}.`);
  writeItems({ page, printer: new Printer() }, 'Unexpected', unranked, DEFAULT_RULES.root);
}
