import { isList, type Properties } from '../../kinds';
import { isText, pathOf, recordAt, recordsIn } from '../entries';
import { flatten } from '../flatten';
import { type Format, listFormat } from '../format';

export const arktype: Format = listFormat({
  name: 'arktype',
  under: ['issues', 'errors', 'details'],
  claims: (errors) =>
    errors.every((error) => isList(error.path) && isText(error.code)) &&
    errors.some((error) => 'propString' in error || 'problem' in error || 'expected' in error),
  read: (errors) =>
    flatten(errors, {
      findings: (raw) => [
        {
          path: pathOf(raw.path),
          code: raw.code,
          message: raw.message,
          value: rejectedValue(raw),
          raw,
          aside: holdsFaults(raw),
        },
      ],
      inner: (error) => recordsIn(error.errors),
      counts: holdsFaults,
    }),
});

/** arktype 2 gathers the faults of one path under an `intersection`. */
function holdsFaults(error: Properties): boolean {
  return error.code === 'intersection' && recordsIn(error.errors).length > 0;
}

/** For a missing key, and in arktype 2 for an unknown one, `data` is the parent object. */
function rejectedValue(error: Properties): unknown {
  const isParent = error.code === 'required' || (error.code === 'predicate' && error.expected === 'removed');
  return isParent ? recordAt(error, 'data')[pathOf(error.path)?.at(-1) ?? ''] : error.data;
}
