// What HTTP clients have in common.
import { isError, type Properties } from '../../../../shared/kinds';
import { statusOf } from '../../../values/http-status';
import { recordAt } from '../entries';
import type { Answer, Reader } from '../reader';
import { hasNoKeysBut } from '../shapes';

/** No response ends with a status below 200, so a `code` of 101 is the application's own. */
export const responseStatus = (source: Properties): number | undefined =>
  [statusOf(source), statusOf(recordAt(source, 'response'))].find((status) => status !== undefined && status >= 200);

export const isResponse = (source: Properties): boolean =>
  responseStatus(source) !== undefined && ('headers' in source || 'config' in source);

const RESPONSE_KEYS = ['headers', 'body', 'jsonBody', 'payload', 'data', 'json', 'text', 'message', 'response'];

/** A status from 400 up, alone or beside a body or headers. Beside other keys, as in a log of requests, it is data. */
export const hasFailedStatus = (source: Properties): boolean =>
  (responseStatus(source) ?? 0) >= 400 &&
  (RESPONSE_KEYS.some((key) => key in source) || hasNoKeysBut(source, ['status', 'statusCode', 'statusText']));

/** Follows the body under `keys`, if there is one. A 2xx body is data, unless it proves to be a failure. */
export function bodyAt(source: Properties, ...keys: string[]): Answer | undefined {
  const value = keys.slice(0, -1).reduce(recordAt, source)[keys.at(-1)!];
  return value === undefined ? undefined : body(source, `.${keys.join('.')}`, value);
}

export function body(source: Properties, at: string, value: unknown): Answer {
  const status = responseStatus(source);
  if (status !== undefined && status < 300) return { follow: [{ at, value, status, holds: 'data' }] };
  return {
    follow: [{ at, value, status, holds: 'failure', role: status || isError(source) ? 'body' : undefined }],
  };
}

export const httpBody: Reader = (source) =>
  responseStatus(source) || isError(source) || Object.keys(source).length === 1 ? bodyAt(source, 'body') : undefined;

/** An SDK's error may have a status and headers too, and is then a failure with its own code and message. */
export const emptyResponse: Reader = (source) =>
  isResponse(source) && (!isError(source) || 'response' in source) ? body(source, '.body', undefined) : undefined;

/** What hapi's `inject` gives. */
export const hapiResponse: Reader = (source) =>
  isResponse(source) && 'rawPayload' in source ? bodyAt(source, 'payload') : undefined;
