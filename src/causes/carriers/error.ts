import { isError, isList, isObject, type Properties } from '../../kinds';
import type { CauseList } from '../cause';
import { isAggregate, pathOf, recordAt } from '../entries';
import type { Lead, Reader } from '../reader';

/** An empty place is a success among failures, or the second half of an [error, value] pair. */
export const errorList: Reader = (list) => {
  const failures = isList(list) ? list.filter((one) => one != null) : [];
  return failures.some(isError) ? { follow: members(failures, '[*]') } : undefined;
};

export const thrownError: Reader = (error) => {
  if (!isError(error)) return undefined;
  const held = isAggregate(error) && isList(error.errors) ? members(error.errors, '.errors[*]') : [];
  const cause: Lead = { at: '.cause', value: error.cause, holds: 'anything', wasThrown: true };
  return { summary: summaryOf(error), follow: [...held, cause] };
};

/** An error as one cause. */
export function summaryOf(error: Properties, code = error.code ?? recordAt(error, 'extensions').code): CauseList {
  // A `path` that is text names a file or a URL.
  const path = pathOf(isList(error.path) ? error.path : error.field);
  return { format: 'Error', at: '', causes: [{ path, code, message: error.message, raw: error }], isSummary: true };
}

function members(list: readonly unknown[], at: string): Lead[] {
  const values = Array.from(list, (one) => (isObject(one) ? one : String(one)));
  return values.map((value) => ({ at, value, holds: 'failure', wasThrown: true }));
}
