import { quote, visible } from '../../shared/text';
import { HOLE } from './content';

/** A primitive or a function, in full. */
export function printPrimitive(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return `[Function ${visible(String(value.name)) || 'anonymous'}]`;
  if (value === HOLE) return '<empty>';
  return Object.is(value, -0) ? '-0' : visible(String(value));
}
