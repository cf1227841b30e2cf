// Trees of no particular library. They are known as errors by the key that they are under, or by their leaves.

import { isError, isList, isObject, isPlain, isRecord, type Properties } from '../../../../shared/kinds';
import { hasFields, type RawCause } from '../../cause';
import { fieldOf, pathOf, recordAt } from '../entries';
import { CODE_KEYS, FIELD_KEYS, INNER_FAILURE_KEYS, MESSAGE_KEYS, namesErrors } from '../key-names';
import type { Answer, Reader } from '../reader';
import { isFilled, isText, textsBesideField } from '../shapes';
import { fieldTreeList, isCarrier, isListedLeaf, isOnlyRoot, type Leaf, leavesOf, withoutWrappers } from './leaves';

/** `{ errors: { field: [message] } }`, as from ASP.NET, Laravel and Rails. Here even `root` is a field. */
export const flatErrorMap: Reader = (source, _, peek) => {
  const map = isError(source.errors) ? {} : recordAt(source, 'errors');
  const causes = Object.entries(map).flatMap(([field, messages]) =>
    Array.from(isList(messages) ? messages : [messages], (message) => ({ path: pathOf(field), message, raw: message })),
  );
  if (causes.length === 0 || !causes.every(({ message }) => isText(message))) return undefined;
  if (isOneEntry(map) || peek(map).some(hasFields)) return undefined;
  const list = fieldTreeList(causes.map(doubtingMessageKey), '.errors');
  return { ...list, hidesFields: isOnlyRoot(map, causes), isHandMade: true };
};

/** What is under a key that names errors. It is asked before the formats, as its fields may have any name. */
export const errorTree: Reader = (source, { role }, peek) => {
  if (isList(source) && role === 'errors') return listOfTrees(source) ?? listOfPairs(source);
  if (isList(source)) return role && role !== 'map' ? listOfTrees(source) : undefined;
  if (role !== 'errors' || !isPlain(source) || isCarrier(source)) return undefined;
  if (isOneEntry(source)) return peek([source] as unknown as Properties).map((list) => ({ ...list, at: '' }))[0];
  const leaves = leavesOf(source, withoutWrappers);
  // In a map of errors, `{ name: { _errors } }` is a field.
  const nodes = [source, ...Object.values(source).filter((node) => !(isRecord(node) && '_errors' in node))];
  if (!leaves || nodes.some((node) => isRecord(node) && peek(node).some(hasFields))) return undefined;
  return leaves.length === 0 ? 'success' : { ...fieldTreeList(leaves.map(doubtingMessageKey)), covers: 'all' };
};

/** A tree whose leaves all have a type. */
export const typedTree: Reader = (source) => {
  const holdsErrors = (key: string): boolean => namesErrors(key) || [...INNER_FAILURE_KEYS, 'messages'].includes(key);
  if (Object.keys(source).some((key) => holdsErrors(key) && isFilled(source[key]))) return undefined;
  const leaves = leavesOf(source, withoutWrappers);
  const isTyped = ({ code, raw, path, isInList }: Leaf): boolean =>
    (!isList(source) || Boolean(path?.length)) && isText(code) && (isInList || 'type' in (raw as Properties));
  return leaves?.length && leaves.every(isTyped) ? { ...fieldTreeList(leaves), covers: 'all' } : undefined;
};

/** `{ field: 'email', message: 'text' }` is one cause, and not two fields. */
const isOneEntry = (map: Properties): boolean =>
  isText(map.message ?? map.msg)
    ? fieldOf(map) !== undefined
    : isText(map.field) && textsBesideField(map) !== undefined;

/** In `{ errors: { detail: 'text' } }`, the key may be no field. */
function doubtingMessageKey(cause: RawCause): RawCause {
  const isDoubtful =
    cause.path?.length === 1 && MESSAGE_KEYS.includes(cause.path[0] as string) && cause.path[0] !== 'title';
  return isDoubtful ? { ...cause, isFieldDoubtful: true } : cause;
}

const ENTRY_KEYS = [...MESSAGE_KEYS, ...CODE_KEYS, ...FIELD_KEYS, 'text'].map((key) => key.toLowerCase());

/** `[{ email: 'text' }, { name: 'text' }]`. Such a key may also be a word for "message". */
function listOfPairs(list: readonly unknown[]): Answer | undefined {
  const pairs = list.flatMap((item) => (isPlain(item) ? Object.entries(item as Properties) : []));
  const isPair = ([key, text]: [string, unknown]): boolean => isText(text) && !ENTRY_KEYS.includes(key.toLowerCase());
  const hasOneKey = (item: unknown): boolean => isPlain(item) && Object.keys(item as object).length === 1;
  if (!list.every(hasOneKey) || !pairs.every(isPair)) return undefined;
  return fieldTreeList(
    pairs.map(([key, message]) => ({ path: pathOf(key), message, raw: message, isFieldDoubtful: true })),
  );
}

/** A tree for each item, as for a serializer with `many=True`. */
function listOfTrees(list: Properties & readonly unknown[]): Answer | undefined {
  const couldBeTree = (item: unknown): boolean =>
    item == null || isList(item) || (isObject(item) && Object.values(item).every(isObject));
  const leaves = list.every(couldBeTree) ? leavesOf(list, withoutWrappers) : undefined;
  return leaves?.every(isListedLeaf) ? fieldTreeList(leaves) : undefined;
}
