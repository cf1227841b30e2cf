// fetch, and the clients on top of it: ky, ofetch and openapi-fetch.
import { isError, isRecord, type Properties } from '../../../../shared/kinds';
import type { Reader } from '../reader';
import { body } from './http';

const REFUSE = 'a fetch Response, whose body is asynchronous';

export const isFetchResponse = (value: unknown): value is Properties =>
  isRecord(value) && typeof value.json === 'function' && 'bodyUsed' in value;

/** Where a client has left the body that it parsed: on the Response, or beside it. */
export function parsedBodyKey(owner: Properties): string | undefined {
  const keys = (isFetchResponse(owner) ? ['_data'] : ['error', 'data']).filter((key) => key in owner);
  return keys.find((key) => owner[key] !== undefined) ?? keys[0];
}

export const fetchResponse: Reader = (source) => {
  if (!isFetchResponse(source)) return undefined;
  const key = parsedBodyKey(source);
  if (key) return body(source, `.${key}`, source[key]);
  if (source.body === null) return body(source, '.body', undefined);
  const advice = source.bodyUsed
    ? 'Its body has been read: pass { status, body }, or call readResponse first.'
    : 'Pass await readResponse(response).';
  return { refuse: REFUSE, advice };
};

/** A function that returns a Response has not failed, unless that Response has. */
export const isFailedResponse = (value: Properties): boolean => isFetchResponse(value) && value.ok === false;

export const fetchResult: Reader = (source) => {
  const { response: value } = source;
  if (!isFetchResponse(value)) return undefined;
  const key = value.bodyUsed || value.body === null || !isError(source) ? parsedBodyKey(source) : undefined;
  return key
    ? body(source, `.${key}`, source[key])
    : { follow: [{ at: '.response', value, holds: 'failure', status: undefined }] };
};
