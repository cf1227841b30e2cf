import { unanswerable } from '../../shared/errors';
import { count } from '../../shared/text';
import { counterpartsIn, findAny } from '../equality/compare';
import type { EqualityOptions } from '../equality/rules';
import type { NotInferred } from '../not-inferred';
import { writeItems } from '../report/lists';
import { Printer } from '../report/printer';
import { rejectFutileAbsence } from './absence/futile';
import type { ItemArguments } from './arguments/expected-types';
import { type ItemSearch, searchItems } from './arguments/item-search';
import type { ReceivedBy } from './arguments/received-types';
import { defineCheck, type Unchecked } from './forms/define';

const check = defineCheck({
  name: 'containsNone',
  matchers: ['toContainNone', 'containsNone'],
  parameters: ['items', { optional: 'options' }],
  run(runner, received: Iterable<unknown>, items: Iterable<unknown>, options?: EqualityOptions) {
    // A value that is not a list matches neither the asymmetric form nor its negation.
    const found = searchItems(findAny, runner, received, items, options, unanswerable);
    if (!found.isMatch) rejectFutileAbsence(received, found, 'any', options?.partial);
    return {
      pass: !found.isMatch,
      explain(page) {
        const { actual, expected, scope } = found.lists;
        const writer = { page, printer: new Printer(found.comparison.rules) };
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
export const containsNone: ItemSearch<boolean> = check.boolean;

/**
 * Throws a `MismatchError` unless none of `items` has a counterpart in the list.
 *
 * @example
 * assertContainsNone(['a', 'b'], ['y', 'z']);
 */
export const assertContainsNone: ItemSearch<void> = check.assert;

export const containsNoneMatchers = check.matchers;

export interface ContainsNoneMatcher<R> {
  /**
   * Passes if none of `items` has a counterpart in the list.
   *
   * @example
   * expect(['a', 'b']).toContainNone(['y', 'z']);
   */
  toContainNone<E = unknown>(...args: ItemArguments<E, ReceivedBy<this>>): R;
}

export interface ContainsNoneAsymmetric {
  /**
   * Stands for any list in which none of `items` has a counterpart.
   *
   * @example
   * expect(user).toEqual({ id: 7, roles: expect.containsNone(['admin']) });
   */
  containsNone<E = unknown>(...args: ItemArguments<E, NotInferred<E>>): Unchecked;
}
