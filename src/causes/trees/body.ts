// A failed response's body may be a tree, a tree with a status and an id added, or an envelope with a message and data.
import { isObject, isRecord, type Properties } from '../../kinds';
import { isText } from '../entries';
import { isBesideThePoint, isFilled, isOfTheWhole, saysItFailed } from '../keys';
import type { Answer, Place } from '../reader';
import { areSentences } from '../sentence';
import { type Leaf, leavesOf, treeList } from './leaves';
import { BY_FIELD, isErrorKey, isPlainlyMessage, unwrapped } from './unwrapped';

const PARTLY_UNKNOWN = {
  refuse: 'messages by field, beside something of no known shape',
  advice: 'Pass only the messages, as { errors: map }.',
};

const ALSO_FIELDS = ['details', 'issues', 'causes', 'violations', 'problems'];

export function bodyTree(body: Properties, { status = 400 }: Place): Answer | undefined {
  if (isEnvelope(body)) return undefined;
  const keys = Object.keys(body).filter((key) => !/^warnings?$/i.test(key));
  const trees = new Map(keys.map((key) => [key, leavesOf({ [key]: body[key] }, unwrapped)]));
  const leavesAt = (key: string): Leaf[] => trees.get(key) ?? [];
  const isPlainly = (key: string): boolean => leavesAt(key).some(isPlainlyMessage);
  const readsAsMessages = (key: string): boolean =>
    status < 500 && !isOfTheWhole(key) && leavesAt(key).length > 0 && areSentences(leavesAt(key));
  const withMessages = keys.filter((key) => isPlainly(key) || readsAsMessages(key));

  // It is a tree if some key is surely a field. Beside `errors`, which is seldom one, that takes sentences.
  // Bare text is enough only where there is nothing else.
  const hasErrors = keys.some((key) => isErrorKey(key) && !ALSO_FIELDS.includes(key) && isFilled(body[key]));
  const isAllText = withMessages.length === keys.length && !keys.some(isErrorKey);
  const isField = (key: string): boolean =>
    !isErrorKey(key) &&
    (isPlainly(key) || isAllText) &&
    (!hasErrors || (!isBesideThePoint(key) && areSentences(leavesAt(key))));
  if (!withMessages.some(isField)) return undefined;
  if (keys.some((key) => isObject(body[key]) && !trees.get(key))) return hasErrors ? undefined : PARTLY_UNKNOWN;
  return { ...treeList(BY_FIELD, withMessages.flatMap(leavesAt)), covers: 'all' };
}

function isEnvelope(body: Properties): boolean {
  const holdsMap = (key: string): boolean =>
    isErrorKey(key) && key !== 'details' && isRecord(body[key]) && isFilled(body[key]);
  return (
    saysItFailed(body) ||
    ['message', 'detail', 'title', 'error'].some((key) => isText(body[key])) ||
    Object.keys(body).some(holdsMap)
  );
}
