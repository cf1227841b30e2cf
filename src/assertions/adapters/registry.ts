// The registry of checks. The compiler rejects a matcher that is declared here but not implemented with the same
// arguments.
import { type CalledInAnyOrderMatcher, calledInAnyOrderMatchers } from '../checks/called-in-any-order';
import { type ItemAsymmetric, type ItemMatchers, itemMatchers } from '../checks/contains-items';
import {
  type FieldPathMatchAsymmetric,
  type FieldPathMatchMatcher,
  fieldPathMatchMatchers,
} from '../checks/field-path-match';
import type { MatcherResult } from '../checks/forms/define';
import { type CauseAsymmetric, type CauseMatchers, causeMatchers } from '../checks/has-causes';
import { type HasCountsMatcher, hasCountsMatchers } from '../checks/has-counts';
import { type HasOrderMatcher, hasOrderMatchers } from '../checks/has-order';
import { type SortMatchers, sortMatchers } from '../checks/is-sorted';
import { type RankMatchers, rankMatchers } from '../checks/ranking';
import {
  type UnorderedEqualAsymmetric,
  type UnorderedEqualMatcher,
  unorderedEqualMatchers,
} from '../checks/unordered-equal';

/** The matchers, as `expect(…)` offers them. */
export interface OrderlessMatchers<R>
  extends CalledInAnyOrderMatcher<R>,
    CauseMatchers<R>,
    FieldPathMatchMatcher<R>,
    HasCountsMatcher<R>,
    HasOrderMatcher<R>,
    ItemMatchers<R>,
    RankMatchers<R>,
    SortMatchers<R>,
    UnorderedEqualMatcher<R> {}

/** The matchers that stand for a value, as `expect.…` and `expect.not.…` offer them. */
export interface OrderlessAsymmetricMatchers
  extends CauseAsymmetric,
    FieldPathMatchAsymmetric,
    ItemAsymmetric,
    UnorderedEqualAsymmetric {}

type Signatures = OrderlessMatchers<void> & OrderlessAsymmetricMatchers;
export type Matchers = {
  [Name in keyof Signatures]: (received: unknown, ...args: Parameters<Signatures[Name]>) => MatcherResult;
};

export const registry: Matchers = {
  ...calledInAnyOrderMatchers,
  ...causeMatchers,
  ...fieldPathMatchMatchers,
  ...hasCountsMatchers,
  ...hasOrderMatchers,
  ...itemMatchers,
  ...rankMatchers,
  ...sortMatchers,
  ...unorderedEqualMatchers,
};
