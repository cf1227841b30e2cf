// Sorts the keys of what may be a map of messages by field, by the shape of their values.

import { isList, isObject, isRecord, type Properties } from '../../../../shared/kinds';
import { isWholeObjectKey } from '../../failure';
import { storedEntries } from '../entries';
import {
  FIELD_KEYS,
  INNER_FAILURE_KEYS,
  isEnvelopeKey,
  isIgnoredKey,
  MESSAGE_KEYS,
  namesErrors,
  namesListOfNames,
} from '../key-names';
import { isFilled, isText, isTextList } from '../shapes';
import { isListedLeaf, type Leaf, leavesOf, withoutWrappers } from '../trees/leaves';

export interface MapEntry {
  readonly key: string;
  readonly value: unknown;
  /**
   * - `listed`: all its text is in lists or in `{ message }`. `bare`: some is not.
   * - `names`: listed, but under a key such as `allowed` or `ids`.
   * - `envelope`: text or a number that describes the whole failure, such as its code, message or request id.
   * - `scalar`: any other number or boolean. `unknown`: an object that is no tree of text.
   */
  readonly kind: 'listed' | 'bare' | 'names' | 'envelope' | 'scalar' | 'unknown';
  readonly leaves: readonly Leaf[];
}

/** A title is a field as often as it is a message, so only a whole body counts it as its message. */
const isMessageKey = (key: string): boolean => key !== 'title' && MESSAGE_KEYS.includes(key);

/** Leaves out what is empty, warnings, and maps of what was sent. */
export function mapEntries(entries: readonly (readonly [string, unknown])[]): MapEntry[] {
  return entries.flatMap(([key, value]): MapEntry | [] => {
    if (value === undefined || value === null || /^warnings?$/i.test(key)) return [];
    const leaves = leavesOf({ [key]: value }, withoutWrappers);
    const kind = entryKindOf(key, value, leaves);
    // A form may have a field called `value` or `options`, so text under such a key stays.
    if (leaves?.length === 0 || (isIgnoredKey(key) && isObject(value) && kind !== 'listed')) return [];
    return { key, value, kind, leaves: (kind !== 'unknown' && leaves) || [] };
  });
}

export const entriesOfMap = (map: Properties): MapEntry[] =>
  mapEntries(isList(map) ? Object.entries(map) : storedEntries(map));

function entryKindOf(key: string, value: unknown, leaves: readonly Leaf[] | undefined): MapEntry['kind'] {
  if (!isObject(value) && (isEnvelopeKey(key) || (isText(value) && isMessageKey(key)))) return 'envelope';
  if (!leaves) return isObject(value) ? 'unknown' : 'scalar';
  // { problem: { field: 'email', message } } is an entry about `email`, and no leaf at `problem`.
  if (isRecord(value) && isText(value.field) && value.field !== key) return 'unknown';
  if (!leaves.every(isListedLeaf)) return 'bare';
  return namesListOfNames(key) && isTextList(value) ? 'names' : 'listed';
}

export const ofKind = (entries: readonly MapEntry[], ...kinds: MapEntry['kind'][]): MapEntry[] =>
  entries.filter(({ kind }) => kinds.includes(kind));

export const leavesIn = (entries: readonly MapEntry[]): Leaf[] => entries.flatMap(({ leaves }) => leaves);

/** Lists under these are a form's fields as often as they are errors, so beside other fields they are fields too. */
const ALSO_FIELD_NAMES = ['details', 'detail', 'cause', 'issues', 'causes', 'violations', 'problems'];

const mayHoldErrors = (key: string): boolean =>
  (namesErrors(key) || INNER_FAILURE_KEYS.includes(key) || /messages$/i.test(key)) && !isWholeObjectKey(key);

/** Whether the map is a failure with a message, a code, a field or errors of its own, so that its keys are no fields. */
export function hasOwnReport(map: Properties): boolean {
  const hasCode = [map.code, map.errorCode, map.error_code].some(isText);
  const isEntry = isText(map.field) || (isText(map.reason) && FIELD_KEYS.some((key) => isText(map[key])));
  if (hasCode || isEntry || MESSAGE_KEYS.some((key) => isText(map[key]))) return true;
  // In { message: ['text'], errors: ['text'] }, both are a form's fields: a failure's own message would be no list.
  const isField = (key: string): boolean =>
    key === 'details' || (isList(map[key]) && (ALSO_FIELD_NAMES.includes(key) || isTextList(map.message)));
  return Object.keys(map).some((key) => mayHoldErrors(key) && isFilled(map[key]) && !isField(key));
}

/** Whether the key can only be a field. One that has a row of its own in the table, or may hold errors, does not prove it. */
export function isSurelyField({ key, value }: MapEntry, all: readonly MapEntry[]): boolean {
  if (isRecord(value) && ['message', 'fields', 'data'].includes(key)) return false;
  if (key === 'message') return all.every(({ kind }) => kind === 'listed');
  return !mayHoldErrors(key);
}
