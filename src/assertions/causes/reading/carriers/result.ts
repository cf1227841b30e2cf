// Result objects of no particular library, which say whether a call worked.

import { isError, isList, isPlain, type Properties } from '../../../../shared/kinds';
import { tryOut } from '../../../try-out';
import { recordAt } from '../entries';
import { LIST_KEYS, namesErrors } from '../key-names';
import { failureAt, NOTHING_FAILED, type Reader, thrownAt } from '../reader';
import { filledErrorKeys, hasOnly, isFilled, isText, isUnsuccessful } from '../shapes';

/** A key that marks a success, and the others that may be beside it. */
const SUCCESS_KEYS: readonly (readonly [string, ...string[]])[] = [
  ['value', 'warning', 'artifacts', 'debug'], // joi
  ['value', 'typed'], // Standard Schema, valibot
  ['data', 'extensions'], // GraphQL
  ['errors', 'formatter'], // express-validator
  ...LIST_KEYS.map((key) => [key] as const),
];

/** `[]`, `{ value }`, `{ errors: [] }`, `{ ok: true, error: null }`. */
export const success: Reader = (source, { holds }) => {
  if (isList(source)) return source.length === 0 ? 'success' : undefined;
  const isFlagged = source.success === true || (holds === 'outcome' && validity(source) === true);
  if (isFlagged && !deniesSuccess(source)) return NOTHING_FAILED;
  const isOk = source.ok === true && hasOnly(source, 'ok') && Object.keys(source).length > 1;
  const isOkWithValue = source.ok === true && ['value', 'data'].some((key) => hasOnly(source, key, 'ok'));
  const isEmpty = SUCCESS_KEYS.some((keys) => hasOnly(source, ...keys));
  const isBlankForm = !source.message && hasOnly(source, 'errors', 'message');
  return isOk || isBlankForm || isOkWithValue || isEmpty ? 'success' : undefined;
};

/** A result with methods, as neverthrow's is. It may hold any value as its error, text included. */
export const resultObject: Reader = (source) =>
  isErr(source) ? { follow: [{ ...thrownAt('.error', source.error), role: 'body' }] } : undefined;

function isErr(source: Properties): boolean {
  return !isPlain(source) && 'error' in source && typeof source.isErr === 'function' && source.isErr() === true;
}

const REASON_KEYS = ['error', 'details', 'message'];

/** Has `success: false` or `ok: false`, and errors or a message. The flag alone may be ordinary data. */
export function isFlaggedFailure(source: Properties): boolean {
  return (
    (source.success === false || source.ok === false) &&
    (tellsWhy(source, ...REASON_KEYS) || tellsWhy(recordAt(source, 'data')))
  );
}

const validity = (source: Properties): unknown => (source.isValid === false ? false : (source.valid ?? source.isValid));

/** `success: true` may only say that the call was answered. */
const deniesSuccess = (source: Properties): boolean => validity(source) === false || filledErrorKeys(source).length > 0;

/** Has `success: false`, an error, or a false `valid` or `isValid` beside errors or a message. */
export const isFailedResult = (source: Properties): boolean =>
  isUnsuccessful(source) ||
  (validity(source) === false && tellsWhy(source, ...REASON_KEYS)) ||
  holdsAnError(source) ||
  isErr(source);

/** Whether it has something under a key that names errors, or under one of `keys`. */
function tellsWhy(owner: Properties, ...keys: string[]): boolean {
  return Object.entries(owner).some(
    ([key, value]) => (namesErrors(key) || keys.includes(key)) && (isFilled(value) || (isText(value) && value !== '')),
  );
}

/** An Error, `{ error }` or `[error, value]`. */
export function holdsAnError(source: Properties): boolean {
  return (
    isError(source) || isError(isList(source) ? source.length === 2 && source[1] == null && source[0] : source.error)
  );
}

/** Reads a value that passes one of these tests again, as a failure. */
export function provenBy(...tests: ((source: Properties) => boolean)[]): Reader {
  // A strict proxy throws for each key that it lacks. It is no failure.
  return (value) => tryOut(() => (tests.some((test) => test(value)) ? failureAt('', value, 'all') : undefined));
}
