import { counterpartsIn, findAny } from '../equality/compare';
import { type EqualityOptions, readRules } from '../equality/rules';
import { writeItems } from '../report/lists';
import { Printer } from '../report/printer';
import { count } from '../text';
import { receivedList, soughtItems } from './arguments';
import { defineCheck } from './define';

const check = defineCheck({
  name: 'containsNone',
  matchers: ['toContainNone'],
  parameters: ['items', { optional: 'options' }],
  run(runner, received: Iterable<unknown>, items: Iterable<unknown>, options?: EqualityOptions) {
    const [rules, unwanted] = [readRules(options), soughtItems(items)];
    const found = findAny(receivedList(received), unwanted, rules, runner);
    return {
      pass: !found.isMatch,
      explain(page) {
        const { actual, expected, scope } = found.lists;
        const writer = { page, printer: new Printer(rules) };
        const unexpected = counterpartsIn(found).map((index) => actual[index]);
        page.line(`${count(unexpected.length)} of ${count(actual.length, 'received item')} matched an unwanted one.`);
        if (found.isMatch) writeItems(writer, 'Unexpected', unexpected, scope);
        else writeItems(writer, 'Not found', expected, scope, 'expected');
      },
    };
  },
});

/**
 * Whether none of `items` has a counterpart in the list.
 *
 * @example
 * containsNone(['a', 'b'], ['y', 'z']);
 */
export const containsNone = check.boolean;

/**
 * Throws a `MismatchError` unless none of `items` has a counterpart in the list.
 *
 * @example
 * assertContainsNone(['a', 'b'], ['y', 'z']);
 */
export const assertContainsNone = check.assert;

export const containsNoneMatchers = check.matchers;

export interface ContainsNoneMatcher<R> {
  /**
   * Passes if none of `items` has a counterpart in the list.
   *
   * @example
   * expect(['a', 'b']).toContainNone(['y', 'z']);
   */
  toContainNone(items: Iterable<unknown>, options?: EqualityOptions): R;
}
