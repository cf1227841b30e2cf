// A 2xx body, or what a function returned, that does not prove that it failed but may hold errors all the same.
import { isList, isRecord, type Properties } from '../../../../shared/kinds';
import { appendStep } from '../../../paths/print-path';
import type { CauseList } from '../../cause';
import { fieldOf } from '../entries';
import type { Lead, Peek, Place } from '../reader';
import { filledErrorKeys, isText } from '../shapes';
import { zodFormatted, zodTree } from '../trees/zod';
import { isOfCauses } from './search';

/** How a message names the part that may be errors, and what to read if it is. */
export type PossibleErrors = { readonly name: string; readonly lead: Lead };

/** One part, or none. */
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
