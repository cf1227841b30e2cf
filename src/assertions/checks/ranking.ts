// `hasMaxBy` and `hasMinBy`.

import { UsageError } from '../../shared/errors';
import { isObject } from '../../shared/kinds';
import { readOptions } from '../../shared/options';
import { type Compared, counterpartsIn, findAny } from '../equality/compare';
import { PARTIAL_RULES, rulesFor } from '../equality/rules';
import { everyIndex } from '../pairing/pairing';
import { receivedList } from '../received';
import { Differences } from '../report/differences';
import { writeItems } from '../report/lists';
import { fieldsOrSelf, isMatcher, matcherName } from '../values/matcher';
import { ANY_ORDER } from '../values/scope';
import { rejectFutileParts } from './absence/futile';
import { isEmptyRecord } from './absence/looser-looks';
import { rejectExpectedPromise } from './arguments/expected';
import type { ExpectedPart } from './arguments/expected-types';
import type { ItemOf } from './arguments/received-types';
import { defineCheck } from './forms/define';
import { type Comparator, type OrderedKeys, orderKeys, readCompare } from './order/key-order';
import { type By, type KeyOf, type LooseKeyOf, readKeys, rejectComparator } from './order/keys';
import { rejectVerdictOnText, writeNoteOnText } from './order/text-keys';
import { firstOrdinary } from './order/ties';

interface RankOptions {
  /** Compares two keys, as for `Array.prototype.sort`. It must give numbers. */
  readonly compare?: Comparator | undefined;
}

type Check<Result> = <T>(items: Iterable<T>, by: KeyOf<T>, expected: unknown, options?: RankOptions) => Result;

function defineRanking<Matcher extends string>(name: string, matcher: Matcher, superlative: 'greatest' | 'least') {
  const sign = superlative === 'greatest' ? 1 : -1;
  return defineCheck({
    name,
    matchers: [matcher],
    parameters: ['by', 'expected', 'options?'],
    run(runner, received: Iterable<unknown>, by: By<never>, expected: unknown, options?: RankOptions) {
      rejectComparator(by);
      const compare = readCompare(readOptions(options, ['compare']).compare);
      rejectExpectedPromise(expected);
      const items = receivedList(received);
      const ordered = orderKeys(readKeys(items, by), compare);
      if (fitsAnyItem(expected, items)) {
        throw new UsageError(
          `Any item fits the expected one, so this would check nothing. Say which item is the ${superlative}, such as { id: 7 }.`,
        );
      }
      const findAmong = (indexes: readonly number[]): Compared =>
        findAny(pick(items, indexes), [expected], rulesFor(received, PARTIAL_RULES), runner);
      const best = indexesOfBest(ordered, sign);
      const found = findAmong(best);
      const pass = found.isMatch;
      if (!pass) rejectFutileParts(received, found, 'any', items);
      if (pass || runner.isNot) {
        rejectVerdictOnText([ordered], pass, ([meant]) => findAmong(indexesOfBest(meant!, sign)).isMatch);
      }
      return {
        pass,
        explain(page) {
          const { label, keys, print } = ordered;
          if (best.length === 0) return page.line(`The list is empty, so no ${label} is the ${superlative}.`);
          const report = new Differences(page, found.comparison);
          // Keys that tie may still print differently, as 0 and -0 do.
          const [key] = report.printer.order.sort(pick(keys, best), ANY_ORDER);
          const shown = page.style.expected(report.printer.print(expected));
          page.line(
            `The ${superlative} ${label} is ${print(key)}, and ${pass ? 'an' : 'no'} item with it fits ${shown}.`,
          );
          writeItems(report, `With the ${superlative}`, found.lists.actual, found.lists.scope);
          if (!pass) writeMiss(report, found, items);
          writeNoteOnText(page, ordered);
        },
      };
    },
  });
}

const hasMaxByForms = defineRanking('hasMaxBy', 'toHaveMaxBy', 'greatest');
const hasMinByForms = defineRanking('hasMinBy', 'toHaveMinBy', 'least');

/**
 * Whether one of the items tied for the greatest key fits `expected`, partially.
 *
 * @example
 * hasMaxBy(scores, 'score', { node: 'b' });
 */
export const hasMaxBy: Check<boolean> = hasMaxByForms.boolean;

/**
 * Throws a `MismatchError` unless one of the items tied for the greatest key fits `expected`, partially.
 *
 * @example
 * assertHasMaxBy(scores, 'score', { node: 'b' });
 */
export const assertHasMaxBy: Check<void> = hasMaxByForms.assert;

/**
 * Whether one of the items tied for the least key fits `expected`, partially.
 *
 * @example
 * hasMinBy(offers, 'price', { seller: 'a' });
 */
export const hasMinBy: Check<boolean> = hasMinByForms.boolean;

/**
 * Throws a `MismatchError` unless one of the items tied for the least key fits `expected`, partially.
 *
 * @example
 * assertHasMinBy(offers, 'price', { seller: 'a' });
 */
export const assertHasMinBy: Check<void> = hasMinByForms.assert;

export const rankMatchers = { ...hasMaxByForms.matchers, ...hasMinByForms.matchers };

export interface RankMatchers<R> {
  /**
   * Passes if one of the items tied for the greatest key fits `expected`, partially.
   *
   * @example
   * expect(scores).toHaveMaxBy('score', { node: 'b' });
   */
  toHaveMaxBy<E = unknown>(by: LooseKeyOf<ItemOf<this>>, expected: ExpectedPart<E>, options?: RankOptions): R;

  /**
   * Passes if one of the items tied for the least key fits `expected`, partially.
   *
   * @example
   * expect(offers).toHaveMinBy('price', { seller: 'a' });
   */
  toHaveMinBy<E = unknown>(by: LooseKeyOf<ItemOf<this>>, expected: ExpectedPart<E>, options?: RankOptions): R;
}

/** Whether `expected` would fit any item. */
function fitsAnyItem(expected: unknown, items: readonly unknown[]): boolean {
  const fields = fieldsOrSelf(expected);
  if (!isObject(fields) || !isMatcher(fields)) return isEmptyRecord(fields);
  const name = matcherName(fields);
  if (name === 'Any') return fields.sample === Object && items.every(isObject);
  return /^(?:Expect)?Anything$/.test(name) && items.every((item) => item !== null && item !== undefined);
}

/** The indexes of the keys that tie for the greatest or, with a `sign` of -1, for the least. */
function indexesOfBest({ keys, order, compare }: OrderedKeys, sign: number): number[] {
  // No key beats one that ties with everything, so the search starts from one that does not.
  const start = keys[(compare && firstOrdinary(keys, order, compare)) ?? 0];
  const top = keys.reduce((best, key) => (key !== best && order(key, best) * sign > 0 ? key : best), start);
  return everyIndex(keys.length).filter((at) => keys[at] === top || order(top, keys[at]) * sign <= 0);
}

function pick(values: readonly unknown[], indexes: readonly number[]): unknown[] {
  return indexes.map((at) => values[at]);
}

/** Shows the other items that fit. If there are none, shows how one of the best differs. */
function writeMiss(report: Differences, { lists, comparison }: Compared, items: readonly unknown[]): void {
  const { expected, scope } = lists;
  const fitting = pick(items, counterpartsIn({ lists: { ...lists, actual: items }, comparison }));
  writeItems(report, 'Fitting, but with another key', fitting, scope);
  if (fitting.length > 0) return;
  report.page.gap();
  report.page.line('No other item fits it either.');
  const [actual] = report.printer.order.sort(lists.actual, scope);
  report.page.indented(() => report.write({ actual, expected: expected[0], scope, path: '' }));
}
