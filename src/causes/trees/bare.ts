// Trees with no keys of their own to be known by, such as the bodies of Django REST Framework, Laravel and Rails.
import { isError, isList, isObject, isPlain, isRecord, type Properties } from '../../kinds';
import { hasFields } from '../cause';
import { isText, pathOf, recordAt } from '../entries';
import { isFilled, LIST_KEYS } from '../keys';
import type { Answer, Reader } from '../reader';
import { bodyTree } from './body';
import { type Leaf, leavesOf, treeList, WHOLE_OBJECT_KEYS } from './leaves';
import { BY_FIELD, isCarrier, isErrorKey, isPlainlyMessage, isTexts, unwrapped } from './unwrapped';

/** `{ errors: { field: [message] } }`. Every key is a field here, even `base` or `non_field_errors`: snapshots hold them. */
export const fieldMap: Reader = (source, _, peek) => {
  const map = isError(source.errors) ? {} : recordAt(source, 'errors');
  const causes = Object.entries(map).flatMap(([field, messages]) =>
    Array.from(isList(messages) ? messages : [messages], (message) => ({ path: pathOf(field), message, raw: message })),
  );
  if (causes.length === 0 || !causes.every(({ message }) => isText(message)) || peek(map).some(hasFields))
    return undefined;
  return treeList(BY_FIELD, causes, '.errors');
};

/** A tree that is marked as errors by where it is. It is asked before the formats, as its fields may have any name. */
export const markedTree: Reader = (source, place, peek) => {
  if (isList(source)) return place.isErrors && listOfTrees(source);
  const isMarked = place.isErrors || [...WHOLE_OBJECT_KEYS, ...LIST_KEYS].some((key) => isTexts(source[key]));
  if (!isMarked || !isPlain(source) || isCarrier(source)) return undefined;
  const answer = place.isErrors === 'surely' ? wholeTree(source) : bodyTree(source, place);
  const isOtherFormat = (node: unknown): boolean => isRecord(node) && peek(node).some(hasFields);
  // In a map of errors, `{ name: { _errors } }` is a field.
  const inner = Object.values(source).filter(
    (node) => place.isErrors !== 'surely' || !(isRecord(node) && '_errors' in node),
  );
  return answer && ![source, ...inner].some(isOtherFormat) ? answer : undefined;
};

/** A tree that is marked as errors by its leaves, which all have a type. */
export const typedTree: Reader = (source) => {
  if (Object.keys(source).some((key) => isErrorKey(key) && isFilled(source[key]))) return undefined;
  const leaves = leavesOf(source, unwrapped);
  const isTyped = ({ code, raw, path, isListed }: Leaf): boolean =>
    (!isList(source) || Boolean(path?.length)) && isText(code) && (isListed || 'type' in (raw as Properties));
  return leaves?.length && leaves.every(isTyped) ? { ...treeList(BY_FIELD, leaves), covers: 'all' } : undefined;
};

function wholeTree(source: Properties): Answer | undefined {
  const leaves = leavesOf(source, unwrapped);
  return leaves && { ...treeList(BY_FIELD, leaves), covers: 'all' };
}

/** A tree for each item, as for a serializer with `many=True`. */
function listOfTrees(list: Properties & readonly unknown[]): Answer | undefined {
  const couldBeTree = (item: unknown): boolean =>
    item == null || isList(item) || (isObject(item) && Object.values(item).every(isObject));
  const leaves = list.every(couldBeTree) ? leavesOf(list, unwrapped) : undefined;
  return leaves?.every(isPlainlyMessage) ? treeList(BY_FIELD, leaves) : undefined;
}
