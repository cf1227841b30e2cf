import { isError, isObject, isPlain, isRecord, type Properties } from '../kinds';
import { statusOf } from '../values/http-status';
import { recordAt } from './entries';

export interface HttpBody {
  readonly at: string;
  readonly body: unknown;
  readonly status: number | undefined;
}

/** The body that an HTTP client's error or response carries. */
export function httpBodyOf(source: Properties): HttpBody | undefined {
  const response = recordAt(source, 'response');
  const status = statusOf(source) ?? statusOf(response);
  const isResponse = status !== undefined && ('headers' in source || 'config' in source);
  const places: [string, Properties, string, boolean][] = [
    // superagent leaves `body` empty unless the response says that it is JSON.
    ['.text', source, 'text', isResponse && Boolean(source.text) && isEmptyObject(source.body)],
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

export function isEmptyObject(body: unknown): boolean {
  return isPlain(body) && Object.keys(body as Properties).length === 0;
}

export function isFetchResponse(value: unknown): boolean {
  return isRecord(value) && typeof value.json === 'function' && 'bodyUsed' in value;
}
