// What readers share for taking a library's entries apart. None of it trusts their shape.
import { isError, isList, isPlain, isRecord, type Properties } from '../kinds';
import { parsePath } from '../paths/parse-path';
import { isSegment, type Segment, toSegment } from '../paths/segment';
import type { RawCause } from './cause';
import { LIST_KEYS } from './keys';

export function isRecordList(list: unknown): list is readonly Properties[] {
  return isList(list) && list.length > 0 && list.findIndex((entry) => !isRecord(entry)) === -1;
}

/** The objects in what should be a list of them. */
export function recordsIn(list: unknown): Properties[] {
  return isList(list) ? Array.from(list).filter(isRecord) : [];
}

export function recordAt(owner: Properties, key: string): Properties {
  const value = owner[key];
  return isRecord(value) ? value : {};
}

export function isText(value: unknown): value is string {
  return typeof value === 'string';
}

/** A path given as text or as keys. A key that no path can hold, such as a Set's member, is left out. */
export function pathOf(path: unknown): Segment[] | undefined {
  if (!isList(path)) return parsePath(path);
  const keys = Array.from(path, (step) => (isRecord(step) ? step.key : step));
  return keys.filter(isSegment).map(toSegment);
}

/** One cause for each key named, or the cause as it is if none is. */
export function atKeys(cause: RawCause, keys: unknown): RawCause[] {
  const named = (isList(keys) ? Array.from(keys) : [keys]).filter(isSegment);
  if (named.length === 0) return [cause];
  return named.map((key) => ({ ...cause, path: [...(cause.path ?? []), toSegment(key)] }));
}

/** The path of an entry whose own is relative to `parent`. */
export function fullPath(issue: Properties, parent: readonly Segment[]): Segment[] {
  return [...parent, ...(pathOf(issue.path) ?? [])];
}

export const isEmptyObject = (value: unknown): boolean => isPlain(value) && Object.keys(value as object).length === 0;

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
