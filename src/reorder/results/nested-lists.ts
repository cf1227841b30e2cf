import { isObject } from '../../shared/kinds';
import type { Shape } from '../sql/trace';
import { reorderText } from './list-text';
import type { MoveItems, Path } from './result';

/** Objects and arrays are changed in place. A value that does not have the shape, such as a NULL, is left as it is. */
function reorderLists(value: unknown, shape: Shape, move: MoveItems): unknown {
  if (typeof value === 'string') return reorderText(value, shape, move);
  if (!isObject(value) || Object.isFrozen(value)) return value;
  const { isFree, items, fields } = shape;
  if (fields) {
    const parts = value as Record<string | number, unknown>;
    for (const [key, field] of fields)
      if (Object.hasOwn(parts, key)) parts[key] = reorderLists(parts[key], field, move);
  } else if (Array.isArray(value)) {
    if (items) for (let at = 0; at < value.length; at++) value[at] = reorderLists(value[at], items, move);
    if (isFree && value.length > 1) move(value);
  }
  return value;
}

/** Reorders the free lists in one column of a row that the driver has just made, and returns the row. */
export function reorderListsAt(row: unknown, path: Path, shape: Shape, move: MoveItems, depth = 0): unknown {
  if (depth === path.length) return reorderLists(row, shape, move);
  const key = path[depth]!;
  if (!isObject(row) || !Object.hasOwn(row, key)) return row;
  const value = row[key];
  const reordered = reorderListsAt(value, path, shape, move, depth + 1);
  if (reordered !== value && !Object.isFrozen(row)) (row as Record<string | number, unknown>)[key] = reordered;
  return row;
}
