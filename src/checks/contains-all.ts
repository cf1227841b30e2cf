import { findEvery } from '../equality/compare';
import { type EqualityOptions, readRules } from '../equality/rules';
import { Differences } from '../report/differences';
import { writeSearch } from '../report/lists';
import { receivedList, soughtItems } from './arguments';
import { defineCheck } from './define';

const check = defineCheck({
  name: 'containsAll',
  matchers: ['toContainAll'],
  parameters: ['items', { optional: 'options' }],
  run(runner, received: Iterable<unknown>, items: Iterable<unknown>, options?: EqualityOptions) {
    const [rules, expected] = [readRules(options), soughtItems(items)];
    const found = findEvery(receivedList(received), expected, rules, runner);
    return { pass: found.isMatch, explain: (page) => writeSearch(new Differences(page, found.comparison), found) };
  },
});

/**
 * Whether each of `items` has its own counterpart in the list.
 *
 * @example
 * containsAll(['a', 'b', 'c'], ['c', 'a']);
 */
export const containsAll = check.boolean;

/**
 * Throws a `MismatchError` unless each of `items` has its own counterpart in the list.
 *
 * @example
 * assertContainsAll(['a', 'b', 'c'], ['c', 'a']);
 */
export const assertContainsAll = check.assert;

export const containsAllMatchers = check.matchers;

export interface ContainsAllMatcher<R> {
  /**
   * Passes if each of `items` has its own counterpart in the list.
   *
   * @example
   * expect(['a', 'b', 'c']).toContainAll(['c', 'a']);
   */
  toContainAll(items: Iterable<unknown>, options?: EqualityOptions): R;
}
