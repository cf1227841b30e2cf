import type { ExpectedPart } from './arguments/expected-types';
import type { ItemOf } from './arguments/received-types';
import { defineCheck } from './forms/define';
import type { KeyOf, LooseKeyOf } from './order/keys';
import { type RankOptions, rankingFor } from './order/ranking';

const check = defineCheck({
  name: 'hasMinBy',
  matchers: ['toHaveMinBy'],
  parameters: ['by', 'expected', { optional: 'options' }],
  run: rankingFor('least'),
});

/**
 * Whether one of the items tied for the least key fits `expected`, partially.
 *
 * @example
 * hasMinBy(offers, 'price', { seller: 'a' });
 */
export const hasMinBy: <T>(items: Iterable<T>, by: KeyOf<T>, expected: unknown, options?: RankOptions) => boolean =
  check.boolean;

/**
 * Throws a `MismatchError` unless one of the items tied for the least key fits `expected`, partially.
 *
 * @example
 * assertHasMinBy(offers, 'price', { seller: 'a' });
 */
export const assertHasMinBy: <T>(items: Iterable<T>, by: KeyOf<T>, expected: unknown, options?: RankOptions) => void =
  check.assert;

export const hasMinByMatchers = check.matchers;

export interface HasMinByMatcher<R> {
  /**
   * Passes if one of the items tied for the least key fits `expected`, partially.
   *
   * @example
   * expect(offers).toHaveMinBy('price', { seller: 'a' });
   */
  toHaveMinBy<E = unknown>(by: LooseKeyOf<ItemOf<this>>, expected: ExpectedPart<E>, options?: RankOptions): R;
}
