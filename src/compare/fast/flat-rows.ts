import fastDeepEqual from 'fast-deep-equal';
import type { Properties } from '../../kinds';
import { MAX_DEPTH } from '../../limits';
import type { Comparison } from '../comparison';
import type { Scope } from '../scope';

/** Wider rows take the plain path, which remembers them in case they are shared. */
const MAX_KEYS = 64;

/**
 * fast-deep-equal's verdict on two flat object literals, the commonest items there are, or `undefined` for any other
 * values. It is wrong about Sets, symbol keys, `-0`, `undefined` and other realms, and throws on some keys.
 */
export function equalFlatRows(
  actual: Properties,
  expected: Properties,
  scope: Scope,
  { rules, runner, visits }: Comparison,
): boolean | undefined {
  if (!scope.settled || rules.partial || runner.testers.length > 0 || visits.depth >= MAX_DEPTH) return undefined;
  try {
    return isFlatRow(expected) && isFlatRow(actual) ? fastDeepEqual(actual, expected) : undefined;
  } catch {
    // A getter threw. The plain path knows what that means.
    return undefined;
  }
}

function isFlatRow(row: Properties): boolean {
  if (Object.getPrototypeOf(row) !== Object.prototype || row.constructor !== Object) return false;
  if (row.valueOf !== Object.prototype.valueOf || row.toString !== Object.prototype.toString) return false;
  let keys = 0;
  for (const key in row) {
    if (++keys > MAX_KEYS || !isSafePrimitive(row[key])) return false;
  }
  // A hidden property could stand in for a listed one, since fast-deep-equal only asks whether it is there.
  return Reflect.ownKeys(row).length === keys;
}

function isSafePrimitive(value: unknown): boolean {
  if (typeof value === 'string' || typeof value === 'boolean' || typeof value === 'bigint') return true;
  return value === null || (typeof value === 'number' && !Object.is(value, -0));
}
