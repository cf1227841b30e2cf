import { MismatchError } from '../../shared/errors';
import { isError, isList, isObject, type Properties } from '../../shared/kinds';
import { oneLine } from '../../shared/text';
import { compose, NO_COLOUR, type Page } from '../report/page';
import { Printer } from '../report/printer';
import { Secrets } from '../report/secrets';
import type { Failure } from './attempt';
import { holdsSecret } from './holds-secret';

// biome-ignore lint/suspicious/noControlCharactersInRegex: a runner's failure comes with its colours
const COLOUR = /\u001b\[[\d;]*m/g;

/**
 * The error to throw, with the check's last error as its cause. Its stack frames come from `origin`, which was created
 * while the caller was still on the stack.
 */
export function mismatch(
  title: string,
  origin: Error,
  last: Failure | undefined,
  explain: (page: Page, secrets: Secrets) => void,
): MismatchError {
  const secrets = new Secrets();
  const message = compose(title, NO_COLOUR, (page) => explain(page, secrets)).replace(/ +$/gm, '');
  const error = new MismatchError(message, last?.threw ? { cause: causeFor(last.error, secrets) } : undefined);
  const frames = origin.stack?.replace(/^Error:? ?\n/, '');
  if (frames) error.stack = `${error.name}: ${message}\n${frames}`;
  return error;
}

/** Runners print a cause, some with all its properties. So one that holds a credential gives way to its masked text. */
function causeFor(thrown: unknown, secrets: Secrets): unknown {
  if (!holdsSecret(thrown, secrets)) return thrown;
  const copy = new Error(describeThrown(thrown, secrets));
  const frames = isError(thrown) ? String(thrown.stack).match(/\n +at .*:\d+\)?$/gm) : undefined;
  copy.stack = `Error: ${copy.message}${secrets.mask(frames?.join('') ?? '')}`;
  return copy;
}

export function writeFailure(page: Page, heading: string, failure: Failure, secrets: Secrets): void {
  page.gap();
  page.line(heading);
  const text = failure.threw ? describeThrown(failure.error, secrets) : describeReturned(failure.value);
  page.indented(() => page.some(text.trimEnd().split('\n'), 60, (line) => page.line(oneLine(line, 400))));
}

function describeReturned(value: unknown): string {
  if (value === false) return 'The check returned false.';
  const advice = 'If that is a success, end the check with: return true';
  if (value !== undefined) return `The check returned ${new Printer().print(value)}.\n${advice}`;
  return `The check returned undefined, and no assertion was counted.\n${advice}
Counted are the expect of Vitest and Jest, and orderless's own assertions; in a browser, only before the first await.`;
}

function describeThrown(thrown: unknown, secrets: Secrets): string {
  if (!isError(thrown)) return `The check threw ${new Printer(undefined, secrets).print(thrown)}`;
  secrets.learnFrom(thrown);
  return describeError(thrown, secrets, 0);
}

/** Describes an error with the errors inside it, since "fetch failed" or an AggregateError says little by itself. */
function describeError(error: Error & Properties, secrets: Secrets, depth: number): string {
  const message = secrets.mask(String(error.message).replace(COLOUR, ''));
  // The Kubernetes client puts the response's headers on the later lines, and superagent gives the whole URL.
  const shown = isClientError(error) ? message.split('\n', 1)[0]!.replace(/\?\S+/g, '?…') : message;
  const own = /^(?:Mismatch|Assertion)?Error$/.test(error.name) && shown !== '' ? shown : `${error.name}: ${shown}`;
  if (depth === 2 || error.name === 'MismatchError') return own;
  const inner = [...(isList(error.errors) ? error.errors.slice(0, 3) : []), error.cause].filter(isError);
  return [own, ...inner.map((one) => `Caused by: ${describeError(one, secrets, depth + 1)}`)].join('\n');
}

function isClientError(error: Properties): boolean {
  const holdsMessage = ['config', 'request', 'response', 'headers'].some((key) => isObject(error[key]));
  return holdsMessage || error.name === 'AxiosError' || ('method' in error && 'text' in error);
}
