import { isError, isList, isRecord, type Properties } from '../../../../shared/kinds';
import { pathOf, recordAt } from '../entries';
import type { Reader } from '../reader';
import { isText } from '../shapes';

const NAMES: readonly unknown[] = ['ValidatorError', 'CastError'];

export const mongoose: Reader = (source) => {
  if (isList(source)) return undefined;
  if (source.name === 'CastError' && isText(source.path) && 'kind' in source) {
    const { path, kind: code, message, value } = source;
    return {
      format: 'mongoose',
      at: '',
      causes: [{ path: pathOf(path), code, message, value, raw: source }],
      covers: 'all',
    };
  }
  const isBare = !('errors' in source);
  const entries = Object.entries(isBare ? source : recordAt(source, 'errors'));
  const errors = entries.filter((entry): entry is [string, Properties] => isRecord(entry[1]) && 'message' in entry[1]);
  // `invalidate` can put any error among those of mongoose's own error.
  const isOwnError = source.name === 'ValidationError' && '_message' in source;
  const isKnown = ([, error]: [string, Properties]): boolean =>
    isOwnError || (NAMES.includes(error.name) && 'kind' in error);
  // A bare map may have other keys too. Each error must be under its own path, which rules out `{ error }` and `{ cause }`.
  const isMap = isBare
    ? !isError(source) && errors.every(([path, error]) => !isText(error.path) || path.includes(error.path))
    : errors.length === entries.length;
  if (errors.length === 0 || !errors.every(isKnown) || !isMap) return undefined;
  // A subdocument's own error repeats those of its paths.
  const causes = errors.map(([path, raw]) => ({
    path: pathOf(path),
    code: raw.kind,
    message: raw.message,
    value: raw.value,
    raw,
    isUncounted: raw.name === 'ValidationError',
  }));
  return {
    format: 'mongoose',
    at: isBare ? '' : '.errors',
    causes,
    covers: isBare ? errors.map(([path]) => path) : [],
  };
};
