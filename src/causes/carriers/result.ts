import { isError, isList } from '../../kinds';
import { hasOnly } from '../entries';
import type { Reader } from '../reader';

const MARKS = ['value', 'data', 'errors', 'issues', 'causes', 'details', 'violations'];

/** Anyone's way of saying that nothing is wrong: `[]`, `{ value }`, `{ errors: [] }`, `{ ok: true, error: null }`. */
export const success: Reader = (source) => {
  if (isList(source) ? source.length === 0 : source.success === true && !isError(source)) return 'success';
  const isFlagged = (key: string): boolean =>
    source[key] === true && hasOnly(source, key) && Object.keys(source).length > 1;
  return ['valid', 'ok'].some(isFlagged) || MARKS.some((key) => hasOnly(source, key)) ? 'success' : undefined;
};
