// The responses and errors of HTTP clients.

import { isError, isObject, isRecord, isThenable, type Properties } from '../../../../shared/kinds';
import { statusOf } from '../../../values/http-status';
import { recordAt } from '../entries';
import type { Answer, Reader } from '../reader';
import { hasNoKeysBut, isEmptyObject } from '../shapes';

/** No response ends with a status below 200, so a `code` of 101 is the application's own. */
const responseStatus = (source: Properties): number | undefined =>
  [statusOf(source), statusOf(recordAt(source, 'response'))].find((status) => status !== undefined && status >= 200);

const isResponse = (source: Properties): boolean =>
  responseStatus(source) !== undefined && ('headers' in source || 'config' in source);

/** Follows the body under `keys`, if there is one. A 2xx body is data, unless it proves to be a failure. */
function bodyAt(source: Properties, ...keys: string[]): Answer | undefined {
  const value = keys.slice(0, -1).reduce(recordAt, source)[keys.at(-1)!];
  return value === undefined ? undefined : body(source, `.${keys.join('.')}`, value);
}

function body(source: Properties, at: string, value: unknown): Answer {
  const status = responseStatus(source);
  if (status !== undefined && status < 300) return { follow: [{ at, value, status, holds: 'data' }] };
  return { follow: [{ at, value, status, holds: 'failure', role: status || isError(source) ? 'body' : undefined }] };
}

export const isFetchResponse = (value: unknown): value is Properties =>
  isRecord(value) && typeof value.json === 'function' && 'bodyUsed' in value;

/** Where a client has left the body that it parsed: on the Response, or beside it. */
export function parsedBodyKey(owner: Properties): string | undefined {
  const keys = (isFetchResponse(owner) ? ['_data'] : ['error', 'data']).filter((key) => key in owner);
  return keys.find((key) => owner[key] !== undefined) ?? keys[0];
}

export interface PlaywrightResponse {
  status(): number;
  text(): Promise<string>;
}

/** Playwright's APIResponse, or a page's Response. */
export const isPlaywrightResponse = (value: unknown): value is PlaywrightResponse =>
  isRecord(value) && ['status', 'body', 'text'].every((key) => typeof value[key] === 'function');

const RESPONSE_KEYS = ['headers', 'body', 'jsonBody', 'payload', 'data', 'json', 'text', 'message', 'response'];

/** It is data if its status stands beside other keys than a body or headers, as in a log of requests. */
export function isFailedResponse(source: Properties): boolean {
  if (isFetchResponse(source) && source.ok === false) return true;
  if (isPlaywrightResponse(source)) return source.status() >= 300;
  if ((responseStatus(source) ?? 0) < 400) return false;
  return RESPONSE_KEYS.some((key) => key in source) || hasNoKeysBut(source, ['status', 'statusCode', 'statusText']);
}

/** A promise, or a response whose body has to be awaited. It is refused, unless a client has left the parsed body. */
export const asynchronous: Reader = (source) => {
  if (isThenable(source))
    return { refuse: 'a promise', advice: 'Await it, or use await expect(promise).rejects or .resolves.' };
  if (isFetchResponse(source)) {
    const key = parsedBodyKey(source);
    if (key) return body(source, `.${key}`, source[key]);
    if (source.body === null) return body(source, '.body', undefined);
  } else if (!isPlaywrightResponse(source)) return undefined;
  const advice = source.bodyUsed
    ? 'Its body has been read: pass { status, body }, or call readResponse first.'
    : 'Pass await readResponse(response).';
  return { refuse: 'a response whose body is asynchronous', advice };
};

/** superagent leaves `body` empty unless the response says that it is JSON. */
const hasOnlyText = (response: Properties): boolean =>
  isResponse(response) && Boolean(response.text) && isEmptyObject(response.body);

/** The first that finds a body gives it. */
export const HTTP_CLIENTS: readonly Reader[] = [
  (source) => (hasOnlyText(source) ? bodyAt(source, 'text') : undefined),
  // `{ status, body }`, as most clients give.
  (source) =>
    responseStatus(source) || isError(source) || Object.keys(source).length === 1 ? bodyAt(source, 'body') : undefined,
  // ky, ofetch and openapi-fetch keep the Response under `response`.
  (source) => {
    const { response: value } = source;
    if (!isFetchResponse(value)) return undefined;
    const key = value.bodyUsed || value.body === null || !isError(source) ? parsedBodyKey(source) : undefined;
    return key
      ? body(source, `.${key}`, source[key])
      : { follow: [{ at: '.response', value, holds: 'failure', status: undefined }] };
  },
  // axios. A GraphQL client's `response` has `data` too, but beside its `errors`.
  (source) => ('errors' in recordAt(source, 'response') ? undefined : bodyAt(source, 'response', 'data')),
  (source) => (isResponse(source) ? bodyAt(source, 'data') : undefined),
  // superagent's errors.
  (source) => bodyAt(source, 'response', hasOnlyText(recordAt(source, 'response')) ? 'text' : 'body'),
  (source) => (isError(source) && responseStatus(source) ? bodyAt(source, 'text') : undefined),
  // An exception of NestJS.
  (error) =>
    isError(error) && isObject(error.response) && responseStatus(error) ? bodyAt(error, 'response') : undefined,
  // hapi's `inject`.
  (source) => (isResponse(source) && 'rawPayload' in source ? bodyAt(source, 'payload') : undefined),
  // No body. An SDK's error may have a status and headers too, and is then a failure with its own code and message.
  (source) =>
    isResponse(source) && (!isError(source) || 'response' in source) ? body(source, '.body', undefined) : undefined,
];
