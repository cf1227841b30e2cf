import type { CauseExpectation } from '../causes/expectation';
import type { Counts } from '../checks/has-counts';
import type { SortOptions } from '../checks/is-sorted-by';
import type { By } from '../checks/keys';
import type { EqualityOptions } from '../compare/rules';
import type { Pattern } from '../paths/segment';

// biome-ignore lint/suspicious/noExplicitAny: a runner's types give a matcher no item type, and no other type fits every field
type Unchecked = any;

/** The matchers, as `expect(…)` offers them. */
export interface OrderlessMatchers<R> {
  /**
   * Passes if two values are deeply equal, with the order of arrays ignored at every depth.
   *
   * @example
   * expect({ tags: ['b', 'a'] }).toEqualUnordered({ tags: ['a', 'b'] });
   */
  toEqualUnordered(expected: unknown, options?: EqualityOptions): R;
  /**
   * Passes if each of `items` has its own counterpart in the list.
   *
   * @example
   * expect(['a', 'b', 'c']).toContainAll(['c', 'a']);
   */
  toContainAll(items: Iterable<unknown>, options?: EqualityOptions): R;
  /**
   * Passes if none of `items` has a counterpart in the list.
   *
   * @example
   * expect(['a', 'b']).toContainNone(['y', 'z']);
   */
  toContainNone(items: Iterable<unknown>, options?: EqualityOptions): R;
  /**
   * Passes if some cause of an error, result, HTTP response or body fits.
   *
   * @example
   * expect(schema.safeParse(order)).toContainCause('items[*].qty');
   */
  toContainCause(cause: CauseExpectation): R;
  /**
   * Passes if each expectation has its own cause. There may be further causes.
   *
   * @example
   * expect(error).toContainCauses(['name', { field: 'age', message: /positive/ }]);
   */
  toContainCauses(causes: Iterable<CauseExpectation>): R;
  /**
   * Passes if each expectation has its own cause, and no cause is left over.
   *
   * @example
   * expect(error).toHaveExactCauses(['name', { field: 'age', code: 'too_small' }]);
   */
  toHaveExactCauses(causes: Iterable<CauseExpectation>): R;
  /**
   * Passes if a path, in any notation, fits a pattern as a whole. `*` is one segment and `**` any number.
   *
   * @example
   * expect('/items/1/qty').toMatchFieldPath('items[*].qty');
   */
  toMatchFieldPath(pattern: Pattern): R;
  /**
   * Passes if each group of items has its count, and no other group exists.
   *
   * @example
   * expect(servers).toHaveCounts('status.state', { StandingBy: 2, Initializing: 0 });
   */
  toHaveCounts(by: By<Unchecked>, counts: Counts): R;
  /**
   * Passes if the keys of the items never go backwards. Ties may be in any order.
   *
   * @example
   * expect(scores).toBeSortedBy('score', { descending: true });
   */
  toBeSortedBy(by: By<Unchecked>, options?: SortOptions): R;
  /**
   * Passes if one of the items tied for the greatest key fits `expected`, partially.
   *
   * @example
   * expect(scores).toHaveMaxBy('score', { node: 'b' });
   */
  toHaveMaxBy(by: By<Unchecked>, expected: unknown): R;
  /**
   * Passes if one of the items tied for the least key fits `expected`, partially.
   *
   * @example
   * expect(offers).toHaveMinBy('price', { seller: 'a' });
   */
  toHaveMinBy(by: By<Unchecked>, expected: unknown): R;
}

/** The matchers that stand for a value, as `expect.…` and `expect.not.…` offer them. */
export interface OrderlessAsymmetricMatchers {
  /**
   * Stands for any value that is deeply equal to `expected`, with the order of arrays ignored.
   *
   * @example
   * expect(user).toEqual({ id: 7, roles: expect.unorderedEqual(['admin', 'editor']) });
   */
  unorderedEqual(expected: unknown, options?: EqualityOptions): Unchecked;
  /**
   * Stands for any error, result or body with a cause that fits.
   *
   * @example
   * expect(() => schema.parse(order)).toThrow(expect.containsCause('items[*].qty'));
   */
  containsCause(cause: CauseExpectation): Unchecked;
  /**
   * Stands for any path that fits the pattern.
   *
   * @example
   * expect(issue).toMatchObject({ path: expect.fieldPathMatch('items[*].qty') });
   */
  fieldPathMatch(pattern: Pattern): Unchecked;
}
