// Detects a comparator passed in place of a key function. A key function may have a second parameter too, so it makes
// trial calls.
import { tryOut } from '../../try-out';
import { namesRead } from './probe';

export type KeyFunction = (item: unknown, second?: unknown) => unknown;

/** What a comparator returns when its second argument is missing, if it does not throw. */
const SIGNS: readonly unknown[] = [-1, 0, 1, true, false, Number.NaN];

/** A function that declares no parameters may forward its arguments, as `(...args) => compare(...args)` does. */
function mayTakeTwo(by: KeyFunction): boolean {
  return by.length !== 1 && by.name !== 'parseInt';
}

/** Whether `by`, which threw for this item, did so because it needs a second argument. */
export function needsSecond(by: KeyFunction, item: unknown): boolean {
  return mayTakeTwo(by) && tryOut(() => [by(item, item)]) !== undefined;
}

/**
 * Whether these keys came from a comparator. `(row, index) => row.isActive` returns such values too, but a second item
 * does not change them.
 */
export function gaveSigns(by: KeyFunction, items: readonly unknown[], keys: readonly unknown[]): boolean {
  if (!mayTakeTwo(by) || items.length === 0 || !keys.every((key) => SIGNS.includes(key))) return false;
  const [first] = items;
  const changesResult = (at: number, second: unknown): boolean =>
    !Object.is(tryOut(() => by(items[at], second)) ?? keys[at], keys[at]);
  if (keys.some((_, at) => changesResult(at, items[at]) || changesResult(at, first) || changesResult(0, items[at])))
    return true;
  return (
    by.length > 1 &&
    keys.every((key) => key === keys[0]) &&
    items.every((item) => isConstantComparator(by, item, keys[0]))
  );
}

/**
 * Detects a comparator whose result never changes, such as `(a, b) => (a > b ? 1 : -1)` on rows, or `(a, b) => 0`. It
 * reads the same properties from both arguments, or none at all.
 */
function isConstantComparator(by: KeyFunction, item: unknown, key: unknown): boolean {
  let result: unknown;
  const ofFirst = namesRead((watch) => {
    result = by(watch(item), item);
  });
  const ofSecond = namesRead((watch) => by(item, watch(item)));
  return ofFirst.length === 0 ? result === key : ofFirst.some((name) => ofSecond.includes(name));
}
