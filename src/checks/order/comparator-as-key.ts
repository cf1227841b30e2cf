// Tells a comparator, given where a key function belongs, from a key function that happens to have a second parameter.
import { tryOut } from '../../try-out';
import { namesRead } from './probe';

export type KeyFunction = (item: unknown, second?: unknown) => unknown;

/** What a comparator gives when its second argument is missing, unless it throws. */
const SIGNS: readonly unknown[] = [-1, 0, 1, true, false, Number.NaN];

/** One that declares none may pass its arguments on, as `(...args) => compare(...args)` does. */
function mayTakeTwo(by: KeyFunction): boolean {
  return by.length !== 1 && by.name !== 'parseInt';
}

/** Whether `by`, which threw for this item, did so for want of a second. */
export function needsSecond(by: KeyFunction, item: unknown): boolean {
  return mayTakeTwo(by) && tryOut(() => [by(item, item)]) !== undefined;
}

/** Whether these keys are a comparator's. `(row, index) => row.isActive` gives signs too, but no second item moves them. */
export function gaveSigns(by: KeyFunction, items: readonly unknown[], keys: readonly unknown[]): boolean {
  if (!mayTakeTwo(by) || items.length === 0 || !keys.every((key) => SIGNS.includes(key))) return false;
  const [first] = items;
  const isMoved = (at: number, second: unknown): boolean =>
    !Object.is(tryOut(() => by(items[at], second)) ?? keys[at], keys[at]);
  if (keys.some((_, at) => isMoved(at, items[at]) || isMoved(at, first) || isMoved(0, items[at]))) return true;
  return by.length > 1 && keys.every((key) => key === keys[0]) && items.every((item) => isBlind(by, item, keys[0]));
}

/** Nothing moves `(a, b) => (a > b ? 1 : -1)` on rows, nor `(a, b) => 0`. They read the same from both, or nothing at all. */
function isBlind(by: KeyFunction, item: unknown, key: unknown): boolean {
  let result: unknown;
  const ofFirst = namesRead((watch) => {
    result = by(watch(item), item);
  });
  const ofSecond = namesRead((watch) => by(item, watch(item)));
  return ofFirst.length === 0 ? result === key : ofFirst.some((name) => ofSecond.includes(name));
}
