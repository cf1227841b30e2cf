import { tagOf } from '../../shared/kinds';
import { comparePaths } from '../paths/segment';
import { TieBreak } from '../values/stored-order/tie-break';
import type { Cause } from './cause';

/**
 * By path, code, message and value. Users keep this order in snapshots, so it must never change. `thenByRaw` settles
 * what is still tied.
 */
export function sortCauses<C extends Cause>(causes: readonly C[], thenByRaw = false): C[] {
  const order = new TieBreak();
  const byLabel = (a: Cause, b: Cause): number =>
    (a.path && b.path ? comparePaths(a.path, b.path) : Number(Boolean(a.path)) - Number(Boolean(b.path))) ||
    order.compare(a.code, b.code) ||
    order.compare(a.message, b.message);
  const sorted = causes.toSorted(
    (a, b) => byLabel(a, b) || order.compare(a.value, b.value) || (thenByRaw ? order.compare(a.raw, b.raw) : 0),
  );
  // Dates go by time among the places that dates took, which leaves every other value where it was.
  const isDated = ({ value }: Cause): boolean => tagOf(value) === 'Date';
  const dated = sorted.filter(isDated).sort((a, b) => byLabel(a, b) || order.compare(Number(a.value), Number(b.value)));
  let next = 0;
  return sorted.map((cause) => (isDated(cause) ? dated[next++]! : cause));
}
