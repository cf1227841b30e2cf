// Tests of a value's shape that several readers share.

import { isError, isIterable, isList, isObject, isPlain, isRecord, type Properties } from '../../../shared/kinds';
import { statusOf } from '../../values/http-status';
import { LIST_KEYS, namesErrors } from './key-names';

export function isText(value: unknown): value is string {
  return typeof value === 'string';
}

export const isTextList = (value: unknown): boolean => isList(value) && value.length > 0 && value.every(isText);

/** The messages of `{ field, messages }` or `{ field, error }`. */
export function textsBesideField(entry: Properties): unknown[] | undefined {
  const texts = [entry.messages ?? entry.error].flat();
  return 'field' in entry && isTextList(texts) ? texts : undefined;
}

export function isRecordList(list: unknown): list is readonly Properties[] {
  return isList(list) && list.length > 0 && list.findIndex((entry) => !isRecord(entry)) === -1;
}

export const isEmptyObject = (value: unknown): boolean => isPlain(value) && Object.keys(value as object).length === 0;

/** A list or map with something in it. */
export function isFilled(value: unknown): value is Properties {
  if (!isObject(value)) return false;
  return isList(value) ? value.length > 0 : isError(value) || isIterable(value) || Object.keys(value).length > 0;
}

/** Whether it says nothing, as `false`, `{}` and `{ email: [] }` do. `seen` ends cycles. */
function isBlank(value: unknown, seen = new Set<unknown>()): boolean {
  if (!isObject(value)) return !value || typeof value === 'function';
  if (!isList(value) && !isPlain(value)) return !isFilled(value) || value.size === 0;
  if (seen.has(value)) return true;
  seen.add(value);
  return Object.values(value).every((inner) => isBlank(inner, seen));
}

/** Its `error` and its keys that name errors, unless they are blank. */
export function filledErrorKeys(source: Properties): string[] {
  const keys = new Set([...ERROR_KEYS, ...Object.keys(source)]);
  return [...keys].filter((key) => (/^error$/i.test(key) || namesErrors(key)) && !isBlank(source[key]));
}

/** Its members are whole errors, each with a format of its own. */
export function isAggregate(source: Properties): boolean {
  return isError(source) && (source.name === 'AggregateError' || source instanceof AggregateError);
}

export function hasNoKeysBut(owner: object, keys: readonly string[]): boolean {
  return Object.keys(owner).every((key) => keys.includes(key));
}

const ERROR_KEYS = ['error', ...LIST_KEYS];

/** Whether `source` has the key `mark`, holds no errors, and has no other keys than `extras`. */
export function hasOnly(source: Properties, mark: string, ...extras: string[]): boolean {
  const keys = isList(source) ? [] : Object.keys(source);
  // An empty `error` may be an Error that went through JSON.
  const isEmpty = (key: string, held = source[key]): boolean =>
    isList(held) ? held.length === 0 : held === undefined || held === null || (key === 'errors' && isEmptyObject(held));
  if (!keys.includes(mark) || isError(source) || !ERROR_KEYS.every((key) => isEmpty(key))) return false;
  return keys.every((key) => key === mark || extras.includes(key) || ERROR_KEYS.includes(key));
}

/** Effect's Result keeps its value, which may be `false`, under `success`. */
export const isUnsuccessful = (source: Properties): boolean => source.success === false && source._tag !== 'Success';

/** Has `success: false`, `ok: false` or `status: 'fail'`. */
export const hasFailureFlag = (source: Properties): boolean =>
  isUnsuccessful(source) || (source.ok === false && isPlain(source)) || source.status === 'fail';

/** Has such a flag, or a status from 400 up. */
export const saysItFailed = (source: Properties): boolean => hasFailureFlag(source) || (statusOf(source) ?? 0) >= 400;
