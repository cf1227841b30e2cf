import { compareValues } from '../equality/compare';
import { type Rules, readRules } from '../equality/rules';
import { UsageError, wrongKind } from '../errors';
import { describeKind, isList } from '../kinds';
import { type Call, writeCalls } from '../report/calls';
import { Differences } from '../report/differences';
import { read } from '../values/properties';
import { expectedList, rejectPromise } from './arguments';
import { defineCheck } from './define';
import type { Expected } from './expected';

/** The calls are in any order, and every array inside one keeps its own. */
const CALL_RULES: Rules = readRules({ deep: false });

const check = defineCheck({
  name: 'calledInAnyOrder',
  matchers: ['toHaveBeenCalledInAnyOrder'],
  parameters: ['calls'],
  run(runner, mock: unknown, calls: Iterable<Call>) {
    const expected = expectedCalls(calls);
    const actual = callsTo(mock);
    const { isMatch, comparison } = compareValues(actual, expected, CALL_RULES, runner);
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
 * Throws a `MismatchError` unless a mock had exactly these calls, in any order. Arguments keep their places, and arrays
 * in them their order.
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
  toHaveBeenCalledInAnyOrder<Args extends Call = Call>(calls: Iterable<Call & Expected<Args>>): R;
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
  const recorded = read(mock, 'isSinonProxy') === true ? read(mock, 'args') : read(read(mock, 'mock'), 'calls');
  if (typeof mock === 'function' && isList(recorded)) {
    // node:test records an object for each call.
    const calls = Array.from(recorded, (call) => (isList(call) ? call : read(call, 'arguments')));
    if (calls.every(isList)) return calls;
  }
  const found = typeof mock === 'function' ? 'a function that records no calls' : describeKind(mock);
  const advice = isList(mock) ? ' Pass the mock itself, not its calls.' : '';
  throw wrongKind(
    `The received value must be a mock or a spy from Vitest, Jest, node:test or sinon. It is ${found}.${advice}`,
  );
}
