import { isObject } from '../../kinds';
import type { Shape } from '../sql/trace';
import { reorderText } from './list-text';

/**
 * Reorders the free lists in a value that the driver has just made, and returns it. Objects and arrays are changed in place.
 * A value that does not have the shape, such as a NULL, is left as it is.
 */
export function reorderLists(value: unknown, shape: Shape, move: <T>(items: T[]) => T[]): unknown {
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
