import type { ItemOf } from './arguments/received-types';
import { defineCheck } from './forms/define';
import type { By, Item, KeyOf, LooseKeyOf } from './order/keys';
import { readSortCriteria, type SortOptions } from './order/sort-criteria';
import { checkSorted } from './order/sorting';

const check = defineCheck({
  name: 'isSortedBy',
  matchers: ['toBeSortedBy'],
  parameters: ['by', { optional: 'options' }],
  run: ({ isNot }, received: Iterable<unknown>, by: By<never>, options?: SortOptions<never>) =>
    checkSorted(received, readSortCriteria(by, options), isNot),
});

/**
 * Whether the keys of the items never go backwards. Ties may be in any order.
 *
 * @example
 * isSortedBy(scores, 'score', { descending: true });
 */
export const isSortedBy: <T>(items: Iterable<T>, by: KeyOf<T>, options?: SortOptions<Item<T>>) => boolean =
  check.boolean;

/**
 * Throws a `MismatchError` unless the keys of the items never go backwards. Ties may be in any order.
 *
 * @example
 * assertIsSortedBy(scores, 'score', { descending: true });
 */
export const assertIsSortedBy: <T>(items: Iterable<T>, by: KeyOf<T>, options?: SortOptions<Item<T>>) => void =
  check.assert;

export const isSortedByMatchers = check.matchers;

export interface IsSortedByMatcher<R> {
  /**
   * Passes if the keys of the items never go backwards. Ties may be in any order.
   *
   * @example
   * expect(scores).toBeSortedBy('score', { descending: true });
   */
  toBeSortedBy(by: LooseKeyOf<ItemOf<this>>, options?: SortOptions<ItemOf<this>>): R;
}
