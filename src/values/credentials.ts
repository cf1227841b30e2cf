import { isError, isObject, isRecord, type Properties, tagOf } from '../kinds';
import { statusOf } from './http-status';

/** What may be shown of a value that holds credentials. */
export const PUBLIC_KEYS: readonly PropertyKey[] = [
  'name',
  'code',
  'status',
  'statusCode',
  'statusText',
  'body',
  'data',
  'response',
];

/** Whether `value` is an HTTP client's error or response. Those hold credentials, so messages never show them whole. */
export function holdsCredentials(value: unknown): value is Properties {
  if (!isRecord(value)) return false;
  if (value.name === 'AxiosError' || ['Request', 'Response'].includes(tagOf(value))) return true;
  const holds = (keys: readonly string[]): boolean => keys.some((key) => isObject(value[key]));
  if (isError(value))
    return holds(['config', 'request', 'response', 'headers']) || ('method' in value && 'text' in value);
  return (
    statusOf(value) !== undefined && (holds(['req', 'raw']) || (holds(['config', 'request']) && holds(['headers'])))
  );
}

/** What is printed in place of a value that holds credentials. */
export function summaryWithoutCredentials(value: Properties): string | undefined {
  if (!holdsCredentials(value)) return undefined;
  return `[HTTP ${isError(value) ? 'error' : 'message'} ${statusOf(value) ?? 'with no status'}]`;
}
