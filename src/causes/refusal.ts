import { type UsageError, wrongKind } from '../errors';
import { bytesOf, describeKind } from '../kinds';
import { isEmptyObject, isText } from './entries';
import type { Place, Refusal } from './reader';

const ANYTHING_READABLE =
  "Pass a thrown error, a validator's result, an HTTP error or body, or a list of { field, code, message }.";

/** Says what was received and what to pass instead. It quotes no text, which may hold credentials. */
export function refusalError({ refuse, advice }: Refusal, { at, status }: Place): UsageError {
  return wrongKind(`Cannot read causes from ${at}${status ? ` (HTTP ${status})` : ''}: it is ${refuse}. ${advice}`);
}

/** The refusal of a value that no reader knows. */
export function unknown(value: unknown, { status }: Place): Refusal {
  if (bytesOf(value)) return { refuse: 'bytes that are not UTF-8', advice: 'Decode them, and pass the text.' };
  const advice = 'Check that the request reached the validator, and pass the JSON that it answers with.';
  if (isText(value) && /^\s*</.test(value)) return { refuse: 'an HTML page, not JSON', advice };
  const isEmpty = isText(value) ? value.trim() === '' : value == null || isEmptyObject(value);
  if (status && isEmpty) return { refuse: 'an empty body, or one that is not JSON', advice };
  return {
    refuse: isText(value) && !isEmpty ? 'text that is not JSON' : describeKind(value),
    advice: ANYTHING_READABLE,
  };
}

export function refuseSchema(): never {
  const what = 'a schema, or from an asynchronous validate function';
  throw wrongKind(`Cannot read causes from ${what}. Pass what it gives or throws.`);
}
