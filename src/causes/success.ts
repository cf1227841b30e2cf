import { isError, isList, type Properties } from '../kinds';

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
const FAULT_KEYS = ['error', 'errors', 'issues', 'causes', 'details', 'violations'];

/** Whether `source` is a known way of saying that nothing is wrong. It never looks into the data. */
export function isSuccess(source: Properties): boolean {
  // superstruct gives [undefined, value], which JSON turns into [null, value].
  if (isList(source)) return source.length === 0 || (source.length === 2 && source[0] == null && !isError(source[1]));
  if (isError(source)) return false;
  if (source.success === true || (source.kind === 'Status' && source.status === 'Success')) return true;

  const keys = Object.keys(source);
  if (!FAULT_KEYS.every((key) => isEmpty(source[key]))) return false;
  const others = keys.filter((key) => !FAULT_KEYS.includes(key));
  if (keys.length > 1 && others.length === 1 && (source.valid === true || source.ok === true)) return true;
  return SHAPES.some((shape) => keys.includes(shape[0]) && others.every((key) => shape.includes(key)));
}

function isEmpty(value: unknown): boolean {
  if (isList(value)) return value.length === 0;
  return value === undefined || value === null;
}
