// The parts of two unequal values that differ, one level down.

import type { Properties } from '../../shared/kinds';
import type { Comparison } from '../equality/comparison';
import { equalProperty, hasProperty, keysToCompare, statesOf } from '../equality/equal';
import { everyIndex } from '../pairing/pairing';
import { appendStep } from '../paths/print-path';
import { toSegment } from '../paths/segment';
import { type Content, itemScope } from '../values/content';
import { isEnumerable, readProperty } from '../values/properties';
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
  /** The name of the property, if it is one. */
  readonly key?: PropertyKey;
  /** Where the two values are, if not directly inside those that are being written. */
  readonly position?: Position;
}

type Location = Pick<Change, 'scope' | 'path'>;

/** The properties and slots that differ. If none does, the private state, which often repeats them. */
export function changedFields(
  comparison: Comparison,
  received: Content,
  wanted: Content,
  location: Location,
): Change[] {
  const { properties } = wanted;
  const changes = [
    ...(received.properties && properties
      ? changedProperties(comparison, received.properties, properties, location)
      : []),
    ...changedSlots(comparison, received, wanted, location.path),
  ];
  const states = changes.length === 0 ? statesOf(received, wanted) : undefined;
  if (!states || comparison.equal(...states, location.scope)) return changes;
  return [{ ...location, actual: states[0], expected: states[1] }];
}

function changedProperties(
  comparison: Comparison,
  actual: Properties,
  expected: Properties,
  { scope, path }: Location,
): Change[] {
  const { rules } = comparison;
  const side = (owner: Properties, key: PropertyKey, isThere: boolean): unknown =>
    isThere && (rules.strict || rules.partial || readProperty(owner, key) !== undefined)
      ? readProperty(owner, key)
      : ABSENT;
  return keysToCompare(actual, expected, rules)
    .filter((key) => !equalProperty(actual, expected, key, scope, comparison))
    .sort(comparePrintedKeys)
    .map((key) => ({
      actual: side(actual, key, hasProperty(actual, key, rules)),
      expected: side(expected, key, isEnumerable(expected, key)),
      scope: scope.property(key),
      path: appendStep(path, toSegment(key)),
      key,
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

function changedSlots(comparison: Comparison, received: Content, wanted: Content, path: string): Change[] {
  return (received.slots ?? []).flatMap(({ value: actual, scope, key }, at) => {
    const expected = wanted.slots![at]!.value;
    if (comparison.equal(actual, expected, scope)) return [];
    return { actual, expected, scope, path: key === undefined ? path : appendStep(path, key) };
  });
}
