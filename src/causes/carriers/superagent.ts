import { isError } from '../../kinds';
import { isEmptyObject } from '../entries';
import type { Reader } from '../reader';
import { bodyAt, isResponse, responseStatus } from './http';

/** `body` is left empty unless the response says that it is JSON. */
export const superagentText: Reader = (source) =>
  isResponse(source) && source.text && isEmptyObject(source.body) ? bodyAt(source, 'text') : undefined;

export const superagentError: Reader = (source) =>
  bodyAt(source, 'response', 'body') ??
  (isError(source) && responseStatus(source) ? bodyAt(source, 'text') : undefined);
