import { CanonicalOrder } from '../compare/canonical-order';
import { read } from '../compare/properties';
import { isList, isObject } from '../kinds';
import { comparePaths } from '../paths/segment';
import { compareText } from '../text';
import type { Cause } from './cause';

/**
 * By path, code, message and value. Users keep this order in snapshots, so it must never change. `thenByRaw` settles
 * what is still tied.
 */
export function sortCauses(causes: readonly Cause[], thenByRaw = false): Cause[] {
  const order = new CanonicalOrder();
  const bySpelling = (a: unknown, b: unknown): number =>
    isObject(a) && isObject(b) && a !== b ? compareText(spell(a, 1000), spell(b, 1000)) : 0;
  return [...causes].sort(
    (a, b) =>
      (a.path && b.path ? comparePaths(a.path, b.path) : Number(Boolean(a.path)) - Number(Boolean(b.path))) ||
      order.compare(a.code, b.code) ||
      order.compare(a.message, b.message) ||
      bySpelling(a.value, b.value) ||
      order.compare(a.value, b.value) ||
      (thenByRaw ? order.compare(a.raw, b.raw) : 0),
  );
}

/** Text to sort objects by. Fingerprints would do, but then tuning a hash would reorder users' snapshots. */
function spell(value: unknown, budget: number): string {
  if (!isObject(value)) return typeof value === 'function' ? '' : String(value);
  if (budget < 1) return '';
  const keys = isList(value) ? Object.keys(value) : Object.keys(value).sort();
  return `{${keys.map((key) => `${key}:${spell(read(value, key), budget / (keys.length + 1))}`)}}`;
}
