import { UsageError } from '../errors';
import { isObject, tagOf } from '../kinds';

export type Comparable = number | bigint | string;

/** Keys as values that `<` orders soundly: all numbers, all strings, all booleans or all dates. */
export function toComparable(keys: readonly unknown[], label: string): Comparable[] {
  const kinds = [...new Set(keys.map(kindOf))].sort();
  if (kinds.length > 1 || kinds.some((kind) => !['number', 'string', 'boolean', 'date'].includes(kind))) {
    throw new UsageError(
      `Cannot compare by ${label}: its values are of kind ${kinds.join(' and ')}. ` +
        'Pass a function that gives only numbers, only strings, only booleans or only valid dates.',
    );
  }
  return keys.map((key) => (typeof key === 'string' || typeof key === 'bigint' ? key : Number(key)));
}

function kindOf(key: unknown): string {
  if (key === null) return 'null';
  if (isObject(key) && tagOf(key) === 'Date') return Number.isNaN(Number(key)) ? 'invalid date' : 'date';
  return typeof key === 'bigint' ? 'number' : typeof key;
}
