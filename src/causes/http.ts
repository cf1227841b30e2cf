import { isError, isObject, isRecord, type Properties, tagOf } from '../kinds';
import { isText, recordAt } from './entries';
import type { Listing } from './format';

export interface HttpBody {
  readonly at: string;
  readonly body: unknown;
  readonly status: number | undefined;
}

export function statusOf(source: Properties): number | undefined {
  const codes = [source.status, source.statusCode, source.code];
  return codes.find((code): code is number => typeof code === 'number' && code >= 100 && code <= 599);
}

/** The body that an HTTP client's error or response carries. */
export function httpBodyOf(source: Properties): HttpBody | undefined {
  const response = recordAt(source, 'response');
  const status = statusOf(source) ?? statusOf(response);
  const isResponse = status !== undefined && ('headers' in source || 'config' in source);
  const places: [string, Properties, string, boolean][] = [
    ['.body', source, 'body', status !== undefined || isError(source) || Object.keys(source).length === 1],
    ['.response', source, 'response', isFetchResponse(response)],
    ['.response.data', response, 'data', !('errors' in response)],
    ['.response.body', response, 'body', true],
    ['.data', source, 'data', isResponse],
    ['.text', source, 'text', status !== undefined && isError(source)],
    ['.response', source, 'response', status !== undefined && isError(source) && isObject(source.response)],
  ];
  const place = places.find(([, owner, key, applies]) => applies && owner[key] !== undefined);
  if (place) return { at: place[0], body: place[1][place[2]], status };
  return isResponse ? { at: '.body', body: undefined, status } : undefined;
}

/** A failure body with no list, only a message: Fastify's, or a problem's `detail`. */
export function loneMessage(body: Properties, hasFailed: boolean): Listing | undefined {
  if (!hasFailed && (statusOf(body) ?? 0) < 400) return undefined;
  // An `errors` that no reader knew is a list that went unread, not the absence of one.
  if (isObject(body.errors) && Object.keys(body.errors).length > 0) return undefined;
  const message = [body.message, body.detail, body.title, body.error].find(isText);
  if (message === undefined) return undefined;
  const code = [body.code, body.status, body.type].find(isText);
  const lacks = code === undefined ? (['field', 'code'] as const) : (['field'] as const);
  return { format: 'message only', at: '', findings: [{ code, message, raw: body }], lacks };
}

export function isFetchResponse(value: unknown): boolean {
  return isRecord(value) && typeof value.json === 'function' && 'bodyUsed' in value;
}

/** Whether `value` is an HTTP client's error or response. Those hold credentials, so messages never show them whole. */
export function holdsCredentials(value: unknown): value is Properties {
  if (!isRecord(value)) return false;
  if (value.name === 'AxiosError' || ['Request', 'Response'].includes(tagOf(value))) return true;
  const holds = (keys: readonly string[]): boolean => keys.some((key) => isObject(value[key]));
  if (isError(value)) return holds(['config', 'request', 'response', 'headers']);
  return (
    statusOf(value) !== undefined && (holds(['req', 'raw']) || (holds(['config', 'request']) && holds(['headers'])))
  );
}
