import type { CauseExpectation } from '../causes/matching/expectation';
import { nonEmptyList } from './arguments/expected';
import { causeVerdict } from './causes/verdict';
import { defineCheck } from './forms/define';

const WHEN_EMPTY = 'To expect no causes, use hasExactCauses or toHaveExactCauses with [].';

const check = defineCheck({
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
export const containsCauses = check.boolean;

/**
 * Throws a `MismatchError` unless each expectation has its own cause. There may be further causes.
 *
 * @example
 * assertContainsCauses(error, ['name', { field: 'age', message: /positive/ }]);
 */
export const assertContainsCauses = check.assert;

export const containsCausesMatchers = check.matchers;

export interface ContainsCausesMatcher<R> {
  /**
   * Passes if each expectation has its own cause. There may be further causes.
   *
   * @example
   * expect(error).toContainCauses(['name', { field: 'age', message: /positive/ }]);
   */
  toContainCauses(causes: Iterable<CauseExpectation>): R;
}
