import { defineCheck, type Unchecked } from './define';
import type { By } from './keys';
import { type RankOptions, rankingFor } from './ranking';

const check = defineCheck({
  name: 'hasMaxBy',
  matchers: ['toHaveMaxBy'],
  parameters: ['by', 'expected', { optional: 'options' }],
  run: rankingFor('greatest'),
});

/**
 * Whether one of the items tied for the greatest key fits `expected`, partially.
 *
 * @example
 * hasMaxBy(scores, 'score', { node: 'b' });
 */
export const hasMaxBy: <T>(items: Iterable<T>, by: By<T>, expected: unknown, options?: RankOptions) => boolean =
  check.boolean;

/**
 * Throws a `MismatchError` unless one of the items tied for the greatest key fits `expected`, partially.
 *
 * @example
 * assertHasMaxBy(scores, 'score', { node: 'b' });
 */
export const assertHasMaxBy: <T>(items: Iterable<T>, by: By<T>, expected: unknown, options?: RankOptions) => void =
  check.assert;

export const hasMaxByMatchers = check.matchers;

export interface HasMaxByMatcher<R> {
  /**
   * Passes if one of the items tied for the greatest key fits `expected`, partially.
   *
   * @example
   * expect(scores).toHaveMaxBy('score', { node: 'b' });
   */
  toHaveMaxBy(by: By<Unchecked>, expected: unknown, options?: RankOptions): R;
}
