import { UsageError } from '../../shared/errors';
import { isObject, isPlain, isRecord, isThenable, type Properties, tagOf } from '../../shared/kinds';
import { readProperty } from './properties';

/**
 * Stands for a value in what is expected: `satisfying(…)`, or a runner's own, such as `expect.any(String)`.
 *
 * @example
 * const positive: AsymmetricMatcher = { asymmetricMatch: (value) => Number(value) > 0 };
 */
export interface AsymmetricMatcher {
  asymmetricMatch(actual: unknown, ...context: never[]): unknown;
}

/** What a parameter accepts as a matcher. Playwright types its own as records, with no `asymmetricMatch`. */
export type AnyMatcher = Partial<AsymmetricMatcher>;

/** The mark that Jest and Vitest put on their matchers. They print a marked object by its description. */
export const RUNNER_MARK = Symbol.for('jest.asymmetricMatcher');

const NEVER_THROWS = /^(?:Any|Anything|(?:String|Number|Object|Array)(?:Not)?(?:Containing|Matching|CloseTo))$/;

export function isMatcher(value: unknown): boolean {
  if (!isObject(value) && typeof value !== 'function') return false;
  return typeof (value as Properties).asymmetricMatch === 'function' || isSinonMatcher(value) || isBunMatcher(value);
}

/** sinon's matchers have a `test` and a `message`, and inherit `and` and `or`. */
export function isSinonMatcher(value: unknown): value is { test(actual: unknown): unknown } {
  if (!isObject(value) || Object.getPrototypeOf(value) === Object.prototype || !('and' in value)) return false;
  const hasMethods = ['test', 'and', 'or'].every((method) => typeof readProperty(value, method) === 'function');
  return hasMethods && typeof readProperty(value, 'message') === 'string';
}

/** Bun's own matchers have no methods and no keys, only a tag such as `ExpectAny`. */
export function isBunMatcher(value: unknown): boolean {
  return runsInBun && !isPlain(value) && /^Expect[A-Z]/.test(tagOf(value));
}

const runsInBun = 'Bun' in globalThis;

/** A Jest or Vitest matcher. They keep what they were given as `sample`. */
export function isRunnerMatcher(value: unknown): value is Properties {
  return isObject(value) && value.$$typeof === RUNNER_MARK && 'sample' in value;
}

/** The fields that an `expect.objectContaining` asks for. */
export function containedFields(value: unknown): Properties | undefined {
  if (!isRunnerMatcher(value) || value.inverse || !isRecord(value.sample)) return undefined;
  // Jest and Vitest rebuild a matcher's name on every call, which costs more than comparing a row.
  if (value.toString !== objectContainingToString && matcherName(value) !== 'ObjectContaining') return undefined;
  objectContainingToString = value.toString;
  return value.sample;
}

let objectContainingToString: unknown;

export function fieldsOrSelf(expected: unknown): unknown {
  return containedFields(expected) ?? expected;
}

/** The value that a matcher wraps, such as the list in `expect.arrayContaining(list)`. Otherwise `expected` itself. */
export function sampleOrSelf(expected: unknown): unknown {
  if (!isRunnerMatcher(expected) || expected.inverse) return expected;
  const name = matcherName(expected);
  if (name === 'ObjectContaining' || name === 'ArrayContaining') return expected.sample;
  return name === 'unorderedEqual' || name === 'containsAll' ? readProperty(expected.sample, 0) : expected;
}

/** Whether it is a runner's built-in matcher, which runs no user code except for matchers in its `sample`. */
export function isStockMatcher(value: unknown): boolean {
  return isRunnerMatcher(value) && NEVER_THROWS.test(matcherName(value));
}

/** A predicate's result as a boolean. Throws on a promise, which is truthy and so would match anything. */
export function toAnswer(result: unknown): boolean {
  if (!isThenable(result)) return Boolean(result);
  result.then(undefined, () => {});
  throw new UsageError('A predicate returned a promise. Predicates must be synchronous: await the data first.');
}

/** The name that a matcher gives itself, usually through `toString()`. */
export function matcherName(matcher: Properties): string {
  if (isBunMatcher(matcher)) return tagOf(matcher);
  const describes = typeof matcher.toString === 'function' && isObject(matcher);
  const name = describes ? String(matcher.toString()) : '';
  return name === '' || name === '[object Object]' ? 'matcher' : name;
}
