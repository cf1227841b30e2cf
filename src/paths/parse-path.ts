import { isList, isObject } from '../kinds';
import { isSegment, type Segment, toSegment } from './segment';
import { tokenize } from './tokenize';

/** Parses a path literally: it has no wildcards, and every string is valid. `undefined` if the value is not a path. */
export function parsePath(path: unknown): Segment[] | undefined {
  if (typeof path === 'string') return tokenize(path).map((token) => toSegment(token.key));
  if (!isList(path)) return undefined;
  const keys = Array.from(path, (step) => (isObject(step) ? step.key : step));
  return keys.every(isSegment) ? keys.map(toSegment) : undefined;
}
