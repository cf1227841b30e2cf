// A flat row is an object literal of primitives and dates. These are the commonest items, and the one place where
// fast-deep-equal is known to be right. Elsewhere it is wrong about Sets, symbol keys, `-0`, `undefined`, invalid dates
// and other realms, and throws on some keys.
import { fastDeepEqual } from '#dependencies';
import { isObject, isPlainDate, type Properties } from '../../shared/kinds';
import { MAX_DEPTH } from '../limits';
import type { Fits } from '../pairing/pairing';
import type { Scope } from '../values/scope';
import type { Comparison, Lists } from './comparison';

/** Wider rows take the plain path, which remembers them in case they are shared. */
const MAX_KEYS = 64;

/**
 * fast-deep-equal looks up four globals for each pair. Inside a sandbox such as Jest's, where timers come from another
 * realm, that takes ten times as long as comparing the rows.
 */
const sameRows = setTimeout instanceof Function ? fastDeepEqual : sameFields;

const { constructor: DATE_CLASS, valueOf: DATE_VALUE } = Date.prototype;

/** The verdict on two flat rows, or `undefined` for any other values. */
export function equalFlatRows(
  actual: Properties,
  expected: Properties,
  scope: Scope,
  comparison: Comparison,
): boolean | undefined {
  if (!allowsShortcut(scope, comparison) || !isFlatRow(expected, hasNoSymbols) || !isFlatRow(actual, hasNoSymbols))
    return undefined;
  return sameRows(actual, expected);
}

/** A quicker `equal` for two lists of nothing but flat rows, which checks each row once and not once for each pair. */
export function flatRowsFit(lists: Lists, comparison: Comparison, same = sameRows): Fits | undefined {
  const { actual, expected, scope } = lists;
  if (!allowsShortcut(scope, comparison) || !areFlatRows(expected) || !areFlatRows(actual)) return undefined;
  comparison.visits.steps += expected.length;
  return (left, right) => same(actual[right] as Properties, expected[left] as Properties);
}

/**
 * Only for flat rows, whose fields are all enumerable and none `undefined`. It finds a difference sooner than
 * fast-deep-equal, which lists all the keys first, so it suits a short list in which every pair is tried.
 */
export function sameFields(actual: Properties, expected: Properties): boolean {
  for (const key in expected) {
    const [a, b] = [actual[key], expected[key]];
    if (!Object.is(a, b) && !(isPlainDate(a) && isPlainDate(b) && a.valueOf() === b.valueOf())) return false;
  }
  return Object.keys(actual).length === Object.keys(expected).length;
}

/** Whether no option, tester or limit has a say in a row. A date is one level further down. */
function allowsShortcut(scope: Scope, { rules, runner, visits }: Comparison): boolean {
  const isExact = !rules.partial && !rules.loose && runner.testers.length === 0;
  return isExact && scope.settled && !scope.ignored && visits.depth + 1 < MAX_DEPTH;
}

function areFlatRows(items: readonly unknown[]): boolean {
  // Asking each object for its symbols costs more than comparing it. Copying them all onto one and asking that is cheap.
  const merged = {};
  const merge = (object: object): boolean => Object.assign(merged, object) === merged;
  for (let i = 0; i < items.length; i++) {
    const item = items[i];
    if (!isObject(item) || !isFlatRow(item, merge)) return false;
  }
  return hasNoSymbols(merged);
}

function hasNoSymbols(object: object): boolean {
  return Object.getOwnPropertySymbols(object).length === 0;
}

/**
 * `checkSymbols` is asked about the row and each date in it. No property of the row is read by name, which would have
 * V8 discard the optimised code at each new shape of row.
 */
function isFlatRow(row: Properties, checkSymbols: (object: object) => boolean): boolean {
  try {
    if (Object.getPrototypeOf(row) !== Object.prototype) return false;
    let keys = 0;
    for (const key in row) {
      if (key === 'constructor' || key === 'valueOf' || key === 'toString' || ++keys > MAX_KEYS) return false;
      const value = row[key];
      if (!isSafePrimitive(value) && !(isSafeDate(value) && checkSymbols(value))) return false;
    }
    // A property that is not enumerable could have one of those names, or match a key of the other row.
    return Object.getOwnPropertyNames(row).length === keys && checkSymbols(row);
  } catch {
    // A getter threw, or a date was not a real one. The plain path knows what that means.
    return false;
  }
}

function isSafePrimitive(value: unknown): boolean {
  if (typeof value === 'string' || typeof value === 'boolean' || typeof value === 'bigint') return true;
  return value === null || (typeof value === 'number' && !Object.is(value, -0));
}

/** A valid date with no properties. Listing the hidden ones is slow, so those that would matter are read by name. */
function isSafeDate(value: unknown): value is Date {
  if (!isPlainDate(value)) return false;
  for (const _ in value) return false;
  const isUnchanged = value.constructor === DATE_CLASS && value.valueOf === DATE_VALUE && !('asymmetricMatch' in value);
  return isUnchanged && !Number.isNaN(value.valueOf());
}
