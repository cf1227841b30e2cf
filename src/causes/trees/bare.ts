// Trees with no keys of their own to be known by, such as the bodies of Django REST Framework, Laravel and Rails.
import { isError, isList, isObject, isPlain, isRecord, type Properties } from '../../kinds';
import { statusOf } from '../../values/http-status';
import { hasFields } from '../cause';
import { isText, pathOf, recordAt } from '../entries';
import { DOUBTFUL_KEYS, holdsErrors, isBesideThePoint, isFilled, isOfTheWhole, LIST_KEYS, saysItFailed } from '../keys';
import type { Answer, Place, Reader } from '../reader';
import { type Dialect, isSentence, type Leaf, leavesOf, plain, treeList, WHOLE_OBJECT_KEYS } from './leaves';

const FORMAT = 'messages by field';

/** `{ errors: { field: [message] } }`. Every key is a field here, even `base` or `non_field_errors`: snapshots hold them. */
export const fieldMap: Reader = (source, _, peek) => {
  const map = isError(source.errors) ? {} : recordAt(source, 'errors');
  const causes = Object.entries(map).flatMap(([field, messages]) =>
    Array.from(isList(messages) ? messages : [messages], (message) => ({ path: pathOf(field), message, raw: message })),
  );
  if (causes.length === 0 || !causes.every(({ message }) => isText(message)) || peek(map).some(hasFields))
    return undefined;
  return treeList(FORMAT, causes, '.errors');
};

/** A tree that is marked as errors by where it is. It is asked before the formats, as its fields may have any name. */
export const markedTree: Reader = (source, place, peek) => {
  if (isList(source)) return place.isErrors && listOfTrees(source);
  const isMarked = place.isErrors || [...WHOLE_OBJECT_KEYS, ...LIST_KEYS].some((key) => isTexts(source[key]));
  if (!isMarked || !isPlain(source) || isCarrier(source)) return undefined;
  const answer = place.isErrors === 'surely' ? wholeTree(source) : bodyTree(source, place);
  const isOtherFormat = (node: unknown): boolean => isRecord(node) && peek(node).some(hasFields);
  return answer && ![source, ...Object.values(source)].some(isOtherFormat) ? answer : undefined;
};

/** A tree that is marked as errors by its leaves, which all have a type. */
export const typedTree: Reader = (source) => {
  if (Object.keys(source).some((key) => isErrorKey(key) && isFilled(source[key]))) return undefined;
  const leaves = leavesOf(source, withoutWrappers);
  const isTyped = ({ code, raw, path, isListed }: Leaf): boolean =>
    (!isList(source) || Boolean(path?.length)) && isText(code) && (isListed || 'type' in (raw as Properties));
  return leaves?.length && leaves.every(isTyped) ? { ...treeList(FORMAT, leaves), covers: 'all' } : undefined;
};

const isTexts = (value: unknown): boolean => isList(value) && value.length > 0 && value.every(isText);
const isErrorKey = (key: string): boolean =>
  (holdsErrors(key) || DOUBTFUL_KEYS.includes(key) || key === 'messages') && !WHOLE_OBJECT_KEYS.includes(key);
const isPlainlyMessage = ({ isListed, raw }: Leaf): boolean => isListed || isRecord(raw);

/** What wraps errors is no field: `{ data: { fieldErrors } }`, `{ status, body }`. Nor is `[{ field, message }]` a tree. */
const withoutWrappers: Dialect = (node, isRoot) => {
  const holds = (key: string): boolean =>
    key === 'error'
      ? isRecord(node.error)
      : holdsErrors(key) && isErrorKey(key) && isFilled(node[key]) && !(isRoot && isTexts(node[key]));
  const isEntry = (item: unknown): boolean =>
    isRecord(item) && (isText(item.field ?? item.path) || (isList(item.path) && isText(item.message)));
  return (isList(node) ? node.some(isEntry) : isCarrier(node) || Object.keys(node).some(holds))
    ? undefined
    : plain(node, isRoot);
};

const isCarrier = (node: Properties): boolean =>
  '_tag' in node ||
  (statusOf(node) !== undefined && ['body', 'data', 'response', 'message'].some((key) => key in node));

function wholeTree(source: Properties): Answer | undefined {
  const leaves = leavesOf(source, withoutWrappers);
  return leaves && { ...treeList(FORMAT, leaves), covers: 'all' };
}

/** A tree for each item, as for a serializer with `many=True`. */
function listOfTrees(list: Properties & readonly unknown[]): Answer | undefined {
  if (
    !list.every(
      (item) => item == null || (isObject(item) && Object.values(item).every((held) => isList(item) || isObject(held))),
    )
  )
    return undefined;
  const leaves = leavesOf(list, withoutWrappers);
  return leaves?.every(isPlainlyMessage) ? treeList(FORMAT, leaves) : undefined;
}

/** A body may be a tree, or an envelope with a message and data, or a tree with a status and an id added. */
function bodyTree(body: Properties, { status }: Place): Answer | undefined {
  const entries = Object.entries(body).filter(([key]) => !/warning/i.test(key));
  const hasSummary = ['message', 'detail', 'title', 'error'].some((key) => isText(body[key])) || saysItFailed(body);
  const wraps = ([key, value]: [string, unknown]): boolean =>
    isErrorKey(key) && key !== 'details' && isRecord(value) && isFilled(value);
  if (hasSummary || entries.some(wraps)) return undefined;

  const parts = entries.map(([key, value]) => ({ key, value, leaves: leavesOf({ [key]: value }, withoutWrappers) }));
  const isSentences = (key: string, leaves: readonly Leaf[]): boolean =>
    !isOfTheWhole(key) && (status === undefined || status < 500) && leaves.every(({ message }) => isSentence(message));
  const read = parts.filter(
    ({ key, leaves }) => leaves?.length && (leaves.some(isPlainlyMessage) || isSentences(key, leaves)),
  );
  // Beside a list of `errors`, only lists of sentences are taken for fields. Bare text is, only if there is nothing else.
  const hasErrors = entries.some(
    ([key, value]) => isErrorKey(key) && !['details', 'issues'].includes(key) && isFilled(value),
  );
  const isField = ({ key, leaves = [] }: (typeof parts)[number]): boolean =>
    !isErrorKey(key) &&
    (hasErrors ? !isBesideThePoint(key) && leaves.every(({ message }) => isSentence(message)) : true) &&
    (leaves.some(isPlainlyMessage) ||
      (read.length === entries.length && !entries.some(([other]) => isErrorKey(other))));
  if (!read.some(isField)) return undefined;
  if (parts.some(({ value, leaves }) => isObject(value) && !leaves)) {
    const refuse = 'messages by field, beside something of no known shape';
    return hasErrors ? undefined : { refuse, advice: 'Pass only the messages, as { errors: map }.' };
  }
  return {
    ...treeList(
      FORMAT,
      read.flatMap(({ leaves = [] }) => leaves),
    ),
    covers: 'all',
  };
}
