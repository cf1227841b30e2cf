import { isError, isList, isObject } from '../../../../shared/kinds';
import { errorSummary } from '../fallback/whole-failure';
import type { Lead, Reader } from '../reader';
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
  const values = Array.from(list, (one) => (isObject(one) ? one : String(one)));
  return values.map((value) => ({ at, value, holds: 'failure', wasThrown: true }));
}
