// The parts of two unequal values that differ, one level down.

import type { Properties } from '../../shared/kinds';
import type { Comparison } from '../equality/comparison';
import { equalProperty, hasProperty, keysToCompare, statesOf } from '../equality/equal';
import { everyIndex } from '../pairing/pairing';
import { appendStep } from '../paths/print-path';
import { toSegment } from '../paths/segment';
import { type Content, itemScope } from '../values/content';
import { readProperty } from '../values/properties';
import type { Scope } from '../values/scope';
import type { Position } from './omission';
import { comparePrintedKeys } from './printer';

/** One side of a change that has no such property or item. */
export const ABSENT = Symbol('absent');

export interface Change {
  readonly actual: unknown;
  readonly expected: unknown;
  readonly scope: Scope;
  readonly path: string;
  /** Where the two values are, if not directly inside those that are being written. */
  readonly position?: Position;
}

export type Location = Pick<Change, 'scope' | 'path'>;

/** The properties and slots that differ. If none does, the private state, which often repeats them. */
export function changedFields(
  comparison: Comparison,
  received: Content,
  wanted: Content,
  location: Location,
): Change[] {
  const { rules } = comparison;
  const { scope, path } = location;
  const [actual, expected] = [received.properties, wanted.properties];
  const changes: Change[] = [];
  if (actual && expected) {
    const keys = keysToCompare(actual, expected, rules).filter(
      (key) => !equalProperty(actual, expected, key, scope, comparison),
    );
    const has = (owner: Properties, key: PropertyKey): boolean =>
      hasProperty(owner, key, rules) && (rules.strict || rules.partial || readProperty(owner, key) !== undefined);
    for (const change of propertyChanges(keys, actual, expected, location, has)) changes.push(change);
  }
  for (const [at, slot] of (received.slots ?? []).entries()) {
    const { value } = wanted.slots![at]!;
    const place = { scope: slot.scope, path: slot.key ? appendStep(path, slot.key) : path };
    if (!comparison.equal(slot.value, value, slot.scope))
      changes.push({ ...place, actual: slot.value, expected: value });
  }
  const states = changes.length === 0 ? statesOf(received, wanted) : undefined;
  if (!states || comparison.equal(...states, scope)) return changes;
  return [{ scope, path, actual: states[0], expected: states[1] }];
}

/** The two sides of each property, in the order that keys are printed. */
export function propertyChanges(
  keys: PropertyKey[],
  actual: Properties,
  expected: Properties,
  { scope, path }: Location,
  has: (owner: Properties, key: PropertyKey) => boolean,
): Change[] {
  return keys.sort(comparePrintedKeys).map((key) => ({
    actual: has(actual, key) ? readProperty(actual, key) : ABSENT,
    expected: has(expected, key) ? readProperty(expected, key) : ABSENT,
    scope: scope.property(key),
    path: appendStep(path, toSegment(key)),
  }));
}

/** For lists that keep their order. */
export function changedIndexes(
  comparison: Comparison,
  actual: readonly unknown[],
  expected: Content,
  { scope, path }: Location,
): (Change & { readonly index: number })[] {
  const wanted = expected.items!;
  return everyIndex(Math.max(actual.length, wanted.length)).flatMap((index) => {
    const [item, other] = [actual, wanted].map((items) => (index < items.length ? items[index] : ABSENT));
    const inner = itemScope(expected, scope, index);
    if (item !== ABSENT && other !== ABSENT && comparison.equal(item, other, inner)) return [];
    return { index, actual: item, expected: other, scope: inner, path: appendStep(path, index) };
  });
}
