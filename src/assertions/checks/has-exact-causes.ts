import type { CauseExpectation } from '../causes/matching/expectation';
import { expectedList } from './arguments/expected';
import { causeVerdict } from './causes/verdict';
import { defineCheck } from './forms/define';

const check = defineCheck({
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
export const hasExactCauses = check.boolean;

/**
 * Throws a `MismatchError` unless each expectation has its own cause, and no cause is left over.
 *
 * @example
 * assertHasExactCauses(error, ['name', { field: 'age', code: 'too_small' }]);
 */
export const assertHasExactCauses = check.assert;

export const hasExactCausesMatchers = check.matchers;

export interface HasExactCausesMatcher<R> {
  /**
   * Passes if each expectation has its own cause, and no cause is left over.
   *
   * @example
   * expect(error).toHaveExactCauses(['name', { field: 'age', code: 'too_small' }]);
   */
  toHaveExactCauses(causes: Iterable<CauseExpectation>): R;
}
