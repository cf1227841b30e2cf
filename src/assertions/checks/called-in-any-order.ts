import { UsageError, wrongKind } from '../../shared/errors';
import { describeKind, isList } from '../../shared/kinds';
import { readOptions } from '../../shared/options';
import { compareValues } from '../equality/compare';
import { type EqualityOptions, type Rules, readRules } from '../equality/rules';
import { rejectPromise } from '../received';
import { Differences } from '../report/differences';
import { writeCalls } from '../report/lists';
import { readProperty } from '../values/properties';
import { expectedList } from './arguments/expected';
import type { AllowsPart, Expected, ExpectedPart } from './arguments/expected-types';
import { defineCheck } from './forms/define';

/** The arguments of one call. */
type Call = readonly unknown[];

type CallOptions = Pick<EqualityOptions, 'partial' | 'ignore' | 'strict'>;

const check = defineCheck({
  name: 'calledInAnyOrder',
  matchers: ['toHaveBeenCalledInAnyOrder'],
  parameters: ['calls', 'options?'],
  run(runner, mock: unknown, calls: Iterable<Call>, options?: CallOptions) {
    const expected = expectedCalls(calls);
    const rules = readCallRules(options);
    const actual = callsTo(mock);
    const { isMatch, comparison } = compareValues(actual, expected, rules, runner);
    return { pass: isMatch, explain: (page) => writeCalls(new Differences(page, comparison), actual, expected) };
  },
});

/**
 * Whether a mock had exactly these calls, in any order. Arguments keep their places, and arrays in them their order.
 *
 * @example
 * calledInAnyOrder(send, [['bob', 5], ['alice', 9]]);
 */
export const calledInAnyOrder = check.boolean;

/**
 * Throws a `MismatchError` unless a mock had exactly these calls, in any order, as for `calledInAnyOrder`.
 *
 * @example
 * assertCalledInAnyOrder(send, [['bob', 5], ['alice', 9]]);
 */
export const assertCalledInAnyOrder = check.assert;

export const calledInAnyOrderMatchers = check.matchers;

export interface CalledInAnyOrderMatcher<R> {
  /**
   * Passes if a mock had exactly these calls, in any order. Arguments keep their places, and arrays in them their order.
   *
   * @example
   * expect(send).toHaveBeenCalledInAnyOrder([['bob', 5], ['alice', 9]]);
   */
  toHaveBeenCalledInAnyOrder<Args extends Call = Call>(
    ...args:
      | [calls: Iterable<Call & Expected<Args>>, options?: CallOptions | undefined]
      | [calls: Iterable<Call & ExpectedPart<Args>>, options: CallOptions & AllowsPart]
  ): R;
}

/** The calls are in any order, and every array inside one keeps its own. */
function readCallRules(options: unknown): Rules {
  const rules = readRules({ ...readOptions(options, ['partial', 'ignore', 'strict']), deep: false });
  const call = rules.root.item();
  if (!call.ignored && !call.item().ignored && !rules.root.indexedBy) return rules;
  throw new UsageError(
    `A pattern in "ignore" must name a property, such as 'id', or one argument of each call, such as '[*][1]' for the second.`,
  );
}

function expectedCalls(given: unknown): Call[] {
  const calls = Array.from(expectedList(given, 'calls'));
  if (calls.every(isList)) return calls;
  const wrong = calls.find((call) => !isList(call));
  throw new UsageError(
    `Each expected call must be an array of its arguments, as in [['bob', 5], ['alice', 9]]. Received ${describeKind(wrong)}.`,
  );
}

/** A copy, since the mock may be called again before the message is written. */
function callsTo(mock: unknown): Call[] {
  rejectPromise(mock);
  const recorded =
    readProperty(mock, 'isSinonProxy') === true
      ? readProperty(mock, 'args')
      : readProperty(readProperty(mock, 'mock'), 'calls');
  if (typeof mock === 'function' && isList(recorded)) {
    // node:test records an object for each call.
    const calls = Array.from(recorded, (call) => (isList(call) ? call : readProperty(call, 'arguments')));
    if (calls.every(isList)) return calls;
  }
  throw wrongKind(
    `The received value must be a mock or a spy from Vitest, Jest, node:test or sinon. It is ${describeKind(mock)}.`,
  );
}
