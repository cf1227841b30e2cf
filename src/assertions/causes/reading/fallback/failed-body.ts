// The first row of the table: a failed body that is itself a map of messages by field, as Django REST Framework sends.

import { isList, isPlain, isRecord, type Properties } from '../../../../shared/kinds';
import { type CauseList, hasFields, type RawCause, type Unclear } from '../../cause';
import { WHOLE_OBJECT_KEYS } from '../../failure';
import { isAlsoFieldName, LIST_KEYS, MESSAGE_KEYS } from '../key-names';
import type { Place, Reader } from '../reader';
import { unreadList } from '../refusal';
import { isText, isTextList, saysItFailed } from '../shapes';
import { FIELD_TREE, fieldTreeList, isCarrier, isListedLeaf, type Leaf } from '../trees/leaves';
import { type Facts, meaningOf } from './map-table';
import { entriesOfMap, hasOwnReport, isSurelyField, leavesIn, type MapEntry, ofKind } from './text-map';
import { failureStatus } from './whole-failure';

/**
 * A body that is nothing but text by field. It is asked before the formats, which would take a field called `details`,
 * `value` or `body` for their own key. Such a map under a key is left to the failure that holds it.
 */
export const fieldMapBody: Reader = (source, place, peek) => {
  const isUnderKey = place.role === 'error' || place.role === 'map';
  if (!isPlain(source) || !(isUnderKey || isFailedBody(source, place))) return undefined;
  if (isCarrier(source) || hasOwnReport(source)) return undefined;
  const entries = entriesOfMap(source);
  const fields = ofKind(entries, 'listed', 'bare').filter((entry) => isSurelyField(entry, entries));
  const isMap =
    ofKind(fields, 'listed').length > 0 ||
    (fields.length > 0 && entries.every(isScalarEntry) && peek(source).length === 0);
  const isFormat = (node: unknown): boolean => isRecord(node) && peek(node).some(hasFields);
  if (!isMap || ofKind(entries, 'unknown').length > 0 || [source, ...Object.values(source)].some(isFormat))
    return undefined;
  const lists = isUnderKey ? [] : readFailedBody(source, place);
  return isUnderKey || lists.length > 0 ? { lists } : undefined;
};

const isScalarEntry = ({ value }: MapEntry): boolean => typeof value !== 'object';

/** Known to have failed, or marked by a list of text under a key such as `non_field_errors`. */
export function isFailedBody(source: Properties, { role, holds }: Place): boolean {
  if (role === 'body' || holds === 'failure' || (holds === 'outcome' && saysItFailed(source))) return true;
  return [...WHOLE_OBJECT_KEYS, ...LIST_KEYS].some((key) => isTextList(source[key as string]));
}

/** The lists in a failed body that is a map. It has none if it is no such map. */
export function readFailedBody(body: Properties, place: Place): CauseList[] {
  if (!isPlain(body) || hasOwnReport(body)) return [];
  const entries = entriesOfMap(body);
  const status = failureStatus(body, place);
  // A thrown object is no response, and `{ id: 'u1' }` there is more likely data.
  const isFlatAndAlone = place.role === 'body' && isFlat(entries);
  const facts = { status, isOnError: false, isFlatAndAlone, hasFieldFromList: false, isBesideFields: false };
  return readBodyMap(entries, place.at, facts);
}

export const isFlat = (entries: readonly MapEntry[]): boolean =>
  entries.every(({ kind, value }) => kind === 'envelope' || isText(value));

/** Applies the first row to a body, or to its `error`. */
export function readBodyMap(entries: readonly MapEntry[], at: string, facts: Facts): CauseList[] {
  const fields = ofKind(entries, 'listed', 'bare');
  const doubtful = ofKind(entries, 'bare', 'names', 'unknown');
  const listed = leavesIn(fields).filter(isListedLeaf);
  if (fields.some((entry) => isSurelyField(entry, entries) && entry.leaves.some(isListedLeaf))) {
    const list = fieldTreeList(markDoubtfulKeys(listed, fields), at);
    if (doubtful.length === 0) return [list];
    const names = doubtful.map(({ key }) => key).sort();
    const refuse = `lists of messages by field, beside what could be more messages or could be data (${names.slice(0, 5)})`;
    const advice = 'Pass just the messages, as { errors: map }, or have addCauseFormat give that.';
    return [list, unreadList({ refuse, advice }, { at, status: facts.status })];
  }

  const causes = markDoubtfulKeys(leavesIn(ofKind(entries, 'listed', 'bare', 'names')), fields);
  const meaning = ofKind(entries, 'names').length > 0 ? 'unclear' : meaningOf('body', 'bare', facts);
  if (causes.length === 0 || meaning === 'data') return [];
  if (meaning === 'causes') return [fieldTreeList(causes, at), ...envelopeAsFields(entries, at)];
  return [unclearList(at, causes)];
}

/** Where the fields are bare text too, text under a key such as `url` or `type` cannot be told from one of them. */
function envelopeAsFields(entries: readonly MapEntry[], at: string): CauseList[] {
  const envelope = ofKind(entries, 'envelope').filter(({ value }) => isText(value));
  const keys = envelope.map(({ key }) => key).sort();
  const likely = keys.find(isAlsoFieldName);
  const part = { name: `${at}.${likely ?? keys[0]}`, blocksExact: likely !== undefined };
  return envelope.length > 0 ? [unclearList(at, leavesIn(envelope), part)] : [];
}

export function unclearList(at: string, causes: readonly RawCause[], part?: Partial<Unclear>): CauseList {
  return { format: FIELD_TREE, at, causes: [], unclear: { name: at, causes, ...part } };
}

/**
 * Marks the leaves whose key may be a word for "message": one such as `description`, or the only key of a body, in any
 * language: `{ erreur: 'email invalide' }`.
 */
function markDoubtfulKeys(leaves: readonly Leaf[], fields: readonly MapEntry[]): readonly Leaf[] {
  const [only] = fields;
  const isOnlyKey = fields.length === 1 && (!isList(only!.value) || MESSAGE_KEYS.includes(only!.key));
  const isDoubtful = ({ path = [], isInList }: Leaf): boolean =>
    path.length === 1 && (isOnlyKey || (!isInList && /^(?:description|reason|text|problem)$/i.test(String(path[0]))));
  return leaves.map((leaf) => (isDoubtful(leaf) ? { ...leaf, isFieldDoubtful: true } : leaf));
}
