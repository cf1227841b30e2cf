import { isObject, isRecord } from '../../shared/kinds';
import { firstDifference } from '../../shared/text';
import { hashPrimitive, hashText } from '../values/hash';
import { fieldsOrSelf, isMatcher } from '../values/matcher';
import { readProperty } from '../values/properties';
import type { Scope } from '../values/scope';

const SAMPLE_SIZE = 24;
const MAX_KEYS_TRIED = 16;

/** Hashes a row by the cheapest field that tells a sample of the expected rows apart, as an id would. */
export function hashByDistinctField(
  expected: readonly unknown[],
  scope: Scope,
): ((row: unknown) => number) | undefined {
  const size = Math.min(SAMPLE_SIZE, expected.length);
  const rows = Array.from({ length: size }, (_, i) => fieldsOrSelf(expected[samplePosition(i, size, expected.length)]));
  const first = rows[0];
  if (!isRecord(first) || isMatcher(first) || ArrayBuffer.isView(first)) return undefined;

  let best: { readonly key: string; readonly cost: number; readonly values: readonly unknown[] } | undefined;
  for (const key of Object.keys(first).slice(0, MAX_KEYS_TRIED)) {
    const values = rows.map((row) => readProperty(row, key));
    if (scope.property(key).ignored || values.some(isObject) || new Set(values).size < size) continue;
    const cost = values.reduce((sum: number, value) => sum + (typeof value === 'string' ? value.length : 0), 0);
    if (best === undefined || cost < best.cost) best = { key, cost, values };
  }
  if (best === undefined) return undefined;
  const { key, values } = best;
  const skipped = sharedStart(values);
  return (row) => {
    const value = readProperty(row, key);
    return typeof value === 'string' ? hashText(value, 0, skipped) : hashPrimitive(value);
  };
}

/** The length of the prefix that all these strings share, such as `user-`. It is not worth hashing. */
function sharedStart(values: readonly unknown[]): number {
  if (!values.every((value) => typeof value === 'string')) return 0;
  return Math.min(...values.map((value) => firstDifference(value, values[0]!) ?? value.length));
}

/** Spread over the list, but unevenly: at even steps, a field that repeats with the same period would seem constant. */
function samplePosition(index: number, size: number, length: number): number {
  const stride = Math.floor(length / size);
  return index * stride + ((index * 7919) % stride);
}
