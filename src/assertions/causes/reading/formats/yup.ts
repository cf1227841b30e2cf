import { isList, type Properties } from '../../../../shared/kinds';
import type { RawCause } from '../../cause';
import { pathOf, recordAt, recordsIn } from '../entries';
import type { Reader } from '../reader';
import { listFormat } from './list';

const innerList = listFormat({
  name: 'yup',
  under: ['inner', 'errors', 'issues', 'details'],
  claims: (errors) => errors.every(isYupError),
  read: (errors) =>
    errors.flatMap((error) => (recordsIn(error.inner).length > 0 ? recordsIn(error.inner) : [error])).map(toRawCause),
  covers: ['errors'],
});

export const yup: Reader = (source) => {
  if (!isYupError(source) || recordsIn(source.inner).length > 0) return innerList(source);
  const stoppedEarly = 'yup stops at its first error unless it is given { abortEarly: false }.';
  return { format: 'yup', at: '', causes: [toRawCause(source)], stoppedEarly, covers: 'all' };
};

function isYupError(error: Properties): boolean {
  return error.name === 'ValidationError' && isList(error.inner) && isList(error.errors);
}

function toRawCause(raw: Properties): RawCause {
  // When yup stops early, `value` is the whole input and only `params` has the rejected part.
  const value = raw.params ? recordAt(raw, 'params').value : raw.value;
  return { path: pathOf(raw.path) ?? [], code: raw.type, message: raw.message, value, raw };
}
