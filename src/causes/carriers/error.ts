import { isError, isIterable, isList, isObject, type Properties } from '../../kinds';
import { ERROR_KEYS, isAggregate, pathOf, recordAt } from '../entries';
import { isRpcDetails } from '../formats/google-rpc';
import type { Lead, Reader } from '../reader';

/** An empty place is a success among failures, or the second half of an [error, value] pair. */
export const errorList: Reader = (list) => {
  const failures = isList(list) ? list.filter((one) => one != null) : [];
  return failures.some(isError) ? { follow: members(failures, '[*]') } : undefined;
};

export const thrownError: Reader = (error) => {
  if (!isError(error)) return undefined;
  const held = isAggregate(error) && isList(error.errors) ? members(error.errors, '.errors[*]') : heldIn(error);
  // A `path` that is text names a file or a URL.
  const path = pathOf(isList(error.path) ? error.path : error.field);
  return {
    wrapper: { path, code: error.code ?? recordAt(error, 'extensions').code, message: error.message, raw: error },
    follow: [...held, { at: '.cause', value: error.cause, holds: 'anything', wasThrown: true }],
  };
};

export const heldErrors: Reader = (source) => ({ follow: heldIn(source), isGuess: true });

function members(list: readonly unknown[], at: string): Lead[] {
  const values = Array.from(list, (one) => (isObject(one) ? one : String(one)));
  return values.map((value) => ({ at, value, holds: 'failure', wasThrown: true }));
}

/** A list there that no reader knows must not go unnoticed. But `error` and an Error's `details` often hold other data. */
function heldIn(source: Properties): Lead[] {
  return ERROR_KEYS.filter((key) => isObject(source[key])).map((key) => {
    const value = source[key] as Properties;
    const mayBeData = key === 'error' || (key === 'details' && (isError(source) || isRpcDetails(value)));
    const isFilled = !mayBeData && (isIterable(value) || Object.keys(value).length > 0);
    return { at: `.${key}`, value, holds: isFilled ? 'outcome' : 'anything', isFallback: true };
  });
}
