import { isError, type Properties } from '../../../../shared/kinds';
import { recordAt } from '../entries';
import type { Reader } from '../reader';
import { isEmptyObject } from '../shapes';
import { bodyAt, isResponse, responseStatus } from './http';

/** `body` is left empty unless the response says that it is JSON. */
const hasOnlyText = (response: Properties): boolean =>
  isResponse(response) && Boolean(response.text) && isEmptyObject(response.body);

export const superagentText: Reader = (source) => (hasOnlyText(source) ? bodyAt(source, 'text') : undefined);

export const superagentError: Reader = (source) =>
  bodyAt(source, 'response', hasOnlyText(recordAt(source, 'response')) ? 'text' : 'body') ??
  (isError(source) && responseStatus(source) ? bodyAt(source, 'text') : undefined);
