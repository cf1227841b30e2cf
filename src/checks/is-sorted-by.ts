import { DEFAULT_RULES, IN_ORDER_RULES } from '../equality/rules';
import { UsageError } from '../errors';
import { describeKind, isList, isObject } from '../kinds';
import { readFlag, readOptions } from '../options';
import { everyIndex } from '../pairing/pairing';
import { contrast } from '../report/diff';
import { writeItems } from '../report/lists';
import type { Page } from '../report/page';
import { Printer } from '../report/printer';
import { count } from '../text';
import { receivedList } from './arguments';
import { defineCheck, type Unchecked } from './define';
import { type By, readBy, toComparable } from './keys';

/**
 * Which way the keys must run.
 *
 * @example
 * isSortedBy(servers, 'status.state', { ranks: ['Initializing', 'StandingBy'] });
 */
export interface SortOptions {
  /** From the greatest key to the least, or from the last rank to the first. */
  readonly descending?: boolean | undefined;
  /** Every allowed key, in order. A key that is not listed fails. */
  readonly ranks?: readonly unknown[] | undefined;
}

interface Sorting {
  readonly label: string;
  readonly items: readonly unknown[];
  readonly keys: readonly unknown[];
  readonly ranks: ReadonlyMap<unknown, number> | undefined;
  readonly descending: boolean;
}

const check = defineCheck({
  name: 'isSortedBy',
  matchers: ['toBeSortedBy'],
  parameters: ['by', { optional: 'options' }],
  run(_runner, received: Iterable<unknown>, by: By<never>, given?: SortOptions) {
    const { label, keysOf } = readBy(by);
    const options = readOptions(given, ['descending', 'ranks']);
    const descending = readFlag(options, 'descending', false);
    const ranks = readRanks(options.ranks);
    const items = receivedList(received);
    const keys = keysOf(items);

    const unranked = ranks ? keys.filter((key) => !ranks.has(key)) : [];
    if (unranked.length > 0) return { pass: false, explain: (page) => explainUnranked(page, label, unranked) };
    const places = ranks ? keys.map((key) => ranks.get(key)!) : toComparable(keys, label);
    const backwards = everyIndex(keys.length).filter(
      (at) => at > 0 && (descending ? places[at]! > places[at - 1]! : places[at]! < places[at - 1]!),
    );
    const sorting = { label, items, keys, ranks, descending };
    return { pass: backwards.length === 0, explain: (page) => explain(page, sorting, backwards) };
  },
});

/**
 * Whether the keys of the items never go backwards. Ties may be in any order.
 *
 * @example
 * isSortedBy(scores, 'score', { descending: true });
 */
export const isSortedBy: <T>(items: Iterable<T>, by: By<T>, options?: SortOptions) => boolean = check.boolean;

/**
 * Throws a `MismatchError` unless the keys of the items never go backwards. Ties may be in any order.
 *
 * @example
 * assertIsSortedBy(scores, 'score', { descending: true });
 */
export const assertIsSortedBy: <T>(items: Iterable<T>, by: By<T>, options?: SortOptions) => void = check.assert;

export const isSortedByMatchers = check.matchers;

export interface IsSortedByMatcher<R> {
  /**
   * Passes if the keys of the items never go backwards. Ties may be in any order.
   *
   * @example
   * expect(scores).toBeSortedBy('score', { descending: true });
   */
  toBeSortedBy(by: By<Unchecked>, options?: SortOptions): R;
}

function readRanks(ranks: unknown): Map<unknown, number> | undefined {
  if (ranks === undefined) return undefined;
  if (!isList(ranks) || ranks.length === 0) {
    throw new UsageError(`The option "ranks" must be an array of the keys in order. Received ${describeKind(ranks)}.`);
  }
  const places = new Map(Array.from(ranks, (key, place) => [key, place]));
  if (places.size < ranks.length) throw new UsageError('The option "ranks" lists a key twice. List each once.');
  if (places.has(undefined) || places.has(Number.NaN) || ranks.some(isObject)) {
    throw new UsageError(
      `The option "ranks" cannot list undefined, NaN or objects. Pass a function that gives such items a name: (item) => item.state ?? 'none'.`,
    );
  }
  return places;
}

function explain(page: Page, { label, items, keys, ranks, descending }: Sorting, backwards: readonly number[]): void {
  const printer = new Printer(IN_ORDER_RULES);
  const ranked = [...(ranks?.keys() ?? [])].map((key) => printer.print(key, undefined, 40));
  if (descending) ranked.reverse();
  const listed = `the order ${ranked.slice(0, 10).join(', ')}${ranked.length > 10 ? ', …' : ''}`;
  const order = ranks ? listed : `${descending ? 'descending' : 'ascending'} order`;
  const verb = `${items.length === 1 ? 'is' : 'are'}${backwards.length === 0 ? '' : ' not'}`;
  page.line(`${count(items.length, 'item')} ${verb} sorted by ${label} in ${order}.`);
  const inFull = (at: number): string => printer.print(keys[at], undefined, Number.POSITIVE_INFINITY);
  page.some(backwards, 5, (at) => {
    const [late, early] = contrast(inFull(at), inFull(at - 1));
    page.gap();
    page.line(`${page.style.received(late)} comes after ${early}:`);
    page.indented(() => {
      for (const index of [at - 1, at]) page.line(`[${index}] ${printer.print(items[index])}`);
    });
  });
}

function explainUnranked(page: Page, label: string, unranked: readonly unknown[]): void {
  page.line(`"ranks" does not list the ${label} of ${count(unranked.length, 'item')}.`);
  writeItems({ page, printer: new Printer() }, 'Unexpected', unranked, DEFAULT_RULES.root);
}
