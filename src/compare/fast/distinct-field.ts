import { isObject, isRecord } from '../../kinds';
import { hashPrimitive, hashRange } from '../hash';
import { fieldsOrSelf, isMatcher } from '../matcher';
import { read } from '../properties';
import type { Scope } from '../scope';

/** A field that tells rows apart, and how many characters at each end of it are the same in all of them. */
export interface DistinctField {
  readonly key: string;
  readonly head: number;
  readonly tail: number;
}

const SAMPLE_SIZE = 24;
const MAX_KEYS_TRIED = 16;
const MAX_SHARED = 200;

/** The cheapest field to hash among those that tell a sample of the expected rows apart, as an id would. */
export function distinctField(expected: readonly unknown[], scope: Scope): DistinctField | undefined {
  const size = Math.min(SAMPLE_SIZE, expected.length);
  const rows = Array.from({ length: size }, (_, i) => fieldsOrSelf(expected[samplePosition(i, size, expected.length)]));
  const first = rows[0];
  if (!isRecord(first) || isMatcher(first) || ArrayBuffer.isView(first)) return undefined;

  let best: { readonly field: DistinctField; readonly cost: number } | undefined;
  for (const key of Object.keys(first).slice(0, MAX_KEYS_TRIED)) {
    const values = rows.map((row) => read(row, key));
    if (scope.property(key).ignored || values.some(isObject) || new Set(values).size < size) continue;
    const texts = values.filter((value) => typeof value === 'string');
    const field = { key, head: sharedLength(texts, 'head'), tail: sharedLength(texts, 'tail') };
    const cost = texts.reduce((sum, text) => sum + text.length - field.head - field.tail, 0);
    if (best === undefined || cost < best.cost) best = { field, cost };
  }
  return best?.field;
}

export function hashField(row: unknown, key: string, head: number, tail: number): number {
  const value = read(row, key);
  return typeof value === 'string' ? hashRange(value, head, value.length - tail) : hashPrimitive(value);
}

/** Spread over the list, but unevenly: at even steps, numbered ids would all seem to end in the same digits. */
function samplePosition(index: number, size: number, length: number): number {
  const stride = Math.floor(length / size);
  return index * stride + ((index * 7919) % stride);
}

/** How many characters all the texts start with, or end with. */
function sharedLength(texts: readonly string[], end: 'head' | 'tail'): number {
  const [first = ''] = texts;
  let length = texts.length > 1 ? Math.min(first.length, MAX_SHARED) : 0;
  const part = (text: string): string => (end === 'head' ? text.slice(0, length) : text.slice(text.length - length));
  for (const text of texts) {
    length = Math.min(length, text.length);
    while (part(text) !== part(first)) length--;
  }
  return length;
}
