export { MismatchError, UsageError } from '../shared/errors';
export type { Cause } from './causes/cause';
export type { CauseExpectation } from './causes/matching/expectation';
export { addCauseFormat } from './checks/add-cause-format';
export { assertCalledInAnyOrder, calledInAnyOrder } from './checks/called-in-any-order';
export { causesOf } from './checks/causes-of';
export { assertContainsAll, assertContainsNone, containsAll, containsNone } from './checks/contains-items';
export { assertFieldPathMatch, fieldPathMatch } from './checks/field-path-match';
export {
  assertContainsCause,
  assertContainsCauses,
  assertHasExactCauses,
  containsCause,
  containsCauses,
  hasExactCauses,
} from './checks/has-causes';
export { assertHasCounts, type Counts, hasCounts } from './checks/has-counts';
export { assertHasOrder, hasOrder } from './checks/has-order';
export { assertIsSorted, assertIsSortedBy, isSorted, isSortedBy } from './checks/is-sorted';
export type { By } from './checks/order/keys';
export type { SortOptions } from './checks/order/sort-keys';
export { assertHasMaxBy, assertHasMinBy, hasMaxBy, hasMinBy } from './checks/ranking';
export { readResponse } from './checks/read-response';
export { assertUnorderedEqual, unorderedEqual } from './checks/unordered-equal';
export type { EqualityOptions } from './equality/rules';
export { type ConsistentlyOptions, consistently } from './flakes/consistently';
export { type EventuallyOptions, eventually } from './flakes/eventually';
export { inEveryOrder, type OrderOptions } from './flakes/in-every-order';
export type { Path, Pattern } from './paths/segment';
export { inStableOrder } from './snapshots/in-stable-order';
export type { AsymmetricMatcher } from './values/matcher';
export { satisfying } from './values/satisfying';
