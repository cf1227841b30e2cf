import { isError, isList, type Properties } from '../../../../shared/kinds';
import { pathOf, recordAt, recordsIn } from '../entries';
import { flatten } from '../flatten';
import type { Reader } from '../reader';
import { isText } from '../shapes';
import { listFormat } from './list';

const errorList = listFormat({
  name: 'arktype',
  under: ['issues', 'errors', 'details'],
  claims: (errors) =>
    errors.every((error) => isList(error.path) && isText(error.code)) &&
    errors.some((error) => 'propString' in error || 'problem' in error || 'expected' in error),
  read: (errors) =>
    flatten(errors, {
      causes(raw) {
        const { code, message } = raw;
        return [
          { path: pathOf(raw.path), code, message, value: rejectedValue(raw), raw, isUncounted: holdsFaults(raw) },
        ];
      },
      inner: (error) => recordsIn(error.errors),
      counts: holdsFaults,
    }),
});

export const arktype: Reader = (source) =>
  isError(source) && source.arkErrors !== undefined
    ? { follow: [{ at: '.arkErrors', value: source.arkErrors, holds: 'failure' }] }
    : errorList(source);

/** arktype 2 gathers the faults of one path under an `intersection`. */
function holdsFaults(error: Properties): boolean {
  return error.code === 'intersection' && recordsIn(error.errors).length > 0;
}

/** For a missing key, and in arktype 2 for an unknown one, `data` is the parent object. */
function rejectedValue(error: Properties): unknown {
  const isParent = error.code === 'required' || (error.code === 'predicate' && error.expected === 'removed');
  return isParent ? recordAt(error, 'data')[pathOf(error.path)?.at(-1) ?? ''] : error.data;
}
