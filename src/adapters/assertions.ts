import type { CauseExpectation } from '../causes/expectation';
import * as checks from '../checks';
import type { Counts } from '../checks/has-counts';
import type { SortOptions } from '../checks/is-sorted-by';
import type { By } from '../checks/keys';
import type { EqualityOptions } from '../compare/rules';
import type { Path, Pattern } from '../paths/segment';
import { assertForm } from './forms';

/**
 * Throws a `MismatchError` unless two values are deeply equal, with the order of arrays ignored at every depth.
 *
 * @example
 * assertUnorderedEqual({ tags: ['b', 'a'] }, { tags: ['a', 'b'] });
 */
export const assertUnorderedEqual: (actual: unknown, expected: unknown, options?: EqualityOptions) => void = assertForm(
  checks.unorderedEqual,
);

/**
 * Throws a `MismatchError` unless each of `items` has its own counterpart in the list.
 *
 * @example
 * assertContainsAll(['a', 'b', 'c'], ['c', 'a']);
 */
export const assertContainsAll: (
  actual: Iterable<unknown>,
  items: Iterable<unknown>,
  options?: EqualityOptions,
) => void = assertForm(checks.containsAll);

/**
 * Throws a `MismatchError` unless none of `items` has a counterpart in the list.
 *
 * @example
 * assertContainsNone(['a', 'b'], ['y', 'z']);
 */
export const assertContainsNone: (
  actual: Iterable<unknown>,
  items: Iterable<unknown>,
  options?: EqualityOptions,
) => void = assertForm(checks.containsNone);

/**
 * Throws a `MismatchError` unless some cause of an error, result, HTTP response or body fits.
 *
 * @example
 * assertContainsCause(schema.safeParse(order), 'items[*].qty');
 */
export const assertContainsCause: (error: unknown, cause: CauseExpectation) => void = assertForm(checks.containsCause);

/**
 * Throws a `MismatchError` unless each expectation has its own cause. There may be further causes.
 *
 * @example
 * assertContainsCauses(error, ['name', { field: 'age', message: /positive/ }]);
 */
export const assertContainsCauses: (error: unknown, causes: Iterable<CauseExpectation>) => void = assertForm(
  checks.containsCauses,
);

/**
 * Throws a `MismatchError` unless each expectation has its own cause, and no cause is left over.
 *
 * @example
 * assertHasExactCauses(error, ['name', { field: 'age', code: 'too_small' }]);
 */
export const assertHasExactCauses: (error: unknown, causes: Iterable<CauseExpectation>) => void = assertForm(
  checks.hasExactCauses,
);

/**
 * Throws a `MismatchError` unless a path, in any notation, fits a pattern as a whole. `*` is one segment and `**` any number.
 *
 * @example
 * assertFieldPathMatch('/items/1/qty', 'items[*].qty');
 */
export const assertFieldPathMatch: (path: Path, pattern: Pattern) => void = assertForm(checks.fieldPathMatch);

/**
 * Throws a `MismatchError` unless each group of items has its count, and no other group exists.
 *
 * @example
 * assertHasCounts(servers, 'status.state', { StandingBy: 2, Initializing: 0 });
 */
export const assertHasCounts: <T>(items: Iterable<T>, by: By<T>, counts: Counts) => void = assertForm(checks.hasCounts);

/**
 * Throws a `MismatchError` unless the keys of the items never go backwards. Ties may be in any order.
 *
 * @example
 * assertIsSortedBy(scores, 'score', { descending: true });
 */
export const assertIsSortedBy: <T>(items: Iterable<T>, by: By<T>, options?: SortOptions) => void = assertForm(
  checks.isSortedBy,
);

/**
 * Throws a `MismatchError` unless one of the items tied for the greatest key fits `expected`, partially.
 *
 * @example
 * assertHasMaxBy(scores, 'score', { node: 'b' });
 */
export const assertHasMaxBy: <T>(items: Iterable<T>, by: By<T>, expected: unknown) => void = assertForm(
  checks.hasMaxBy,
);

/**
 * Throws a `MismatchError` unless one of the items tied for the least key fits `expected`, partially.
 *
 * @example
 * assertHasMinBy(offers, 'price', { seller: 'a' });
 */
export const assertHasMinBy: <T>(items: Iterable<T>, by: By<T>, expected: unknown) => void = assertForm(
  checks.hasMinBy,
);
