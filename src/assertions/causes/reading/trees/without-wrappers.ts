// Keeps a wrapper such as `{ data: { fieldErrors } }` from being read as a tree, which would make `data` a field.
import { isList, isRecord, type Properties } from '../../../../shared/kinds';
import { statusOf } from '../../../values/http-status';
import { isWholeObjectKey } from '../../failure';
import { FIELD_KEYS, namesErrors } from '../key-names';
import { isFilled, isText, isTextList } from '../shapes';
import { type Dialect, plain } from './leaves';

export const isCarrier = (node: Properties): boolean =>
  '_tag' in node ||
  (statusOf(node) !== undefined && ['body', 'data', 'response', 'message'].some((key) => key in node));

/** The plain dialect, except that it declines `{ data: { fieldErrors } }`, `{ status, body }` and `[{ field, message }]`. */
export const withoutWrappers: Dialect = (node, isRoot, isInList) => {
  const holdsErrors = (key: string): boolean =>
    key === 'error'
      ? isRecord(node.error)
      : namesErrors(key) && !isWholeObjectKey(key) && isFilled(node[key]) && !(isRoot && isTextList(node[key]));
  const isWrapper = isList(node) ? node.some(namesItsField) : isCarrier(node) || Object.keys(node).some(holdsErrors);
  return isWrapper ? undefined : plain(node, isRoot, isInList);
};

function namesItsField(entry: unknown): boolean {
  return (
    isRecord(entry) && (FIELD_KEYS.some((key) => isText(entry[key])) || (isList(entry.path) && isText(entry.message)))
  );
}
