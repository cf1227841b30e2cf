// A tree with no keys of its own to be known by must not swallow what only wraps errors, or it would name the wrong fields.
import { isList, isRecord, type Properties } from '../../kinds';
import { statusOf } from '../../values/http-status';
import { isText } from '../entries';
import { DOUBTFUL_KEYS, holdsErrors, isFilled } from '../keys';
import { type Dialect, type Leaf, plain, WHOLE_OBJECT_KEYS } from './leaves';

export const BY_FIELD = 'messages by field';

export const isTexts = (value: unknown): boolean => isList(value) && value.length > 0 && value.every(isText);

export const isErrorKey = (key: string): boolean =>
  (holdsErrors(key) || DOUBTFUL_KEYS.includes(key) || key === 'messages') && !WHOLE_OBJECT_KEYS.includes(key);

/** Bare text, as in `{ name: 'text' }`, is as likely to be data. */
export const isPlainlyMessage = ({ isListed, raw }: Leaf): boolean => isListed || isRecord(raw);

export const isCarrier = (node: Properties): boolean =>
  '_tag' in node ||
  (statusOf(node) !== undefined && ['body', 'data', 'response', 'message'].some((key) => key in node));

/** The plain dialect, less `{ data: { fieldErrors } }`, `{ status, body }` and `[{ field, message }]`. */
export const unwrapped: Dialect = (node, isRoot) => {
  const holds = (key: string): boolean =>
    key === 'error'
      ? isRecord(node.error)
      : holdsErrors(key) && isErrorKey(key) && isFilled(node[key]) && !(isRoot && isTexts(node[key]));
  const isOther = isList(node) ? node.some(namesItsField) : isCarrier(node) || Object.keys(node).some(holds);
  return isOther ? undefined : plain(node, isRoot);
};

function namesItsField(entry: unknown): boolean {
  return isRecord(entry) && (isText(entry.field ?? entry.path) || (isList(entry.path) && isText(entry.message)));
}
