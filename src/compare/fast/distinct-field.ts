import { isObject, isRecord } from '../../kinds';
import { hashPrimitive } from '../hash';
import { containedFields, isMatcher } from '../matcher';
import { read } from '../properties';
import type { Scope } from '../scope';

const SAMPLE_SIZE = 24;
const MAX_KEYS_TRIED = 16;

/** The cheapest field to hash among those that tell a sample of the expected rows apart, as an id would. */
export function distinctField(expected: readonly unknown[], scope: Scope): string | undefined {
  const size = Math.min(SAMPLE_SIZE, expected.length);
  const rows = Array.from({ length: size }, (_, i) => rowOf(expected[Math.floor((i * expected.length) / size)]));
  const first = rows[0];
  if (!isRecord(first) || isMatcher(first) || ArrayBuffer.isView(first)) return undefined;

  let best: { readonly key: string; readonly cost: number } | undefined;
  for (const key of Object.keys(first).slice(0, MAX_KEYS_TRIED)) {
    const values = rows.map((row) => read(row, key));
    if (scope.property(key).ignored || values.some(isObject) || new Set(values).size < size) continue;
    const cost = values.reduce<number>((sum, value) => sum + (typeof value === 'string' ? value.length : 1), 0);
    if (best === undefined || cost < best.cost) best = { key, cost };
  }
  return best?.key;
}

export function hashField(row: unknown, key: string): number {
  return hashPrimitive(read(row, key));
}

export function rowOf(expected: unknown): unknown {
  return containedFields(expected) ?? expected;
}
