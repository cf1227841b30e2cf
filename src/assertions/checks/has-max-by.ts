import type { ExpectedPart } from './arguments/expected-types';
import type { ItemOf } from './arguments/received-types';
import { defineCheck } from './forms/define';
import type { KeyOf, LooseKeyOf } from './order/keys';
import { type RankOptions, rankingFor } from './order/ranking';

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
export const hasMaxBy: <T>(items: Iterable<T>, by: KeyOf<T>, expected: unknown, options?: RankOptions) => boolean =
  check.boolean;

/**
 * Throws a `MismatchError` unless one of the items tied for the greatest key fits `expected`, partially.
 *
 * @example
 * assertHasMaxBy(scores, 'score', { node: 'b' });
 */
export const assertHasMaxBy: <T>(items: Iterable<T>, by: KeyOf<T>, expected: unknown, options?: RankOptions) => void =
  check.assert;

export const hasMaxByMatchers = check.matchers;

export interface HasMaxByMatcher<R> {
  /**
   * Passes if one of the items tied for the greatest key fits `expected`, partially.
   *
   * @example
   * expect(scores).toHaveMaxBy('score', { node: 'b' });
   */
  toHaveMaxBy<E = unknown>(by: LooseKeyOf<ItemOf<this>>, expected: ExpectedPart<E>, options?: RankOptions): R;
}
