import { UsageError } from '../../shared/errors';
import { isIterable, isList, isPlain } from '../../shared/kinds';
import { drain } from '../drain';
import { compareValues } from '../equality/compare';
import { type EqualityOptions, readRules, rulesFor } from '../equality/rules';
import type { NotInferred } from '../not-inferred';
import { rejectPromise } from '../received';
import { Differences } from '../report/differences';
import { rejectExpectedPromise } from './arguments/expected';
import type { ValueArguments } from './arguments/expected-types';
import type { ReceivedBy } from './arguments/received-types';
import { defineCheck, type Unchecked } from './forms/define';

type Check<Result> = <E = unknown, T = unknown>(received: T, ...args: ValueArguments<E, NotInferred<T>>) => Result;

const check = defineCheck({
  name: 'unorderedEqual',
  matchers: ['toEqualUnordered', 'unorderedEqual'],
  parameters: ['expected', 'options?'],
  run(runner, received: unknown, expected: unknown, options?: EqualityOptions) {
    const given = readRules(options);
    rejectExpectedPromise(expected);
    rejectPromise(received);
    const standsForList = isList(expected) && isIterable(received);
    const [actual, rules] = standsForList ? [drain(received), rulesFor(received, given)] : [received, given];
    if (rules.root.item().ignored && isPlain(expected)) {
      throw new UsageError(
        'A pattern in "ignore" matches every property, so nothing would be compared. Name those to skip.',
      );
    }
    const { isMatch, comparison } = compareValues(actual, expected, rules, runner);
    return {
      pass: isMatch,
      explain(page) {
        const report = new Differences(page, comparison);
        if (isMatch) page.line(`The values are equal: ${page.style.received(report.printer.print(actual))}`);
        else report.write({ actual, expected, scope: rules.root, path: '' });
      },
    };
  },
});

/**
 * Whether two values are deeply equal, with the order of arrays ignored at every depth.
 *
 * @example
 * unorderedEqual({ tags: ['b', 'a'] }, { tags: ['a', 'b'] });
 */
export const unorderedEqual: Check<boolean> = check.boolean;

/**
 * Throws a `MismatchError` unless two values are deeply equal, with the order of arrays ignored at every depth.
 *
 * @example
 * assertUnorderedEqual({ tags: ['b', 'a'] }, { tags: ['a', 'b'] });
 */
export const assertUnorderedEqual: Check<void> = check.assert;

export const unorderedEqualMatchers = check.matchers;

export interface UnorderedEqualMatcher<R> {
  /**
   * Passes if two values are deeply equal, with the order of arrays ignored at every depth.
   *
   * @example
   * expect({ tags: ['b', 'a'] }).toEqualUnordered({ tags: ['a', 'b'] });
   */
  toEqualUnordered<E = unknown>(...args: ValueArguments<E, ReceivedBy<this>>): R;
}

export interface UnorderedEqualAsymmetric {
  /**
   * Stands for any value that is deeply equal to `expected`, with the order of arrays ignored.
   *
   * @example
   * expect(user).toEqual({ id: 7, roles: expect.unorderedEqual(['admin', 'editor']) });
   */
  unorderedEqual<E = unknown>(...args: ValueArguments<E, NotInferred<E>>): Unchecked;
}
