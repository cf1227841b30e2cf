import { UsageError } from '../../shared/errors';
import { describeKind, isPlain, type Properties, tagOf } from '../../shared/kinds';
import { count } from '../../shared/text';
import { compareValues } from '../equality/compare';
import { DEFAULT_RULES } from '../equality/rules';
import { receivedList } from '../received';
import type { Page } from '../report/page';
import { Printer } from '../report/printer';
import { type AnyMatcher, isMatcher } from '../values/matcher';
import { keysOf } from '../values/properties';
import type { ItemOf } from './arguments/received-types';
import { defineCheck } from './forms/define';
import { type By, type KeyOf, type Keys, type LooseKeyOf, readKeys, rejectObjectKeys } from './order/keys';

/**
 * How many items each group must have. Use a Map where keys of different types must be kept apart.
 *
 * @example
 * const counts: Counts = { StandingBy: 2, Initializing: 0, Active: satisfying((n: number) => n > 0) };
 */
export type Counts = Readonly<Record<PropertyKey, number | AnyMatcher>> | ReadonlyMap<unknown, number | AnyMatcher>;

const check = defineCheck({
  name: 'hasCounts',
  matchers: ['toHaveCounts'],
  parameters: ['by', 'counts'],
  run(runner, received: Iterable<unknown>, by: By<never>, counts: Counts) {
    const wanted = readCounts(counts);
    const keys = readKeys(receivedList(received), by);
    const groups = countKeys(keys, isPlain(counts));
    const all = [...new Set([...wanted.keys(), ...groups.keys()])];
    const wrong = all.filter((key) => {
      const [size, amount] = [groups.get(key) ?? 0, wanted.get(key)];
      return isMatcher(amount) ? !compareValues(size, amount, DEFAULT_RULES, runner).isMatch : size !== amount;
    });
    function explain(page: Page): void {
      const printer = new Printer();
      const shown = (wrong.length > 0 ? wrong : all).toSorted((a, b) => printer.order.compare(a, b));
      page.line(
        `${count(all.length - wrong.length)} of ${count(all.length, 'group')} by ${keys.label} had the expected count.`,
      );
      page.section(wrong.length > 0 ? 'Wrong:' : 'Matched:', shown, 20, (key) => {
        const amount = wanted.has(key)
          ? `expected ${page.style.expected(printer.print(wanted.get(key)))}`
          : 'unexpected';
        page.line(`${keys.print(key)}: ${amount}, received ${page.style.received(String(groups.get(key) ?? 0))}`);
      });
    }
    return { pass: wrong.length === 0, explain };
  },
});

/**
 * Whether each group of items has its count, and no other group exists.
 *
 * @example
 * hasCounts(servers, 'status.state', { StandingBy: 2, Initializing: 0 });
 */
export const hasCounts: <T>(items: Iterable<T>, by: KeyOf<T>, counts: Counts) => boolean = check.boolean;

/**
 * Throws a `MismatchError` unless each group of items has its count, and no other group exists.
 *
 * @example
 * assertHasCounts(servers, 'status.state', { StandingBy: 2, Initializing: 0 });
 */
export const assertHasCounts: <T>(items: Iterable<T>, by: KeyOf<T>, counts: Counts) => void = check.assert;

export const hasCountsMatchers = check.matchers;

export interface HasCountsMatcher<R> {
  /**
   * Passes if each group of items has its count, and no other group exists.
   *
   * @example
   * expect(servers).toHaveCounts('status.state', { StandingBy: 2, Initializing: 0 });
   */
  toHaveCounts(by: LooseKeyOf<ItemOf<this>>, counts: Counts): R;
}

function readCounts(counts: unknown): Map<unknown, unknown> {
  if (!isPlain(counts) && tagOf(counts) !== 'Map') {
    throw new UsageError(
      `The counts must be an object or a Map, such as { Ready: 2 }. Received ${describeKind(counts)}.`,
    );
  }
  const record = counts as Properties;
  const wanted = new Map(
    isPlain(counts) ? keysOf(record).map((key) => [key, record[key]]) : (counts as Map<unknown, unknown>),
  );
  for (const [key, amount] of wanted) {
    if (isMatcher(amount) || (Number.isSafeInteger(amount) && (amount as number) >= 0)) continue;
    throw new UsageError(
      `The count for ${new Printer().print(key)} must be a whole number from 0 up, or a matcher. Received ${describeKind(amount)}.`,
    );
  }
  return wanted;
}

/** An object's keys are text, so for counts given as one, `200` is counted under `'200'`. */
function countKeys({ keys, label }: Keys, asText: boolean): Map<unknown, number> {
  const groups = new Map<unknown, number>();
  for (const key of keys) groups.set(key, (groups.get(key) ?? 0) + 1);
  rejectObjectKeys([...groups.keys()], label);
  if (!asText) return groups;
  const named = new Map([...groups].map(([key, size]) => [typeof key === 'symbol' ? key : String(key), size]));
  if (named.size === groups.size) return named;
  throw new UsageError(`Some values of ${label} differ only in type, like 1 and '1'. Give the counts as a Map.`);
}
