import type { Check } from '../checks/check';
import { NO_RUNNER, type Tester } from '../compare/comparison';
import { blameCaller, MismatchError } from '../errors';
import { compose, NO_COLOUR, type Style } from '../report/page';
import { runCheck, usedParameters } from './run-check';

export function booleanForm(check: Check): (...args: unknown[]) => boolean {
  return function entry(...args: unknown[]): boolean {
    return runCheck(check, { entry, name: check.name, runner: NO_RUNNER, args }).pass;
  };
}

export function assertForm(check: Check): (...args: unknown[]) => void {
  const name = `assert${check.name.replace(/^./, (first) => first.toUpperCase())}`;
  return function entry(...args: unknown[]): void {
    const { pass, explain } = runCheck(check, { entry, name, runner: NO_RUNNER, args });
    if (pass) return;
    const title = `${name}(${['received', ...usedParameters(check, args)].join(', ')})`;
    throw blameCaller(new MismatchError(compose(title, NO_COLOUR, explain)), entry);
  };
}

/** Only these two: given `actual` and `expected` too, Vitest adds a positional diff and Jest's workers can crash. */
export interface MatcherResult {
  pass: boolean;
  message(): string;
}

/** The part of a runner's `this` that is used. Runners differ in how much of it they have. */
interface MatcherContext {
  readonly isNot?: boolean;
  readonly promise?: string;
  readonly customTesters?: readonly Tester[];
  readonly equals?: (a: unknown, b: unknown) => boolean;
  readonly utils?: { readonly EXPECTED_COLOR?: Style['expected']; readonly RECEIVED_COLOR?: Style['received'] };
}

/** A matcher that has its check's own name is the asymmetric form. */
export function matcherForm(check: Check, name: string): (...args: unknown[]) => MatcherResult {
  return function entry(this: MatcherContext | undefined, ...args: unknown[]): MatcherResult {
    const context = this ?? {};
    const runner = { testers: context.customTesters ?? [], equals: context.equals };
    const { pass, explain } = runCheck(check, { entry, name, runner, args, isAsymmetric: name === check.name });
    const { promise, isNot } = context;
    function message(): string {
      const chain = [promise, isNot && 'not', name].filter(Boolean).join('.');
      return compose(`expect(received).${chain}(${usedParameters(check, args).join(', ')})`, styleOf(context), explain);
    }
    return { pass, message };
  };
}

function styleOf({ utils }: MatcherContext): Style {
  const [expected, received] = [utils?.EXPECTED_COLOR, utils?.RECEIVED_COLOR];
  if (!expected || !received || globalThis.process?.env?.NO_COLOR) return NO_COLOUR;
  return { expected: (text) => expected(text), received: (text) => received(text) };
}
