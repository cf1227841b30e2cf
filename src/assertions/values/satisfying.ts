import { blameCaller, UsageError } from '../../shared/errors';
import { describeKind } from '../../shared/kinds';
import { type AsymmetricMatcher, RUNNER_MARK, toAnswer } from './matcher';

/** `unknown`, unless the predicate returns `void`. Then it is a string, which appears in the compiler's error. */
type Answers<Answer> = unknown extends Answer
  ? unknown
  : // biome-ignore lint/suspicious/noConfusingVoidType: `void` is the very type to find
    [void] extends [Answer]
    ? 'a predicate must return its answer'
    : unknown;

/**
 * Makes a matcher from a predicate. It may stand anywhere in what is expected, with or without a test runner.
 *
 * @example
 * assertUnorderedEqual(ports, [80, satisfying((port: number) => port > 1024, 'a high port')]);
 */
// biome-ignore lint/suspicious/noExplicitAny: nothing can tell a matcher the type of the value that it stands for
export function satisfying<T = any, Answer = unknown>(
  predicate: ((value: T) => Answer) & Answers<Answer>,
  description?: string,
): AsymmetricMatcher;
export function satisfying(predicate: (value: unknown) => unknown, description?: string): AsymmetricMatcher {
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
      const result = predicate(actual);
      isSilent.set(predicate, result === undefined && isSilent.get(predicate) !== false);
      return toAnswer(result);
    },
    toString: describe,
    toAsymmetricMatcher: (): string => describe() + (isSilent.get(predicate) ? ' [only ever returned undefined]' : ''),
  };
  predicates.set(matcher, predicate);
  return matcher;
}

const predicates = new WeakMap<object, unknown>();

/** Whether a predicate has only returned `undefined`. Of several matchers that share it, only one may be called. */
const isSilent = new WeakMap<object, boolean>();

/** The function that `satisfying` made a matcher from. */
export function predicateOf(matcher: object): unknown {
  return predicates.get(matcher);
}
