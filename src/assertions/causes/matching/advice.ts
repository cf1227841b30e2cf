// The lines that refusals show. Each is the same in whatever order the causes come.

import { type UsageError, unanswerable } from '../../../shared/errors';
import { quote, shorten, visible } from '../../../shared/text';
import type { Unclear } from '../cause';
import type { FoundCause, UnclearSuccess } from '../failure';

/** A user's text as a JavaScript string, for a line that they are to paste. */
export const literal = (text: string): string => (/['\\]/.test(text) ? quote(text) : `'${visible(text)}'`);

/** Text of several lines is never quoted, since it may hold source code or SQL. */
const showText = (text: string): string =>
  text.length > 200 || /[\n\r\u2028\u2029]/.test(text) ? '/a part of it/' : literal(text);

/** How to expect a cause without naming its field. */
export function byText({ message, code }: FoundCause): string {
  if (message) return `message: ${showText(message)}`;
  return code === undefined ? 'raw: { … }' : `code: ${showText(String(code))}`;
}

export const byField = (cause: FoundCause): string =>
  `field: ${showText(cause.field!)}${cause.field === '' && cause.message ? `, ${byText(cause)}` : ''}`;

/** Gives one of `lines`, which are expectations that would each be met. */
export const writeInstead = (lines: readonly string[]): string =>
  `To expect a cause that is there, write { ${lines.toSorted()[0] ?? 'message: …'} }, or teach its format with addCauseFormat.`;

export const nameOf = (parts: readonly { readonly name: string }[]): string =>
  visible(shorten(parts.map(({ name }) => name).sort()[0]!, 200));

export function refuseUnclear(parts: readonly Unclear<unknown>[]): UsageError {
  return unanswerable(
    `The answer depends on ${nameOf(parts)}, which could be messages by field or could be data.\n` +
      'Pass just the messages, as { errors: map }. Or put one of these in a set-up file, with your own code and key.\n' +
      'If that part is all of its causes:\n' +
      "  addCauseFormat((e) => (e.code === 'MY_CODE' ? { errors: e.details } : undefined));\n" +
      'If the failure itself is the only cause:\n' +
      "  addCauseFormat((e) => (e.code === 'MY_CODE' ? [{ field: undefined, code: e.code, message: e.message }] : undefined));",
  );
}

export function refuseUnclearSuccess(part: UnclearSuccess): UsageError {
  return unanswerable(
    `Cannot tell whether this failed: ${nameOf([part])} could be errors or could be data.\n` +
      'If it is errors, pass that value itself: validate(input) and not () => validate(input), or the body and not its response.\n' +
      'If it is data, check the status or use .not.toThrow(), or say so in a set-up file, with a key of your own:\n' +
      '  addCauseFormat((e) => (e.imported !== undefined ? [] : undefined));',
  );
}
