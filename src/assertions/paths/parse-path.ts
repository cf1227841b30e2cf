import { isList, isObject } from '../../shared/kinds';
import { isSegment, type Segment, toSegment } from './segment';
import { tokenize } from './tokenize';

/** Kept beside the paths, since users have those in snapshots. */
const schemaPointers = new WeakSet<readonly Segment[]>();

/** Whether the path was written as a place in a JSON Schema is: `#/properties/email/format`. */
export const isSchemaPointer = (path: readonly Segment[]): boolean => schemaPointers.has(path);

export function joinPaths(start: readonly Segment[], rest: readonly Segment[]): Segment[] {
  const path = [...start, ...rest];
  if (isSchemaPointer(start) || isSchemaPointer(rest)) schemaPointers.add(path);
  return path;
}

/** Parses a path literally: it has no wildcards, and every string is valid. `undefined` if the value is not a path. */
export function parsePath(path: unknown): Segment[] | undefined {
  if (typeof path === 'string') {
    const segments = tokenize(path).map((token) => toSegment(token.key));
    if (path.startsWith('#/properties/')) schemaPointers.add(segments);
    return segments;
  }
  if (!isList(path)) return undefined;
  const keys = Array.from(path, (step) => (isObject(step) ? step.key : step));
  return keys.every(isSegment) ? keys.map(toSegment) : undefined;
}
