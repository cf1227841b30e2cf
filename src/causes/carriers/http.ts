// What HTTP clients have in common.
import { isError, type Properties } from '../../kinds';
import { statusOf } from '../../values/http-status';
import { isText, recordAt } from '../entries';
import { isProblem } from '../formats/problem-details';
import { saysItFailed } from '../keys';
import type { Answer, Reader } from '../reader';

export const responseStatus = (source: Properties): number | undefined =>
  statusOf(source) ?? statusOf(recordAt(source, 'response'));

export const isResponse = (source: Properties): boolean =>
  responseStatus(source) !== undefined && ('headers' in source || 'config' in source);

/** Follows the body under `keys`, if there is one. That of a success is the user's data, however much it looks like errors. */
export function bodyAt(source: Properties, ...keys: string[]): Answer | undefined {
  const value = keys.slice(0, -1).reduce(recordAt, source)[keys.at(-1)!];
  return value === undefined ? undefined : body(source, `.${keys.join('.')}`, value);
}

export function body(source: Properties, at: string, value: unknown): Answer {
  const status = responseStatus(source);
  if (status !== undefined && status < 300) return { follow: [{ at, value, status, holds: 'data' }] };
  return {
    follow: [{ at, value, status, holds: 'failure', isErrors: status || isError(source) ? 'likely' : undefined }],
  };
}

export const httpBody: Reader = (source) =>
  responseStatus(source) || isError(source) || Object.keys(source).length === 1 ? bodyAt(source, 'body') : undefined;

export const emptyResponse: Reader = (source) => (isResponse(source) ? body(source, '.body', undefined) : undefined);

/** A failure body with no list, only a message: a framework's own, or a problem's `detail`. */
export const loneMessage: Reader = (body, { status, holds, isInFailure }) => {
  const message = [body.message, body.detail, body.title, body.error].find(isText);
  const hasFailed =
    status !== undefined ||
    (statusOf(body) ?? 0) >= 400 ||
    holds === 'failure' ||
    isInFailure ||
    saysItFailed(body) ||
    isProblem(body);
  if (message === undefined || !hasFailed) return undefined;
  const code = [body.code, body.status, body.type].find(isText);
  const lacks = code === undefined ? (['field', 'code'] as const) : (['field'] as const);
  return { format: 'message only', at: '', causes: [{ code, message, raw: body }], lacks, isSummary: true };
};
