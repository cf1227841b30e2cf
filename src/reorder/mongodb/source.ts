import { isList, isPlain, tagOf } from '../../shared/kinds';

const DEEPEST = 30;

/** The fields of a document that was given as an object or a Map. Any other value has none. */
export function entriesOf(value: unknown): [string, unknown][] | undefined {
  if (tagOf(value) === 'Map') return [...(value as Map<string, unknown>)];
  return isPlain(value) ? Object.entries(value as object) : undefined;
}

/** A filter or a stage as people are shown it: with `?` for each value but a sort's directions, and repeats collapsed. */
export function shapeOf(value: unknown, isSort = false, depth = 0): string {
  if (depth > DEEPEST) return '?';
  if (isList(value)) return `[${[...new Set(value.map((item) => shapeOf(item, false, depth + 1)))].join(', ')}]`;
  const fields = entriesOf(value)?.map(([key, inner]) => {
    const isDirection = isSort && (inner === 1 || inner === -1);
    return `${key}: ${isDirection ? inner : shapeOf(inner, key === '$sort', depth + 1)}`;
  });
  return !fields ? '?' : fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
}
