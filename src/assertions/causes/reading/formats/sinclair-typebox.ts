import { isIterable, isList, isRecord, type Properties } from '../../../../shared/kinds';
import { drain } from '../../../drain';
import { pathOf, recordsIn } from '../entries';
import { flatten } from '../flatten';
import type { Reader } from '../reader';
import { isText } from '../shapes';
import { listFormat } from './list';

const errorList = listFormat({
  name: '@sinclair/typebox',
  under: ['errors', 'issues', 'details'],
  claims: (errors) =>
    errors.every((error) => typeof error.type === 'number' && isText(error.path) && 'schema' in error),
  read: (errors) =>
    flatten(errors, {
      causes: (raw) => [{ path: pathOf(raw.path), code: raw.type, message: raw.message, value: raw.value, raw }],
      inner: ({ errors: branches }) =>
        isList(branches) ? branches.filter(isIterable).flatMap((branch) => recordsIn(drain(branch))) : [],
    }),
});

/** `Errors()` on a thrown error gives all of them once, and only the first after that. */
const thrownErrors = new WeakMap<Properties, unknown>();

export const sinclairTypeBox: Reader = (source) => {
  if (!isRecord(source.error)) return errorList(source);
  if (typeof source.Errors !== 'function') {
    const first = errorList({ errors: [source.error] });
    const stoppedEarly = 'This error keeps only the first fault. Value.Errors gives them all.';
    return first && { ...first, at: '.error', stoppedEarly };
  }
  if (!thrownErrors.has(source)) thrownErrors.set(source, drain(source.Errors()));
  const list = errorList({ errors: thrownErrors.get(source) });
  return list && { ...list, at: '.Errors()' };
};
