// The registry of checks. The compiler rejects a matcher that is declared here but not implemented with the same
// arguments.
import { type CalledInAnyOrderMatcher, calledInAnyOrderMatchers } from '../checks/called-in-any-order';
import { type ContainsAllAsymmetric, type ContainsAllMatcher, containsAllMatchers } from '../checks/contains-all';
import {
  type ContainsCauseAsymmetric,
  type ContainsCauseMatcher,
  containsCauseMatchers,
} from '../checks/contains-cause';
import { type ContainsCausesMatcher, containsCausesMatchers } from '../checks/contains-causes';
import { type ContainsNoneAsymmetric, type ContainsNoneMatcher, containsNoneMatchers } from '../checks/contains-none';
import {
  type FieldPathMatchAsymmetric,
  type FieldPathMatchMatcher,
  fieldPathMatchMatchers,
} from '../checks/field-path-match';
import type { MatcherResult } from '../checks/forms/define';
import { type HasCountsMatcher, hasCountsMatchers } from '../checks/has-counts';
import { type HasExactCausesMatcher, hasExactCausesMatchers } from '../checks/has-exact-causes';
import { type HasMaxByMatcher, hasMaxByMatchers } from '../checks/has-max-by';
import { type HasMinByMatcher, hasMinByMatchers } from '../checks/has-min-by';
import { type HasOrderMatcher, hasOrderMatchers } from '../checks/has-order';
import { type IsSortedMatcher, isSortedMatchers } from '../checks/is-sorted';
import { type IsSortedByMatcher, isSortedByMatchers } from '../checks/is-sorted-by';
import {
  type UnorderedEqualAsymmetric,
  type UnorderedEqualMatcher,
  unorderedEqualMatchers,
} from '../checks/unordered-equal';

/** The matchers, as `expect(…)` offers them. */
export interface OrderlessMatchers<R>
  extends CalledInAnyOrderMatcher<R>,
    ContainsAllMatcher<R>,
    ContainsCauseMatcher<R>,
    ContainsCausesMatcher<R>,
    ContainsNoneMatcher<R>,
    FieldPathMatchMatcher<R>,
    HasCountsMatcher<R>,
    HasExactCausesMatcher<R>,
    HasMaxByMatcher<R>,
    HasMinByMatcher<R>,
    HasOrderMatcher<R>,
    IsSortedMatcher<R>,
    IsSortedByMatcher<R>,
    UnorderedEqualMatcher<R> {}

/** The matchers that stand for a value, as `expect.…` and `expect.not.…` offer them. */
export interface OrderlessAsymmetricMatchers
  extends ContainsAllAsymmetric,
    ContainsCauseAsymmetric,
    ContainsNoneAsymmetric,
    FieldPathMatchAsymmetric,
    UnorderedEqualAsymmetric {}

type Signatures = OrderlessMatchers<void> & OrderlessAsymmetricMatchers;
export type Matchers = {
  [Name in keyof Signatures]: (received: unknown, ...args: Parameters<Signatures[Name]>) => MatcherResult;
};

export const registry: Matchers = {
  ...calledInAnyOrderMatchers,
  ...containsAllMatchers,
  ...containsCauseMatchers,
  ...containsCausesMatchers,
  ...containsNoneMatchers,
  ...fieldPathMatchMatchers,
  ...hasCountsMatchers,
  ...hasExactCausesMatchers,
  ...hasMaxByMatchers,
  ...hasMinByMatchers,
  ...hasOrderMatchers,
  ...isSortedMatchers,
  ...isSortedByMatchers,
  ...unorderedEqualMatchers,
};
