import { UsageError } from '../../shared/errors';
import type { ItemOf } from './arguments/received-types';
import { defineCheck } from './forms/define';
import type { Item } from './order/keys';
import { ITSELF, readSortCriteria, type SortOptions } from './order/sort-criteria';
import { checkSorted } from './order/sorting';

type CompareOrOptions<T> = ((a: T, b: T) => number) | SortOptions<T>;

const check = defineCheck({
  name: 'isSorted',
  matchers: ['toBeSorted'],
  parameters: [{ optional: 'order' }],
  run({ isNot }, received: Iterable<unknown>, order?: CompareOrOptions<never>) {
    if (typeof order === 'string') {
      throw new UsageError(
        "This check takes a comparator or options, such as { descending: true }. For a field, write toBeSortedBy('name') or isSortedBy(list, 'name').",
      );
    }
    return checkSorted(
      received,
      readSortCriteria(ITSELF, typeof order === 'function' ? { compare: order } : order),
      isNot,
    );
  },
});

/**
 * Whether the items never go backwards, by their own order or by a comparator. Ties may be in any order.
 *
 * @example
 * isSorted(names, new Intl.Collator('en').compare);
 */
export const isSorted: <T>(items: Iterable<T>, order?: CompareOrOptions<Item<T>>) => boolean = check.boolean;

/**
 * Throws a `MismatchError` if the items go backwards, by their own order or by a comparator. Ties may be in any order.
 *
 * @example
 * assertIsSorted([10, 2, 1], { descending: true });
 */
export const assertIsSorted: <T>(items: Iterable<T>, order?: CompareOrOptions<Item<T>>) => void = check.assert;

export const isSortedMatchers = check.matchers;

export interface IsSortedMatcher<R> {
  /**
   * Passes if the items never go backwards, by their own order or by a comparator. Ties may be in any order.
   *
   * @example
   * expect(names).toBeSorted(new Intl.Collator('en').compare);
   */
  toBeSorted(order?: CompareOrOptions<ItemOf<this>>): R;
}
