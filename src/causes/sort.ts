import { isList, isObject, tagOf } from '../kinds';
import { comparePaths } from '../paths/segment';
import { compareText } from '../text';
import { ContentOrder } from '../values/order';
import { read } from '../values/properties';
import type { Cause } from './cause';

/**
 * By path, code, message and value. Users keep this order in snapshots, so it must never change. `thenByRaw` settles
 * what is still tied.
 */
export function sortCauses(causes: readonly Cause[], thenByRaw = false): Cause[] {
  const order = new ContentOrder();
  const byLabel = (a: Cause, b: Cause): number =>
    (a.path && b.path ? comparePaths(a.path, b.path) : Number(Boolean(a.path)) - Number(Boolean(b.path))) ||
    order.compare(a.code, b.code) ||
    order.compare(a.message, b.message);
  const bySpelling = (a: unknown, b: unknown): number =>
    isObject(a) && isObject(b) && a !== b ? compareText(spell(a, 1000), spell(b, 1000)) : 0;
  const sorted = causes.toSorted(
    (a, b) =>
      byLabel(a, b) ||
      bySpelling(a.value, b.value) ||
      order.compare(a.value, b.value) ||
      (thenByRaw ? order.compare(a.raw, b.raw) : 0),
  );
  // Dates go by time among the places that dates took, which leaves every other value where it was.
  const isDated = ({ value }: Cause): boolean => tagOf(value) === 'Date';
  const dated = sorted.filter(isDated).sort((a, b) => byLabel(a, b) || order.compare(Number(a.value), Number(b.value)));
  let next = 0;
  return sorted.map((cause) => (isDated(cause) ? dated[next++]! : cause));
}

/** Text to sort objects by. It is the same for those with no keys, such as Sets, which fingerprints then tell apart. */
function spell(value: unknown, budget: number): string {
  if (!isObject(value)) return typeof value === 'function' ? '' : String(value);
  if (budget < 1) return '';
  const keys = isList(value) ? Object.keys(value) : Object.keys(value).sort();
  return `{${keys.map((key) => `${key}:${spell(read(value, key), budget / (keys.length + 1))}`)}}`;
}
