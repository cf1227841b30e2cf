import { isObject, isRecord } from '../../shared/kinds';
import { firstDifference } from '../../shared/text';
import type { Hashing } from '../pairing/by-hash';
import { hashPrimitive, hashText } from '../values/hash';
import { fieldsOrSelf, isMatcher } from '../values/matcher';
import { readProperty } from '../values/properties';
import type { Lists } from './comparison';

const SAMPLE_SIZE = 24;
const MAX_KEYS_TRIED = 16;

interface Field {
  readonly key: string;
  /** Its values in the sample, and the length of the texts among them. */
  readonly values: readonly unknown[];
  readonly cost: number;
}

/** The cheapest field that tells a sample of the expected rows apart, as an id would. */
export function distinctField({ expected, scope }: Lists): Field | undefined {
  const size = Math.min(SAMPLE_SIZE, expected.length);
  const rows = Array.from({ length: size }, (_, i) => fieldsOrSelf(expected[samplePosition(i, size, expected.length)]));
  const first = rows[0];
  if (!isRecord(first) || isMatcher(first) || ArrayBuffer.isView(first)) return undefined;

  let best: Field | undefined;
  for (const key of Object.keys(first).slice(0, MAX_KEYS_TRIED)) {
    const values = rows.map((row) => readProperty(row, key));
    if (scope.property(key).ignored || values.some(isObject) || new Set(values).size < size) continue;
    const cost = values.reduce((sum: number, value) => sum + (typeof value === 'string' ? value.length : 0), 0);
    if (best === undefined || cost < best.cost) best = { key, cost, values };
  }
  return best;
}

export function hashByDistinctField(lists: Lists): Hashing | undefined {
  const field = distinctField(lists);
  if (field === undefined) return undefined;
  const skipped = sharedStart(field.values);
  const hashRow = (row: unknown): number => {
    const value = readProperty(row, field.key);
    return typeof value === 'string' ? hashText(value, 0, skipped) : hashPrimitive(value);
  };
  // Only the first item is checked for being a matcher. If others are, the later steps pair them.
  const rows = isMatcher(lists.expected[0]) ? lists.expected.map(fieldsOrSelf) : lists.expected;
  return { ofLeft: (left) => hashRow(rows[left]), ofRight: (right) => hashRow(lists.actual[right]) };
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
