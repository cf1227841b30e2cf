// What oRPC's safe() gives, and the body of its RPC protocol.
import { isList, type Properties } from '../../../../shared/kinds';
import { recordAt } from '../entries';
import type { Reader } from '../reader';
import { isText } from '../shapes';

/** `[error, data, isDefined, isSuccess]`. JSON keeps the items, and loses the properties of the same names. */
const isSafeResult = (source: Properties): boolean =>
  isList(source) &&
  source.length === 4 &&
  typeof source[2] === 'boolean' &&
  (source[3] === true ? source[0] === null : source[3] === false && source[1] == null);

export const isOrpcFailure = (source: Properties): boolean => isSafeResult(source) && source.isSuccess === false;

export const orpc: Reader = (source) => {
  if (isSafeResult(source))
    return source[3] ? 'success' : { follow: [{ at: '.error', value: source[0], holds: 'failure', wasThrown: true }] };
  const { defined, code } = recordAt(source, 'json');
  if (typeof defined !== 'boolean' || !isText(code)) return undefined;
  return { follow: [{ at: '.json', value: source.json, holds: 'failure' }], covers: 'all' };
};
