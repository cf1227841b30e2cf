// Errors, and the functions that may throw them.

import { unanswerable } from '../../../../shared/errors';
import { bytesOf, isError, isList, isObject, isThenable } from '../../../../shared/kinds';
import { errorSummary } from '../fallback/whole-failure';
import { type Answer, type Lead, type Reader, thrownAt } from '../reader';
import { isAggregate } from '../shapes';

/** A list of Errors. `null` and `undefined` are skipped, as in an [error, value] pair. */
export const errorList: Reader = (list) => {
  const failures = isList(list) ? list.filter((one) => one != null) : [];
  return failures.some(isError) ? { follow: members(failures, '[*]') } : undefined;
};

export const thrownError: Reader = (error) => {
  if (!isError(error)) return undefined;
  const held = isAggregate(error) && isList(error.errors) ? members(error.errors, '.errors[*]') : [];
  const cause: Lead = { at: '.cause', value: error.cause, holds: 'anything', wasThrown: true };
  return { summary: errorSummary(error), follow: [...held, cause], isHandMade: true };
};

function members(list: readonly unknown[], at: string): Lead[] {
  return Array.from(list, (one) => thrownAt(at, isObject(one) ? one : String(one)));
}

/** ajv answers with a boolean, and keeps its errors on a function. Any other function that the user passed is called. */
export const nonObject: Reader<unknown> = (source, { at, holds, wasThrown }) => {
  if (typeof source === 'boolean' && holds !== 'anything' && holds !== 'data' && !wasThrown) {
    const advice =
      'If it came from ajv, pass the validate function or validate.errors. If not, assert on that value itself.';
    return { refuse: String(source), advice };
  }
  if (typeof source !== 'function' || at !== 'error') return undefined;
  if ('~standard' in source || '$async' in source)
    throw unanswerable('Cannot read causes from a schema or an asynchronous validator. Pass what it gives or throws.');
  if ('errors' in source) return { follow: [{ at: '.errors', value: source.errors, holds: 'outcome' }] };
  return wasThrown ? undefined : outcomeOf(source as () => unknown);
};

function outcomeOf(run: () => unknown): Answer {
  let result: unknown;
  try {
    result = run();
  } catch (value) {
    return { follow: [thrownAt('', value)] };
  }
  // `false` may be a validator's no.
  if ((!isObject(result) && result !== false) || bytesOf(result)) return 'success';
  if (!isThenable(result)) return { follow: [{ at: '()', value: result, holds: 'returned' }] };
  result.then(undefined, () => {});
  throw unanswerable(
    'The function returned a promise. Use await expect(promise).rejects, or pass what it rejects with.',
  );
}
