// Reads the `this` that a test runner gives a matcher. Runners differ in how much of it they have.
import type { Runner, Tester } from '../../equality/runner';
import { NO_COLOUR, type Style } from '../../report/page';

export interface MatcherContext {
  readonly isNot?: boolean;
  readonly promise?: string;
  readonly customTesters?: readonly Tester[];
  readonly equals?: Runner['equals'];
  readonly utils?: {
    readonly EXPECTED_COLOR?: Style['expected'];
    readonly RECEIVED_COLOR?: Style['received'];
    readonly iterableEquality?: Tester;
  };
}

/** Where Jest and Vitest both keep what `expect.addEqualityTesters` was given. */
const REGISTRY = Symbol.for('$$jest-matchers-object');

type Registry = { readonly [REGISTRY]?: { readonly customEqualityTesters?: readonly Tester[] } };

export function runnerOf(context: MatcherContext, isAsymmetric: boolean): Runner {
  const { customTesters = [], equals, promise, isNot, utils } = context;
  // Vitest 5 gives an asymmetric form the testers of the enclosing matcher, and those compare lists in order.
  const registered = isAsymmetric ? (globalThis as Registry)[REGISTRY]?.customEqualityTesters : undefined;
  return {
    testers: registered ?? customTesters,
    equals,
    isNot,
    isRejection: promise === 'rejects' && !isAsymmetric,
    iterableEquality: utils?.iterableEquality,
  };
}

export function styleOf(context: MatcherContext): Style {
  const [expected, received] = [context.utils?.EXPECTED_COLOR, context.utils?.RECEIVED_COLOR];
  // Vitest's own messages are plain, and its reporters copy a message as it is into files such as a JUnit report.
  const isVitest = 'soft' in context && 'poll' in context;
  if (isVitest || !expected || !received || globalThis.process?.env?.NO_COLOR) return NO_COLOUR;
  return { expected: (text) => expected(text), received: (text) => received(text) };
}
