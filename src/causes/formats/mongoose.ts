import { isList } from '../../kinds';
import { isRecordList, pathOf, recordAt } from '../entries';
import type { Reader } from '../reader';

const NAMES: readonly unknown[] = ['ValidatorError', 'CastError'];

export const mongoose: Reader = (source) => {
  if (isList(source)) return undefined;
  const isBare = !('errors' in source);
  const byPath = isBare ? source : recordAt(source, 'errors');
  const errors: unknown = Object.values(byPath);
  // `invalidate` can put any error among those of mongoose's own error.
  const isOwnError = source.name === 'ValidationError' && '_message' in source;
  if (
    !isRecordList(errors) ||
    !(isOwnError || errors.every((error) => NAMES.includes(error.name) && 'kind' in error))
  ) {
    return undefined;
  }
  const findings = Object.keys(byPath).map((path, index) => {
    const raw = errors[index]!;
    // A subdocument's own error repeats those of its paths.
    const aside = raw.name === 'ValidationError';
    return { path: pathOf(path), code: raw.kind, message: raw.message, value: raw.value, raw, aside };
  });
  return { format: 'mongoose', at: isBare ? '' : '.errors', findings };
};
