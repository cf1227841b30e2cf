// Looks for causes in what may be data: under keys that say nothing of what they hold, and in a success.

import { UsageError } from '../../../../shared/errors';
import { isError, isList, isPlain, isRecord, type Properties } from '../../../../shared/kinds';
import { appendStep } from '../../../paths/print-path';
import { type CauseList, hasCauses, hasFields } from '../../cause';
import { fieldOf } from '../entries';
import { PLAIN_LIST } from '../formats/plain-list';
import { decode } from '../json';
import { namesErrors } from '../key-names';
import type { Follow, Lead, Peek, Place } from '../reader';
import { filledErrorKeys, isText } from '../shapes';
import { zodFormatted, zodTree } from '../trees/formatters';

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
function isOfCauses(list: CauseList): boolean {
  const key = lastKeyOf(list);
  const isKnownList = hasCauses(list) && !list.isSummary && (list.format !== PLAIN_LIST || /messages?$/i.test(key));
  const hasMessage = list.causes.some(({ message, raw }) => isText(message) || (isRecord(raw) && isText(raw.reason)));
  return (isKnownList || hasFields(list)) && hasMessage;
}

/** How a message names the part that may be errors, and what to read if it is. */
export type PossibleErrors = { readonly name: string; readonly lead: Lead };

/** In a 2xx body or a returned value that does not prove that it failed: one part that may be errors, or none. */
export function possibleErrors(value: Properties, place: Place, peek: Peek): PossibleErrors[] {
  const lead: Lead = { at: place.at, value, holds: 'failure' };
  const whole = [{ name: place.at, lead }];
  if (isList(value))
    return place.holds === 'returned' && (value.some(isEntry) || peek(value).some(namesField)) ? whole : [];
  // The flag may be a validator's no, or a fact about a record, such as a coupon that has expired.
  if (place.holds === 'returned' && [value.valid, value.isValid, value.ok].includes(false)) return whole;
  // These keep a field's errors below a root whose own list may be empty.
  if ([zodTree, zodFormatted].some((read) => typeof read(value, place, peek) === 'object')) return whole;
  const keys = filledErrorKeys(value).sort();
  if (keys.length === 0) return [];
  const errors = Object.fromEntries(keys.map((key) => [key, value[key]]));
  return [{ name: appendStep(place.at, keys[0]!), lead: { ...lead, value: errors } }];
}

const namesField = (list: CauseList): boolean => list.causes.some(({ path }) => path?.length) && isOfCauses(list);

/** ajv's entry for the root has a message and an empty `instancePath`. */
const isEntry = (entry: unknown): boolean =>
  isRecord(entry) && isText(entry.message) && (fieldOf(entry) !== undefined || 'instancePath' in entry);
