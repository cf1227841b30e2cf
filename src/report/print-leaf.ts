import { type Content, HOLE } from '../compare/content';
import { quote, visible } from '../text';

/** A primitive or a function, in full. */
export function printPrimitive(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return `[Function ${visible(String(value.name)) || 'anonymous'}]`;
  if (value === HOLE) return '<empty>';
  return Object.is(value, -0) ? '-0' : visible(String(value));
}

/** A Date, RegExp, URL or the like, in full. */
export function printAtom({ tag, value }: Extract<Content, { kind: 'atom' }>): string {
  if (tag === 'Date') return Number.isNaN(value) ? 'Invalid Date' : `Date(${new Date(value as number).toISOString()})`;
  if (tag === 'RegExp') return visible(String(value));
  return `${tag}(${tag === 'Headers' || tag === 'URLSearchParams' ? visible(String(value)) : printPrimitive(value)})`;
}

const BYTES_SHOWN = 16;

export function printBytes({ tag, bytes }: Extract<Content, { kind: 'bytes' }>, from = 0): string {
  const hex = Array.from(bytes.subarray(from, from + BYTES_SHOWN), (byte) => byte.toString(16).padStart(2, '0'));
  const shown = [
    ...(from > 0 ? [`from byte ${from}:`] : []),
    ...hex,
    ...(from + BYTES_SHOWN < bytes.length ? ['…'] : []),
  ];
  return `${visible(tag)}(${bytes.length} bytes) <${shown.join(' ')}>`;
}
