import { type UsageError, wrongKind } from '../errors';
import { bytesOf, describeKind, isThenable } from '../kinds';
import { isEmptyObject, isFetchResponse } from './http';

const ANYTHING_READABLE =
  "Pass a thrown error, a validator's result, an HTTP error or body, or a list of { field, code, message }.";

/** Says what was received and what to pass instead. It quotes no text, which may hold credentials. */
export function unreadable(value: unknown, at: string, status: number | undefined): UsageError {
  const [received, advice] = diagnose(value, status);
  const context = status === undefined ? '' : ` (HTTP ${status})`;
  return wrongKind(`Cannot read causes from ${at}${context}: it is ${received}. ${advice}`);
}

function diagnose(value: unknown, status: number | undefined): [received: string, advice: string] {
  if (isThenable(value)) return ['a promise', 'Await it, or use await expect(promise).rejects or .resolves.'];
  if (isFetchResponse(value)) return ['a fetch Response, whose body is asynchronous', 'Pass await response.json().'];
  if (typeof value === 'boolean') {
    return [String(value), 'If it came from ajv, pass the validate function or validate.errors.'];
  }
  if (bytesOf(value)) return ['bytes that are not UTF-8', 'Decode them, and pass the text.'];
  const checkRequest = 'Check that the request reached the validator, and pass the JSON that it answers with.';
  if (typeof value === 'string' && /^\s*</.test(value)) return ['an HTML page, not JSON', checkRequest];
  if (status !== undefined && isEmptyBody(value)) return ['an empty body, or one that is not JSON', checkRequest];
  if (typeof value === 'string' && value.trim() !== '') return ['text that is not JSON', ANYTHING_READABLE];
  return [describeKind(value), ANYTHING_READABLE];
}

function isEmptyBody(body: unknown): boolean {
  if (typeof body === 'string') return body.trim() === '';
  return body === undefined || body === null || isEmptyObject(body);
}
