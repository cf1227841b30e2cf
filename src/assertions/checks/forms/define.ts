import { blameCaller, MismatchError, refusalKindOf, UsageError } from '../../../shared/errors';
import { noteAssertion } from '../../assertion-log';
import { calledFrom } from '../../called-from';
import { NO_RUNNER, type Runner } from '../../equality/runner';
import { compose, NO_COLOUR, type Page } from '../../report/page';
import { noteRefusal } from './refusals';
import { type MatcherContext, runnerOf, styleOf } from './runner-context';

// biome-ignore lint/suspicious/noExplicitAny: a runner's types give a matcher no item type, and no other type fits every field
export type Unchecked = any;

export interface Verdict {
  readonly pass: boolean;
  /** Says what differs or, after a pass, what matched. Called only when the message is needed. */
  explain(page: Page): void;
}

interface Definition<Received, Args extends unknown[], Matcher> {
  readonly name: string;
  /** The name of its matcher, and the check's own name if it has an asymmetric form. */
  readonly matchers: readonly Matcher[];
  /** How messages name each argument that follows the received value. An optional one ends in `?`. */
  readonly parameters: readonly string[];
  /**
   * Callers may ignore the types, so it validates every argument. With an asymmetric form, it validates `received`
   * last, so that a misuse is always reported.
   */
  run(runner: Runner, received: Received, ...args: Args): Verdict;
}

/**
 * It has only these two properties. With `actual` and `expected`, Vitest adds a positional diff and Jest's workers can
 * crash.
 */
export interface MatcherResult {
  pass: boolean;
  message(): string;
}

interface Forms<Received, Args extends unknown[], Matcher extends string> {
  readonly boolean: (received: Received, ...args: Args) => boolean;
  readonly assert: (received: Received, ...args: Args) => void;
  readonly matchers: Record<Matcher, (received: unknown, ...args: Args) => MatcherResult>;
}

/** Makes a check's three forms: the function that returns a boolean, the one that throws, and the matchers. */
export function defineCheck<Received, Args extends unknown[], Matcher extends string>(
  check: Definition<Received, Args, Matcher>,
): Forms<Received, Args, Matcher> {
  const { parameters } = check;
  const assertName = `assert${check.name.replace(/^./, (first) => first.toUpperCase())}`;

  function run(name: string, runner: Runner, [received, ...args]: readonly unknown[]): Verdict {
    checkArgumentCount(name, parameters, args.length);
    return check.run(runner, received as Received, ...(args as Args));
  }

  function boolean(...args: unknown[]): boolean {
    return calledFrom(boolean, () => run(check.name, NO_RUNNER, args)).pass;
  }

  function assert(...args: unknown[]): void {
    const { pass, explain } = calledFrom(assert, () => run(assertName, NO_RUNNER, args));
    if (!pass) {
      const title = `${assertName}(${['received', ...usedParameters(parameters, args)].join(', ')})`;
      throw blameCaller(new MismatchError(compose(title, NO_COLOUR, explain)), assert);
    }
    noteAssertion();
  }

  function matcherNamed(name: string): (...args: unknown[]) => MatcherResult {
    const isAsymmetric = name === check.name;
    return function matcher(this: MatcherContext | undefined, ...args: unknown[]): MatcherResult {
      const context = this ?? {};
      const { promise, isNot } = context;
      const decide = (): Verdict => run(name, runnerOf(context, isAsymmetric), args);
      const { pass, explain } = calledFrom(matcher, isAsymmetric ? () => orNoMatch(decide, context, args[1]) : decide);
      // Playwright and Bun show no count of their own.
      if (!isAsymmetric && pass !== Boolean(isNot)) noteAssertion();
      function message(): string {
        const chain = [promise, isNot && 'not', name].filter(Boolean).join('.');
        const title = `expect(received).${chain}(${usedParameters(parameters, args).join(', ')})`;
        return compose(title, styleOf(context), explain);
      }
      return { pass, message };
    };
  }

  const matchers = Object.fromEntries(check.matchers.map((name) => [name, matcherNamed(name)]));
  return { boolean, assert, matchers: matchers as Record<Matcher, ReturnType<typeof matcherNamed>> };
}

/**
 * Turns a refusal of the received value into "no match", since an asymmetric matcher is tried on values of all kinds.
 */
function orNoMatch(decide: () => Verdict, { isNot = false }: MatcherContext, expected: unknown): Verdict {
  try {
    noteRefusal(expected, undefined);
    return decide();
  } catch (error) {
    if (!(error instanceof UsageError) || !['wrong kind', 'unanswerable'].includes(refusalKindOf(error))) throw error;
    const isRefused = refusalKindOf(error) === 'unanswerable';
    if (isRefused) noteRefusal(expected, error.message);
    // The runner inverts the answer for `expect.not`, so this is "no match" either way.
    return { pass: isNot && isRefused, explain: (page) => page.line(error.message) };
  }
}

/** The parameters that a call used, for the first line of a message. */
function usedParameters(parameters: readonly string[], args: readonly unknown[]): string[] {
  return parameters.flatMap((one, at) => (one.endsWith('?') && args[at + 1] === undefined ? [] : one.replace('?', '')));
}

/** Without this, a missing or extra argument would make a check silently test less than it seems to. */
function checkArgumentCount(name: string, parameters: readonly string[], given: number): void {
  const isTooFew = parameters[given]?.endsWith('?') === false;
  if (!isTooFew && given <= parameters.length) return;
  throw new UsageError(
    `After the received value, ${name} takes (${parameters.join(', ')}). It was given too ${isTooFew ? 'few' : 'many'} arguments.`,
  );
}
