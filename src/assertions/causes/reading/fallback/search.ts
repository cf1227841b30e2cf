// Looks for lists of causes under keys that say nothing of what they hold.
import { UsageError } from '../../../../shared/errors';
import { isError, isList, isPlain, isRecord } from '../../../../shared/kinds';
import { type CauseList, hasCauses, hasFields } from '../../cause';
import { PLAIN_LIST } from '../formats/plain-list';
import { decode } from '../json';
import { namesErrors } from '../key-names';
import type { Follow, Lead } from '../reader';
import { isText } from '../shapes';

/** A failure's properties are searched, and theirs. */
export const LEVELS = 2;

/** Text that is a JSON object or array stands for its value. */
export const parsed = (held: unknown): unknown => (isText(held) && /^\s*[[{]/.test(held) ? decode(held) : held);

/** The lists under one key. They have to prove themselves, so they are not told of the failure around them. */
export function searchKey(
  key: string,
  value: unknown,
  lead: Pick<Lead, 'role' | 'levelsLeft'>,
  follow: Follow,
): CauseList[] {
  if (!(isPlain(value) || isList(value) || isError(value))) return [];
  const at = `.${key}`;
  const lists = skippingGetters(() =>
    follow({ ...lead, at, value, holds: 'anything', status: undefined, isInFailure: false }),
  );
  // A key that names errors needs no other proof, if it is within the levels that are searched.
  const isNamed = (list: CauseList): boolean => Boolean(lead.levelsLeft) && namesErrors(lastKeyOf(list));
  return lists.some((list) => list.isAdded || isNamed(list) || isOfCauses(list)) ? lists : [];
}

/** A getter that throws in the user's data is no concern of ours. */
export function skippingGetters<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch (error) {
    if (error instanceof UsageError) throw error;
    return [];
  }
}

const lastKeyOf = ({ at }: CauseList): string => at.slice(at.lastIndexOf('.') + 1);

/** Any list of texts reads as a plain list, and `{ field, type }` may describe a column. So more proof is needed. */
export function isOfCauses(list: CauseList): boolean {
  const key = lastKeyOf(list);
  const isKnownList = hasCauses(list) && !list.isSummary && (list.format !== PLAIN_LIST || /messages?$/i.test(key));
  const hasMessage = list.causes.some(({ message, raw }) => isText(message) || (isRecord(raw) && isText(raw.reason)));
  return (isKnownList || hasFields(list)) && hasMessage;
}
