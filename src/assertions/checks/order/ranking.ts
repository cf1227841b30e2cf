// What `hasMaxBy` and `hasMinBy` share.

import { UsageError } from '../../../shared/errors';
import { isObject } from '../../../shared/kinds';
import { readOptions } from '../../../shared/options';
import { type Compared, counterpartsIn, findAny } from '../../equality/compare';
import { PARTIAL_RULES, rulesFor } from '../../equality/rules';
import type { Runner } from '../../equality/runner';
import { everyIndex } from '../../pairing/pairing';
import { receivedList } from '../../received';
import { Differences } from '../../report/differences';
import { writeItems } from '../../report/lists';
import type { Page } from '../../report/page';
import { contentOf } from '../../values/content-of';
import { fieldsOrSelf, isMatcher, matcherName } from '../../values/matcher';
import { keysOf } from '../../values/properties';
import { ANY_ORDER } from '../../values/scope';
import { rejectFutileParts } from '../absence/futile';
import { rejectExpectedPromise } from '../arguments/expected';
import type { Verdict } from '../forms/define';
import { type Comparator, type KeyOrder, keyOrder, readCompare } from './key-order';
import { type By, type Keys, type KeyUse, readBy } from './keys';
import { readTextKeys, textOrderError, writeNoteOnText } from './text-keys';
import { findUntied } from './ties';

export interface RankOptions {
  /** Compares two keys, as for `Array.prototype.sort`. It must give numbers. */
  readonly compare?: Comparator | undefined;
}

type Superlative = 'greatest' | 'least';

interface Ranking extends Keys {
  readonly superlative: Superlative;
  readonly items: readonly unknown[];
  /** Among the items at these indexes, those that tie for the best key. */
  bestOf(indexes: readonly number[]): number[];
}

const FOR_NULL = 'Filter out the items with null, or pass a function that gives them a key.';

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
    const readKeys = readBy(by, KEY_USE);
    const compare = readCompare(readOptions(options, ['compare']).compare);
    rejectExpectedPromise(expected);
    const items = receivedList(received);
    const given = readKeys(items);
    const { label, keys } = given;
    const order = keyOrder(given, compare, FOR_NULL);
    if (fitsAnyItem(expected, items)) {
      throw new UsageError(
        `Any item fits the expected one, so this would check nothing. Say which item is the ${superlative}, such as { id: 7 }.`,
      );
    }
    const sign = superlative === 'greatest' ? 1 : -1;
    const findAmong = (indexes: readonly number[]): Compared =>
      findAny(pick(items, indexes), [expected], rulesFor(received, PARTIAL_RULES), runner);
    const all = everyIndex(items.length);
    const best = bestOf(all, keys, order, sign);
    const found = findAmong(best);
    if (!found.isMatch) rejectFutileParts(received, found, 'any', items);

    const reading = compare === undefined && (found.isMatch || runner.isNot) ? readTextKeys(keys) : undefined;
    const bestMeant = reading ? bestOf(all, reading.keys, order, sign) : best;
    if (reading && findAmong(bestMeant).isMatch !== found.isMatch) {
      const [a, b] = [best, bestMeant].map((indexes) => pick(keys, indexes).sort());
      const other = b!.find((key) => key !== a![0]);
      throw textOrderError(label, reading.meaning, given.print(a![0], 60), given.print(other, 60));
    }
    return {
      pass: found.isMatch,
      explain(page) {
        explain(page, { ...given, superlative, items, bestOf: (some) => bestOf(some, keys, order, sign) }, best, found);
        if (compare === undefined) writeNoteOnText(page, label, [keys]);
      },
    };
  };
}

/** Whether `expected` would fit any item. */
function fitsAnyItem(expected: unknown, items: readonly unknown[]): boolean {
  const fields = fieldsOrSelf(expected);
  if (!isObject(fields)) return false;
  if (!isMatcher(fields)) return keysOf(fields).length === 0 && contentOf(fields, ANY_ORDER).tag === 'Object';
  const name = matcherName(fields);
  if (name === 'Any') return fields.sample === Object && items.every(isObject);
  return /^(?:Expect)?Anything$/.test(name) && items.every((item) => item !== null && item !== undefined);
}

function bestOf(indexes: readonly number[], keys: readonly unknown[], order: KeyOrder, sign: number): number[] {
  if (indexes.length === 0) return [];
  const among = pick(keys, indexes);
  const climbFrom = (start: unknown): unknown =>
    among.reduce((top, key) => (key !== top && order(key, top) * sign > 0 ? key : top), start);
  const tiedWith = (top: unknown): number[] =>
    indexes.filter((at) => keys[at] === top || order(top, keys[at]) * sign <= 0);
  const best = tiedWith(climbFrom(among[0]));
  // If the first key ties with everything, no key beats it, so start again from one that does not.
  const untied = order.compare && best.length === indexes.length ? findUntied(among, order) : undefined;
  return untied ? tiedWith(climbFrom(untied[0])) : best;
}

function pick(values: readonly unknown[], indexes: readonly number[]): unknown[] {
  return indexes.map((at) => values[at]);
}

function explain(page: Page, ranking: Ranking, best: readonly number[], found: Compared): void {
  const { superlative, label, keys, items } = ranking;
  const { isMatch, lists, comparison } = found;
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
  const itemsOf = (some: readonly number[]): unknown[] => pick(items, some);
  const fitting = (some: readonly number[]): number[] =>
    counterpartsIn({ lists: { ...lists, actual: itemsOf(some) }, comparison }).map((at) => some[at]!);
  // Keys that tie may still print differently, as 0 and -0 do.
  const keyOf = (tied: readonly number[]): string =>
    ranking.print(pick(keys, tied).reduce((a, b) => (printer.order.compare(a, b) <= 0 ? a : b)));
  const outcome = `${isMatch ? 'an' : 'no'} item with it fits ${page.style.expected(printer.print(expected))}`;
  page.line(`The ${superlative} ${label} is ${keyOf(best)}, and ${outcome}.`);
  writeItems(report, `With the ${superlative}`, itemsOf(isMatch ? fitting(best) : best), scope);
  if (isMatch) return;

  const nearest = ranking.bestOf(fitting(everyIndex(items.length)));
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
