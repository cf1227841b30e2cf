// What readers share for taking a library's entries apart. None of it trusts their shape.
import { isList, isRecord, type Properties } from '../kinds';
import { parsePath } from '../paths/parse-path';
import { isSegment, type Segment, toSegment } from '../paths/segment';
import type { RawCause } from './cause';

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

/** One finding for each key named, or the finding as it is if none is. */
export function atKeys(finding: RawCause, keys: unknown): RawCause[] {
  const named = (isList(keys) ? Array.from(keys) : [keys]).filter(isSegment);
  if (named.length === 0) return [finding];
  return named.map((key) => ({ ...finding, path: [...(finding.path ?? []), toSegment(key)] }));
}

/** The path of an entry whose own is relative to `parent`. */
export function fullPath(issue: Properties, parent: readonly Segment[]): Segment[] {
  return [...parent, ...(pathOf(issue.path) ?? [])];
}
