import { isList, isObject } from '../kinds';
import { isSegment, type Segment, toSegment } from './segment';
import { tokenize } from './tokenize';

/** Reads a path as data: it has no wildcards, and any string is one. Gives `undefined` for what is not a path. */
export function parsePath(path: unknown): Segment[] | undefined {
  if (typeof path === 'string') return tokenize(path).map((token) => toSegment(token.key));
  if (!isList(path)) return undefined;
  const keys = Array.from(path, (step) => (isObject(step) ? step.key : step));
  return keys.every(isSegment) ? keys.map(toSegment) : undefined;
}
