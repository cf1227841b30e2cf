// `containsAll` and `containsNone`.
import { unanswerable, wrongKind } from '../../shared/errors';
import { count } from '../../shared/text';
import { counterpartsIn, findAny, findEvery } from '../equality/compare';
import { type EqualityOptions, readRules, rulesFor } from '../equality/rules';
import type { NotInferred } from '../not-inferred';
import { receivedList } from '../received';
import { Differences } from '../report/differences';
import { writeItems, writeSearch } from '../report/lists';
import { Printer } from '../report/printer';
import { rejectFutileAbsence } from './absence/futile';
import { nonEmptyList } from './arguments/expected';
import type { ItemArguments } from './arguments/expected-types';
import type { ReceivedBy } from './arguments/received-types';
import { defineCheck, type Unchecked } from './forms/define';

type ItemSearch<Result> = <E = unknown, T extends Iterable<unknown> = Iterable<unknown>>(
  received: T,
  ...args: ItemArguments<E, NotInferred<T>>
) => Result;

function readSearch(received: unknown, items: unknown, options: unknown, refuseNonList = wrongKind) {
  const rules = rulesFor(items, readRules(options));
  const expected = nonEmptyList(items, 'items', 'To expect an empty list, compare with [].');
  return [receivedList(received, refuseNonList), expected, rulesFor(received, rules)] as const;
}

const containsAllForms = defineCheck({
  name: 'containsAll',
  matchers: ['toContainAll', 'containsAll'],
  parameters: ['items', 'options?'],
  run(runner, received: Iterable<unknown>, items: Iterable<unknown>, options?: EqualityOptions) {
    const found = findEvery(...readSearch(received, items, options), runner);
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
export const containsAll: ItemSearch<boolean> = containsAllForms.boolean;

/**
 * Throws a `MismatchError` unless each of `items` has its own counterpart in the list.
 *
 * @example
 * assertContainsAll(['a', 'b', 'c'], ['c', 'a']);
 */
export const assertContainsAll: ItemSearch<void> = containsAllForms.assert;

const containsNoneForms = defineCheck({
  name: 'containsNone',
  matchers: ['toContainNone', 'containsNone'],
  parameters: ['items', 'options?'],
  run(runner, received: Iterable<unknown>, items: Iterable<unknown>, options?: EqualityOptions) {
    // A value that is not a list matches neither the asymmetric form nor its negation.
    const found = findAny(...readSearch(received, items, options, unanswerable), runner);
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
 * Whether none of `items` has a counterpart in the list. An item that only a looser look finds is refused, unless you
 * pass `{ partial: false }`. Even then these are refused: a function or a RegExp that was meant as a matcher for the
 * whole item, a value among promises, and a key or a value among a Map's entries.
 *
 * @example
 * containsNone(['a', 'b'], ['y', 'z']);
 */
export const containsNone: ItemSearch<boolean> = containsNoneForms.boolean;

/**
 * Throws a `MismatchError` unless none of `items` has a counterpart in the list.
 *
 * @example
 * assertContainsNone(['a', 'b'], ['y', 'z']);
 */
export const assertContainsNone: ItemSearch<void> = containsNoneForms.assert;

export const itemMatchers = { ...containsAllForms.matchers, ...containsNoneForms.matchers };

export interface ItemMatchers<R> {
  /**
   * Passes if each of `items` has its own counterpart in the list.
   *
   * @example
   * expect(['a', 'b', 'c']).toContainAll(['c', 'a']);
   */
  toContainAll<E = unknown>(...args: ItemArguments<E, ReceivedBy<this>>): R;

  /**
   * Passes if none of `items` has a counterpart in the list.
   *
   * @example
   * expect(['a', 'b']).toContainNone(['y', 'z']);
   */
  toContainNone<E = unknown>(...args: ItemArguments<E, ReceivedBy<this>>): R;
}

export interface ItemAsymmetric {
  /**
   * Stands for any list in which each of `items` has its own counterpart.
   *
   * @example
   * expect(user).toEqual({ id: 7, roles: expect.containsAll(['admin']) });
   */
  containsAll<E = unknown>(...args: ItemArguments<E, NotInferred<E>>): Unchecked;

  /**
   * Stands for any list in which none of `items` has a counterpart.
   *
   * @example
   * expect(user).toEqual({ id: 7, roles: expect.containsNone(['admin']) });
   */
  containsNone<E = unknown>(...args: ItemArguments<E, NotInferred<E>>): Unchecked;
}
