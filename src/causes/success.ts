import { isError, isList, isObject, type Properties } from '../kinds';
import { readFormat } from './read-format';

/** Each entry is a key that marks a success, then the only other keys that may stand beside it. */
const SHAPES: readonly (readonly [string, ...string[]])[] = [
  ['value', 'typed', 'warning', 'artifacts', 'debug'], // Standard Schema, joi
  ['data', 'extensions'], // GraphQL
  ['errors', 'formatter'], // express-validator, or anyone's empty list
  ['issues'],
  ['causes'],
  ['details'],
  ['violations'],
];

/** The keys that errors are held under. */
export const FAULT_KEYS = ['error', 'errors', 'issues', 'causes', 'details', 'violations'];

/** Whether `source` is a known way of saying that nothing is wrong. */
export function isSuccess(source: Properties): boolean {
  if (isList(source)) return source.length === 0 || isSuperstructSuccess(source);
  if (isError(source)) return false;
  if (source.success === true || (source.kind === 'Status' && source.status === 'Success')) return true;

  const keys = Object.keys(source);
  if (!FAULT_KEYS.every((key) => isEmpty(source[key]))) return false;
  const others = keys.filter((key) => !FAULT_KEYS.includes(key));
  if (keys.length > 1 && others.length === 1 && (source.valid === true || source.ok === true)) return true;
  return SHAPES.some((shape) => keys.includes(shape[0]) && others.every((key) => shape.includes(key)));
}

/**
 * superstruct gives [undefined, value], which JSON turns into [null, value]. Two answers from another validator look the
 * same, so where the second could be a failure, this is not taken for a success.
 */
function isSuperstructSuccess(pair: readonly unknown[]): boolean {
  const [error, value] = pair;
  if (pair.length !== 2 || error != null || isError(value)) return false;
  if (!isObject(value) || (error === undefined && !isList(value))) return true;
  const listing = readFormat(value) ?? readFormat([value] as unknown as Properties);
  return !listing?.findings.some(({ path }) => path !== undefined);
}

function isEmpty(value: unknown): boolean {
  if (isList(value)) return value.length === 0;
  return value === undefined || value === null;
}
