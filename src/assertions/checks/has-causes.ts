// `containsCause`, `containsCauses` and `hasExactCauses`.
import type { CauseExpectation } from '../causes/matching/expectation';
import { expectedList, nonEmptyList } from './arguments/expected';
import { causeVerdict } from './causes/verdict';
import { defineCheck, type Unchecked } from './forms/define';

const WHEN_EMPTY = 'To expect no causes, use hasExactCauses or toHaveExactCauses with [].';

const containsCauseForms = defineCheck({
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
export const containsCause = containsCauseForms.boolean;

/**
 * Throws a `MismatchError` unless some cause of an error, result, HTTP response or body fits.
 *
 * @example
 * assertContainsCause(schema.safeParse(order), 'items[*].qty');
 */
export const assertContainsCause = containsCauseForms.assert;

const containsCausesForms = defineCheck({
  name: 'containsCauses',
  matchers: ['toContainCauses'],
  parameters: ['causes'],
  run: (runner, error: unknown, causes: Iterable<CauseExpectation>) =>
    causeVerdict(runner, error, nonEmptyList(causes, 'causes', WHEN_EMPTY), false),
});

/**
 * Whether each expectation has its own cause. There may be further causes.
 *
 * @example
 * containsCauses(error, ['name', { field: 'age', message: /positive/ }]);
 */
export const containsCauses = containsCausesForms.boolean;

/**
 * Throws a `MismatchError` unless each expectation has its own cause. There may be further causes.
 *
 * @example
 * assertContainsCauses(error, ['name', { field: 'age', message: /positive/ }]);
 */
export const assertContainsCauses = containsCausesForms.assert;

const hasExactCausesForms = defineCheck({
  name: 'hasExactCauses',
  matchers: ['toHaveExactCauses'],
  parameters: ['causes'],
  run: (runner, error: unknown, causes: Iterable<CauseExpectation>) =>
    causeVerdict(runner, error, expectedList(causes, 'causes'), true),
});

/**
 * Whether each expectation has its own cause, and no cause is left over.
 *
 * @example
 * hasExactCauses(error, ['name', { field: 'age', code: 'too_small' }]);
 */
export const hasExactCauses = hasExactCausesForms.boolean;

/**
 * Throws a `MismatchError` unless each expectation has its own cause, and no cause is left over.
 *
 * @example
 * assertHasExactCauses(error, ['name', { field: 'age', code: 'too_small' }]);
 */
export const assertHasExactCauses = hasExactCausesForms.assert;

export const causeMatchers = {
  ...containsCauseForms.matchers,
  ...containsCausesForms.matchers,
  ...hasExactCausesForms.matchers,
};

export interface CauseMatchers<R> {
  /**
   * Passes if some cause of an error, result, HTTP response or body fits.
   *
   * @example
   * expect(schema.safeParse(order)).toContainCause('items[*].qty');
   */
  toContainCause(cause: CauseExpectation): R;

  /**
   * Passes if each expectation has its own cause. There may be further causes.
   *
   * @example
   * expect(error).toContainCauses(['name', { field: 'age', message: /positive/ }]);
   */
  toContainCauses(causes: Iterable<CauseExpectation>): R;

  /**
   * Passes if each expectation has its own cause, and no cause is left over.
   *
   * @example
   * expect(error).toHaveExactCauses(['name', { field: 'age', code: 'too_small' }]);
   */
  toHaveExactCauses(causes: Iterable<CauseExpectation>): R;
}

export interface CauseAsymmetric {
  /**
   * Stands for any error, result or body with a cause that fits.
   *
   * @example
   * expect(() => schema.parse(order)).toThrow(expect.containsCause('items[*].qty'));
   */
  containsCause(cause: CauseExpectation): Unchecked;
}
