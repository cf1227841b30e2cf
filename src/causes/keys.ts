// What the name of a key says about what it holds.
import { isError, isIterable, isList, isObject, isPlain, type Properties } from '../kinds';

/** The keys that lists of causes are most often under. They are read even where they are getters. */
export const LIST_KEYS = ['errors', 'issues', 'causes', 'details', 'violations'];

/** These often hold errors, and as often other data. */
export const DOUBTFUL_KEYS = ['error', 'details', 'detail', 'cause'];

const HOLDS_ERRORS = /(?:errors|issues|causes|violations|problems|failures|invalid[-_]?(?:params|parameters|fields))$/i;
const BESIDE_THE_POINT =
  /warning|^(?:req|request|config|options|headers|input|values?|params|args|variables|actual|expected|stack|trace|logs|hints|suggestions)$/i;
const OF_THE_WHOLE =
  /^(?:msg|message|error(?:_?[a-z]+)?|code|type|reason|status(?:_?[a-z]+)?|detail|description|text|cause|hint|path|url|timestamp|(?:request|trace|correlation)_?id)$/i;

/** As `errors`, `fieldErrors` and `invalid-params` do. */
export const holdsErrors = (key: string): boolean => HOLDS_ERRORS.test(key) && !isBesideThePoint(key);

/** What was sent, and advice: never causes, however much they look like them. */
export const isBesideThePoint = (key: string): boolean => BESIDE_THE_POINT.test(key);

/** Text under such a key tells of the whole failure, and the key is no field. */
export const isOfTheWhole = (key: string): boolean => OF_THE_WHOLE.test(key);

/** A list or map with something in it. */
export function isFilled(value: unknown): value is Properties {
  if (!isObject(value)) return false;
  return isList(value) ? value.length > 0 : isError(value) || isIterable(value) || Object.keys(value).length > 0;
}

/** Its own properties, enumerable or not. No getter is called, and no stack is formatted. */
export function storedEntries(source: Properties): [string, unknown][] {
  const keys = Object.getOwnPropertyNames(source).filter((key) => key !== 'stack');
  return keys.map((key) => [key, Object.getOwnPropertyDescriptor(source, key)?.value]);
}

/** Whether it says so in as many words. */
export const saysItFailed = (source: Properties): boolean =>
  source.success === false || (source.ok === false && isPlain(source)) || source.status === 'fail';
