import { type UsageError, unanswerable } from '../../../shared/errors';
import { bytesOf, describeKind, isObject } from '../../../shared/kinds';
import { shorten, visible } from '../../../shared/text';
import type { CauseList } from '../cause';
import type { Place, Refusal } from './reader';
import { isEmptyObject, isText } from './shapes';

const ANYTHING_READABLE =
  "Pass a thrown error, a validator's result, an HTTP error or body, or a list of { field, code, message }.";
const UNKNOWN_FORMAT =
  'If it is a map of errors by field, pass it as { errors: map }. If not, map it to a list of { field, code, message }, or teach its format with addCauseFormat.';

/** Stands for a part that cannot be read, and says what to pass instead. It quotes no text, which may hold credentials. */
export function unreadList({ refuse, advice }: Refusal, { at, status }: Pick<Place, 'at' | 'status'>): CauseList {
  const where = `${visible(shorten(at, 200))}${status ? ` (HTTP ${status})` : ''}`;
  return { format: 'unread', at, causes: [], unread: `Cannot read causes from ${where}: it is ${refuse}. ${advice}` };
}

/** The refusal of a value that no reader knows. */
export function unknown(value: unknown, { status }: Place): Refusal {
  if (bytesOf(value)) return { refuse: 'bytes that are not UTF-8', advice: 'Decode them, and pass the text.' };
  const advice = 'Check that the request reached the validator, and pass the JSON that it answers with.';
  if (isText(value) && /^\s*</.test(value)) return { refuse: 'an HTML page, not JSON', advice };
  const isEmpty = isText(value) ? value.trim() === '' : value == null || isEmptyObject(value);
  if (status && isEmpty) return { refuse: 'an empty body, or one that is not JSON', advice };
  const refuse = isText(value) && !isEmpty ? 'text that is not JSON' : describeKind(value);
  return { refuse, advice: isObject(value) ? UNKNOWN_FORMAT : ANYTHING_READABLE };
}

export function refuseSchema(): UsageError {
  const what = 'a schema, or from an asynchronous validate function';
  return unanswerable(`Cannot read causes from ${what}. Pass what it gives or throws.`);
}
