import { findEvery } from '../equality/compare';
import type { EqualityOptions } from '../equality/rules';
import type { NotInferred } from '../not-inferred';
import { Differences } from '../report/differences';
import { writeSearch } from '../report/lists';
import { rejectFutileAbsence } from './absence/futile';
import type { ItemArguments } from './arguments/expected-types';
import { type ItemSearch, searchItems } from './arguments/item-search';
import type { ReceivedBy } from './arguments/received-types';
import { defineCheck, type Unchecked } from './forms/define';

const check = defineCheck({
  name: 'containsAll',
  matchers: ['toContainAll', 'containsAll'],
  parameters: ['items', { optional: 'options' }],
  run(runner, received: Iterable<unknown>, items: Iterable<unknown>, options?: EqualityOptions) {
    const found = searchItems(findEvery, runner, received, items, options);
    if (runner.isNot && !found.isMatch) rejectFutileAbsence(received, found, 'every', options?.partial);
    return { pass: found.isMatch, explain: (page) => writeSearch(new Differences(page, found.comparison), found) };
  },
});

/**
 * Whether each of `items` has its own counterpart in the list.
 *
 * @example
 * containsAll(['a', 'b', 'c'], ['c', 'a']);
 */
export const containsAll: ItemSearch<boolean> = check.boolean;

/**
 * Throws a `MismatchError` unless each of `items` has its own counterpart in the list.
 *
 * @example
 * assertContainsAll(['a', 'b', 'c'], ['c', 'a']);
 */
export const assertContainsAll: ItemSearch<void> = check.assert;

export const containsAllMatchers = check.matchers;

export interface ContainsAllMatcher<R> {
  /**
   * Passes if each of `items` has its own counterpart in the list.
   *
   * @example
   * expect(['a', 'b', 'c']).toContainAll(['c', 'a']);
   */
  toContainAll<E = unknown>(...args: ItemArguments<E, ReceivedBy<this>>): R;
}

export interface ContainsAllAsymmetric {
  /**
   * Stands for any list in which each of `items` has its own counterpart.
   *
   * @example
   * expect(user).toEqual({ id: 7, roles: expect.containsAll(['admin']) });
   */
  containsAll<E = unknown>(...args: ItemArguments<E, NotInferred<E>>): Unchecked;
}
