// What `hasMaxBy` and `hasMinBy` share.
import { type Compared, counterpartsIn, findAny } from '../equality/compare';
import { PARTIAL_RULES, rulesFor } from '../equality/rules';
import type { Runner } from '../equality/runner';
import { UsageError } from '../errors';
import { isObject } from '../kinds';
import { readOptions } from '../options';
import { Differences } from '../report/differences';
import { writeItems } from '../report/lists';
import type { Page } from '../report/page';
import { contentOf } from '../values/content-of';
import { fieldsOrSelf, isMatcher, matcherName } from '../values/matcher';
import { keysOf } from '../values/properties';
import { ANY_ORDER } from '../values/scope';
import { receivedList, rejectExpectedPromise } from './arguments';
import type { Verdict } from './define';
import { rejectFutileSearch } from './item-search';
import { type Comparator, keyOrder, readCompare, writeNoteOnText } from './key-order';
import { type By, type KeyUse, readBy } from './keys';

export interface RankOptions {
  /** Compares two keys, as for `Array.prototype.sort`. It must give numbers. */
  readonly compare?: Comparator | undefined;
}

type Superlative = 'greatest' | 'least';

interface Ranked {
  readonly item: unknown;
  readonly key: unknown;
}

interface Ranking {
  readonly superlative: Superlative;
  readonly label: string;
  readonly ranked: readonly Ranked[];
  readonly best: readonly Ranked[];
  beats(a: Ranked, b: Ranked): boolean;
}

const KEY_USE: KeyUse = {
  name: 'by',
  forComparator: 'Pass (item) => item in its place, and { compare } after the expected item.',
};

export function rankingFor(superlative: Superlative) {
  return (
    runner: Runner,
    received: Iterable<unknown>,
    by: By<never>,
    expected: unknown,
    options?: RankOptions,
  ): Verdict => {
    const { label, keysOf: readKeys } = readBy(by, KEY_USE);
    const compare = readCompare(readOptions(options, ['compare']).compare);
    rejectExpectedPromise(expected);
    const items = receivedList(received);
    const keys = readKeys(items);
    const order = keyOrder(
      keys,
      label,
      compare,
      'Filter out the items with null, or pass a function that gives them a key.',
    );
    const beats = (a: Ranked, b: Ranked): boolean => order(a.key, b.key) * (superlative === 'greatest' ? 1 : -1) > 0;
    if (asksNothing(expected, items)) {
      throw new UsageError(
        `Any item fits the expected one, so this would check nothing. Say which item is the ${superlative}, such as { id: 7 }.`,
      );
    }
    const ranked = keys.map((key, at) => ({ item: items[at], key }));
    const best = bestOf(ranked, beats);
    const found = findAny(itemsOf(best), [expected], rulesFor(received, PARTIAL_RULES), runner);
    if (!found.isMatch) rejectFutileSearch(received, { ...found, lists: { ...found.lists, actual: items } });
    return {
      pass: found.isMatch,
      explain(page) {
        explain(page, { superlative, label, ranked, best, beats }, found);
        if (compare === undefined) writeNoteOnText(page, label, [keys]);
      },
    };
  };
}

/** Whether `expected` would fit whichever item came out on top. `{ error: undefined }` does ask for something. */
function asksNothing(expected: unknown, items: readonly unknown[]): boolean {
  const fields = fieldsOrSelf(expected);
  if (!isObject(fields)) return false;
  if (!isMatcher(fields)) return keysOf(fields).length === 0 && contentOf(fields, ANY_ORDER).tag === 'Object';
  const name = matcherName(fields);
  if (name === 'Any') return fields.sample === Object && items.every(isObject);
  return /^(?:Expect)?Anything$/.test(name) && items.every((item) => item !== null && item !== undefined);
}

function bestOf(ranked: readonly Ranked[], beats: Ranking['beats']): Ranked[] {
  if (ranked.length === 0) return [];
  const top = ranked.reduce((best, one) => (beats(one, best) ? one : best));
  return ranked.filter((one) => one === top || !beats(top, one));
}

function itemsOf(ranked: readonly Ranked[]): unknown[] {
  return ranked.map(({ item }) => item);
}

function explain(
  page: Page,
  { superlative, label, ranked, best, beats }: Ranking,
  { isMatch, lists, comparison }: Compared,
): void {
  if (best.length === 0) {
    page.line(`The list is empty, so no ${label} is the ${superlative}.`);
    return;
  }
  const report = new Differences(page, comparison);
  const { printer } = report;
  const {
    expected: [expected],
    scope,
  } = lists;
  const fitting = (some: readonly Ranked[]): Ranked[] =>
    counterpartsIn({ lists: { ...lists, actual: itemsOf(some) }, comparison }).map((at) => some[at]!);
  // Keys that tie may still print differently, as 0 and -0 do.
  const keyOf = (tied: readonly Ranked[]): string =>
    printer.print(tied.map(({ key }) => key).reduce((a, b) => (printer.order.compare(a, b) <= 0 ? a : b)));
  const outcome = `${isMatch ? 'an' : 'no'} item with it fits ${page.style.expected(printer.print(expected))}`;
  page.line(`The ${superlative} ${label} is ${keyOf(best)}, and ${outcome}.`);
  writeItems(report, `With the ${superlative}`, itemsOf(isMatch ? fitting(best) : best), scope);
  if (isMatch) return;

  const nearest = bestOf(fitting(ranked), beats);
  if (nearest.length > 0) {
    writeItems(report, `Fitting, but at best with ${keyOf(nearest)}`, itemsOf(nearest), scope);
    return;
  }
  page.gap();
  page.line('No other item fits it either.');
  if (best.length > 1) page.line(`Of those with the ${superlative}, one differs in this:`);
  const [actual] = printer.order.sort(itemsOf(best), scope);
  page.indented(() => report.write({ actual, expected, scope, path: '' }));
}
