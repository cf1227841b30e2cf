// Taking a library's entries apart, without trusting their shape.

import { isList, isRecord, type Properties } from '../../../shared/kinds';
import { parsePath } from '../../paths/parse-path';
import { isSegment, type Segment, toSegment } from '../../paths/segment';
import { readProperty } from '../../values/properties';
import { FIELD_KEYS } from './key-names';

/** The objects in what should be a list of them. */
export function recordsIn(list: unknown): Properties[] {
  return isList(list) ? Array.from(list).filter(isRecord) : [];
}

export function recordAt(owner: Properties, key: string): Properties {
  const value = owner[key];
  return isRecord(value) ? value : {};
}

/** Its own properties, enumerable or not. No getter is called, and no stack is formatted. */
export function storedEntries(source: Properties): [string, unknown][] {
  const keys = Object.getOwnPropertyNames(source).filter((key) => key !== 'stack');
  return keys.map((key) => [key, Object.getOwnPropertyDescriptor(source, key)?.value]);
}

/** A validator's path, given as text or as keys. A key that no path can hold, such as a Set's member, is left out. */
export function pathOf(path: unknown): Segment[] | undefined {
  if (!isList(path)) return parsePath(path);
  const keys = Array.from(path, (step) => (isRecord(step) ? step.key : step));
  return keys.filter(isSegment).map(toSegment);
}

/** The field of an entry that anyone may have written. A path that cannot be read whole is no field. */
export function fieldOf(entry: Properties): Segment[] | undefined {
  if (isList(entry.path)) return parsePath(entry.path);
  for (const key of FIELD_KEYS) {
    const path = parsePath(entry[key]);
    if (path) return path;
  }
  return undefined;
}

/** FastAPI sends whatever a handler raised as `detail`, so the failure's code may be in there. */
export function codesUnderDetail(source: Properties): unknown[] {
  const details = [source, readProperty(source, 'error')].flatMap((owner) => readProperty(owner, 'detail'));
  return details.flatMap((detail) => readProperty(detail, 'code') ?? []);
}

/** The path of an entry whose own is relative to `parent`. */
export function fullPath(issue: Properties, parent: readonly Segment[]): Segment[] {
  return [...parent, ...(pathOf(issue.path) ?? [])];
}
