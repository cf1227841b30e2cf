import type { CauseExpectation } from '../causes/expectation';
import * as checks from '../checks';
import type { Counts } from '../checks/has-counts';
import type { SortOptions } from '../checks/is-sorted-by';
import type { By } from '../checks/keys';
import type { EqualityOptions } from '../compare/rules';
import type { Path, Pattern } from '../paths/segment';
import { booleanForm } from './forms';

/**
 * Whether two values are deeply equal, with the order of arrays ignored at every depth.
 *
 * @example
 * unorderedEqual({ tags: ['b', 'a'] }, { tags: ['a', 'b'] });
 */
export const unorderedEqual: (actual: unknown, expected: unknown, options?: EqualityOptions) => boolean = booleanForm(
  checks.unorderedEqual,
);

/**
 * Whether each of `items` has its own counterpart in the list.
 *
 * @example
 * containsAll(['a', 'b', 'c'], ['c', 'a']);
 */
export const containsAll: (actual: Iterable<unknown>, items: Iterable<unknown>, options?: EqualityOptions) => boolean =
  booleanForm(checks.containsAll);

/**
 * Whether none of `items` has a counterpart in the list.
 *
 * @example
 * containsNone(['a', 'b'], ['y', 'z']);
 */
export const containsNone: (actual: Iterable<unknown>, items: Iterable<unknown>, options?: EqualityOptions) => boolean =
  booleanForm(checks.containsNone);

/**
 * Whether some cause of an error, result, HTTP response or body fits.
 *
 * @example
 * containsCause(schema.safeParse(order), 'items[*].qty');
 */
export const containsCause: (error: unknown, cause: CauseExpectation) => boolean = booleanForm(checks.containsCause);

/**
 * Whether each expectation has its own cause. There may be further causes.
 *
 * @example
 * containsCauses(error, ['name', { field: 'age', message: /positive/ }]);
 */
export const containsCauses: (error: unknown, causes: Iterable<CauseExpectation>) => boolean = booleanForm(
  checks.containsCauses,
);

/**
 * Whether each expectation has its own cause, and no cause is left over.
 *
 * @example
 * hasExactCauses(error, ['name', { field: 'age', code: 'too_small' }]);
 */
export const hasExactCauses: (error: unknown, causes: Iterable<CauseExpectation>) => boolean = booleanForm(
  checks.hasExactCauses,
);

/**
 * Whether a path, in any notation, fits a pattern as a whole. `*` is one segment and `**` any number.
 *
 * @example
 * fieldPathMatch('/items/1/qty', 'items[*].qty');
 */
export const fieldPathMatch: (path: Path, pattern: Pattern) => boolean = booleanForm(checks.fieldPathMatch);

/**
 * Whether each group of items has its count, and no other group exists.
 *
 * @example
 * hasCounts(servers, 'status.state', { StandingBy: 2, Initializing: 0 });
 */
export const hasCounts: <T>(items: Iterable<T>, by: By<T>, counts: Counts) => boolean = booleanForm(checks.hasCounts);

/**
 * Whether the keys of the items never go backwards. Ties may be in any order.
 *
 * @example
 * isSortedBy(scores, 'score', { descending: true });
 */
export const isSortedBy: <T>(items: Iterable<T>, by: By<T>, options?: SortOptions) => boolean = booleanForm(
  checks.isSortedBy,
);

/**
 * Whether one of the items tied for the greatest key fits `expected`, partially.
 *
 * @example
 * hasMaxBy(scores, 'score', { node: 'b' });
 */
export const hasMaxBy: <T>(items: Iterable<T>, by: By<T>, expected: unknown) => boolean = booleanForm(checks.hasMaxBy);

/**
 * Whether one of the items tied for the least key fits `expected`, partially.
 *
 * @example
 * hasMinBy(offers, 'price', { seller: 'a' });
 */
export const hasMinBy: <T>(items: Iterable<T>, by: By<T>, expected: unknown) => boolean = booleanForm(checks.hasMinBy);
