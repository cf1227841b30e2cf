import type { CauseExpectation } from '../causes/matching/expectation';
import { causeVerdict } from './causes/verdict';
import { defineCheck, type Unchecked } from './forms/define';

const check = defineCheck({
  name: 'containsCause',
  matchers: ['toContainCause', 'containsCause'],
  parameters: ['cause'],
  run: (runner, error: unknown, cause: CauseExpectation) => causeVerdict(runner, error, [cause], false),
});

/**
 * Whether some cause of an error, result, HTTP response or body fits.
 *
 * @example
 * containsCause(schema.safeParse(order), 'items[*].qty');
 */
export const containsCause = check.boolean;

/**
 * Throws a `MismatchError` unless some cause of an error, result, HTTP response or body fits.
 *
 * @example
 * assertContainsCause(schema.safeParse(order), 'items[*].qty');
 */
export const assertContainsCause = check.assert;

export const containsCauseMatchers = check.matchers;

export interface ContainsCauseMatcher<R> {
  /**
   * Passes if some cause of an error, result, HTTP response or body fits.
   *
   * @example
   * expect(schema.safeParse(order)).toContainCause('items[*].qty');
   */
  toContainCause(cause: CauseExpectation): R;
}

export interface ContainsCauseAsymmetric {
  /**
   * Stands for any error, result or body with a cause that fits.
   *
   * @example
   * expect(() => schema.parse(order)).toThrow(expect.containsCause('items[*].qty'));
   */
  containsCause(cause: CauseExpectation): Unchecked;
}
