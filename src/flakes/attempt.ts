import { MismatchError, UsageError } from '../errors';
import { describeKind, isError, isList, isObject, isThenable, type Properties } from '../kinds';
import { compose, NO_COLOUR, type Page } from '../report/page';
import { Printer } from '../report/printer';
import { oneLine } from '../text';
import { passTestOf } from './check-text';

export interface Failure {
  readonly passed: false;
  readonly threw: boolean;
  readonly error?: unknown;
  /** What the check returned, if it did not throw. */
  readonly value?: unknown;
}

export type Outcome = { readonly passed: true; readonly value: unknown } | Failure;

// biome-ignore lint/suspicious/noControlCharactersInRegex: a runner's failure comes with its colours
const COLOUR = /\u001b\[[\d;]*m/g;

export function requireCheck(check: unknown): void {
  if (typeof check === 'function') return;
  throw new UsageError(
    `The check must be a function, such as () => expect(…).toBe(…). Received ${describeKind(check)}.`,
  );
}

/** Gives a function that tries `check` once. Its outcome is a promise only if the check gave one. */
export function attemptOf<Args extends unknown[]>(
  check: (...args: Args) => unknown,
): (...args: Args) => Outcome | Promise<Outcome> {
  const isPass = passTestOf(check);
  const returned = (value: unknown): Outcome =>
    isPass(value) ? { passed: true, value } : { passed: false, threw: false, value };
  const threw = (error: unknown): Outcome => ({ passed: false, threw: true, error });
  return (...args) => {
    try {
      const result = check(...args);
      return isThenable(result) ? Promise.resolve(result).then(returned, threw) : returned(result);
    } catch (error) {
      return threw(error);
    }
  };
}

export function writeFailure(page: Page, heading: string, failure: Failure): void {
  page.gap();
  page.line(heading);
  const lines = describeFailure(failure).replace(COLOUR, '').trimEnd().split('\n');
  page.indented(() => page.some(lines, 60, (line) => page.line(oneLine(line, 400))));
}

function describeFailure({ threw, error, value }: Failure): string {
  if (value === false) return 'The check returned false.';
  if (!threw) {
    return `The check returned ${new Printer().print(value)}.
It shows no expect or assert, so that is a "no". If it is a success, return nothing: async () => { await …; }`;
  }
  return isError(error) ? describeError(error, 0) : `The check threw ${new Printer().print(error)}`;
}

function isClientError(error: Properties): boolean {
  const holdsMessage = ['config', 'request', 'response', 'headers'].some((key) => isObject(error[key]));
  return holdsMessage || error.name === 'AxiosError' || ('method' in error && 'text' in error);
}

/** Describes an error with the errors inside it, since "fetch failed" or an AggregateError says little by itself. */
function describeError(error: Error & Properties, depth: number): string {
  const message = String(error.message);
  // The Kubernetes client puts the response's headers on the later lines, and superagent gives the whole URL.
  const shown = isClientError(error) ? message.split('\n', 1)[0]!.replace(/\?\S+/g, '?…') : message;
  const own = /^(?:Mismatch|Assertion)?Error$/.test(error.name) && shown !== '' ? shown : `${error.name}: ${shown}`;
  if (depth === 2 || error.name === 'MismatchError') return own;
  const inner = [...(isList(error.errors) ? error.errors.slice(0, 3) : []), error.cause].filter(isError);
  return [own, ...inner.map((one) => `Caused by: ${describeError(one, depth + 1)}`)].join('\n');
}

/**
 * The error to throw, with the check's last error as its cause. Its stack frames come from `origin`, which was created
 * while the caller was still on the stack.
 */
export function mismatch(
  title: string,
  origin: Error,
  last: Failure | undefined,
  explain: (page: Page) => void,
): MismatchError {
  const message = compose(title, NO_COLOUR, explain).replace(/ +$/gm, '');
  const error = new MismatchError(message, last?.threw ? { cause: last.error } : undefined);
  const frames = origin.stack?.replace(/^Error:? ?\n/, '');
  if (frames) error.stack = `${error.name}: ${message}\n${frames}`;
  return error;
}
