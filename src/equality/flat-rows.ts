// Flat object literals are the commonest items there are, and the one place where fast-deep-equal is known to be right.
// Elsewhere it is wrong about Sets, symbol keys, `-0`, `undefined` and other realms, and throws on some keys.
import fastDeepEqual from 'fast-deep-equal';
import { isObject, type Properties } from '../kinds';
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

/** The verdict on two flat rows, or `undefined` for any other values. */
export function equalFlatRows(
  actual: Properties,
  expected: Properties,
  scope: Scope,
  comparison: Comparison,
): boolean | undefined {
  if (!isPlainQuestion(scope, comparison) || !isFlatRow(expected) || !isFlatRow(actual)) return undefined;
  return hasSymbolKeys(expected) || hasSymbolKeys(actual) ? undefined : sameRows(actual, expected);
}

/** A quicker `equal` for two lists of nothing but flat rows, which spares looking them over pair by pair. */
export function flatRowsFit({ actual, expected, scope }: Lists, comparison: Comparison): Fits | undefined {
  if (!isPlainQuestion(scope, comparison) || !areFlatRows(expected) || !areFlatRows(actual)) return undefined;
  return (left, right) => sameRows(actual[right] as Properties, expected[left] as Properties);
}

/** Only for flat rows, whose fields are all listed, and none `undefined`. */
function sameFields(actual: Properties, expected: Properties): boolean {
  for (const key in expected) if (!Object.is(actual[key], expected[key])) return false;
  return Object.keys(actual).length === Object.keys(expected).length;
}

function isPlainQuestion(scope: Scope, { rules, runner, visits }: Comparison): boolean {
  return scope.settled && !scope.ignored && !rules.partial && runner.testers.length === 0 && visits.depth < MAX_DEPTH;
}

function areFlatRows(items: readonly unknown[]): boolean {
  // Asking each row for its symbols costs more than comparing it. Copying the rows onto one object and asking that is cheap.
  const merged = {};
  for (let i = 0; i < items.length; i++) {
    const item = items[i];
    if (!isObject(item) || !isFlatRow(item)) return false;
    try {
      Object.assign(merged, item);
    } catch {
      return false;
    }
  }
  return !hasSymbolKeys(merged);
}

function hasSymbolKeys(row: object): boolean {
  return Object.getOwnPropertySymbols(row).length > 0;
}

/** Reads no property by name, which would have V8 discard the optimised code at each new shape of row. */
function isFlatRow(row: Properties): boolean {
  try {
    if (Object.getPrototypeOf(row) !== Object.prototype) return false;
    let keys = 0;
    for (const key in row) {
      if (key === 'constructor' || key === 'valueOf' || key === 'toString') return false;
      if (++keys > MAX_KEYS || !isSafePrimitive(row[key])) return false;
    }
    // A hidden property could be one of those, or stand in for a listed one.
    return Object.getOwnPropertyNames(row).length === keys;
  } catch {
    // A getter threw. The plain path knows what that means.
    return false;
  }
}

function isSafePrimitive(value: unknown): boolean {
  if (typeof value === 'string' || typeof value === 'boolean' || typeof value === 'bigint') return true;
  return value === null || (typeof value === 'number' && !Object.is(value, -0));
}
