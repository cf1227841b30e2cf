import { blameCaller, UsageError } from '../errors';
import { describeKind } from '../kinds';
import { type AsymmetricMatcher, RUNNER_MARK, toAnswer } from './matcher';

/**
 * Makes a matcher from a predicate. It may stand anywhere in what is expected, with or without a test runner.
 *
 * @example
 * assertUnorderedEqual(ports, [80, satisfying((port: number) => port > 1024, 'a high port')]);
 */
export function satisfying<T>(predicate: (value: T) => unknown, description?: string): AsymmetricMatcher {
  if (typeof predicate !== 'function' || (description !== undefined && typeof description !== 'string')) {
    const received = `${describeKind(predicate)} and ${describeKind(description)}`;
    const message = `satisfying takes a function, then an optional description in a string. Received ${received}.`;
    throw blameCaller(new UsageError(message), satisfying);
  }
  const describe = (): string =>
    `satisfying(${description ?? (predicate.name || String(predicate).replace(/\s+/g, ' '))})`;
  const matcher = {
    $$typeof: RUNNER_MARK,
    asymmetricMatch(actual: unknown): boolean {
      return toAnswer(predicate(actual as T));
    },
    toString: describe,
    toAsymmetricMatcher: describe,
  };
  predicates.set(matcher, predicate);
  return matcher;
}

const predicates = new WeakMap<object, unknown>();

/** The function that `satisfying` made a matcher from. */
export function predicateOf(matcher: object): unknown {
  return predicates.get(matcher);
}
