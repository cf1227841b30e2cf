import { defineCheck, type Unchecked } from './define';
import type { By } from './keys';
import { readSortKeys, type SortOptions } from './sort-keys';
import { checkSorted } from './sorting';

const check = defineCheck({
  name: 'isSortedBy',
  matchers: ['toBeSortedBy'],
  parameters: ['by', { optional: 'options' }],
  run: (_runner, received: Iterable<unknown>, by: By<never>, options?: SortOptions<never>) =>
    checkSorted(received, readSortKeys(by, options)),
});

/**
 * Whether the keys of the items never go backwards. Ties may be in any order.
 *
 * @example
 * isSortedBy(scores, 'score', { descending: true });
 */
export const isSortedBy: <T>(items: Iterable<T>, by: By<T>, options?: SortOptions<T>) => boolean = check.boolean;

/**
 * Throws a `MismatchError` unless the keys of the items never go backwards. Ties may be in any order.
 *
 * @example
 * assertIsSortedBy(scores, 'score', { descending: true });
 */
export const assertIsSortedBy: <T>(items: Iterable<T>, by: By<T>, options?: SortOptions<T>) => void = check.assert;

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
