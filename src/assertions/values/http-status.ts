import type { Properties } from '../../shared/kinds';

/** The status of an HTTP client's response or error, or of a body that repeats it. */
export function statusOf(source: Properties): number | undefined {
  const codes = [source.status, source.statusCode, source.code];
  return codes.find((code): code is number => typeof code === 'number' && code >= 100 && code <= 599);
}
