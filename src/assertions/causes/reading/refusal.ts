import { bytesOf, describeKind } from '../../../shared/kinds';
import { shorten, visible } from '../../../shared/text';
import type { CauseList } from '../cause';
import type { Place, Refusal } from './reader';
import { isText } from './shapes';

const ADVICE =
  "Pass a thrown error, a validator's result, a JSON body, a list of { field, code, message }, or a map of messages as " +
  '{ errors: map }. Or teach its format with addCauseFormat.';

/** Stands for a part that cannot be read, and says what to pass instead. It quotes no text, which may hold credentials. */
export function unreadList({ refuse, advice }: Refusal, { at, status }: Pick<Place, 'at' | 'status'>): CauseList {
  const where = `${visible(shorten(at, 200))}${status ? ` (HTTP ${status})` : ''}`;
  return { format: 'unread', at, causes: [], unread: `Cannot read causes from ${where}: it is ${refuse}. ${advice}` };
}

/** The refusal of a value that no reader knows. */
export function unknown(value: unknown): Refusal {
  if (bytesOf(value)) return { refuse: 'bytes that are not UTF-8', advice: 'Decode them, and pass the text.' };
  return { refuse: isText(value) && value !== '' ? 'text that is not JSON' : describeKind(value), advice: ADVICE };
}
