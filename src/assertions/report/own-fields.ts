// Rows that link back to their parent all become unequal as soon as one differs. Without their links, only that row
// does.

import { isObject, isRecord, type Properties } from '../../shared/kinds';
import type { Lists } from '../equality/comparison';
import { appendStep } from '../paths/print-path';
import { toSegment } from '../paths/segment';
import { inFull } from '../values/content';
import { contentOf } from '../values/content-of';
import type { CycleSearch } from '../values/links';
import { isMatcher } from '../values/matcher';
import { keysOf, readProperty } from '../values/properties';
import type { Change } from './changes';
import type { Report } from './diff';
import { positionInside } from './omission';
import { comparePrintedKeys } from './printer';

export interface Unlinked {
  /** Copies of the items without their links. */
  readonly lists: Lists;
  /** The item that each copy was made from. */
  readonly originals: ReadonlyMap<unknown, unknown>;
  /** The keys that lead to a cycle in some expected item. */
  readonly links: readonly PropertyKey[];
}

/** `undefined` unless all the items are records, and some expected one has a link. */
export function withoutLinks({ actual, expected, scope }: Lists, cycles: CycleSearch): Unlinked | undefined {
  const fields = new Map<unknown, Properties>();
  for (const item of [...actual, ...expected]) {
    const content = isRecord(item) && !isMatcher(item) ? inFull(contentOf(item, scope)) : undefined;
    if (!content?.properties || content.items || content.atom || content.printValue) return undefined;
    fields.set(item, content.properties);
  }
  const links = new Set<PropertyKey>();
  for (const item of expected) {
    const own = fields.get(item)!;
    for (const key of keysOf(own))
      if (!scope.property(key).ignored && cycles.finds(readProperty(own, key))) links.add(key);
  }
  if (links.size === 0) return undefined;

  const originals = new Map<unknown, unknown>();
  function copyOf(item: unknown): Properties {
    const own = fields.get(item)!;
    const kept = keysOf(own).filter((key) => !links.has(key));
    const copy = Object.fromEntries(kept.map((key) => [key, readProperty(own, key)]));
    originals.set(copy, item);
    return copy;
  }
  return { lists: { actual: actual.map(copyOf), expected: expected.map(copyOf), scope }, originals, links: [...links] };
}

/** With fewer rows than this, showing each of them is short enough. */
const MANY_ROWS = 3;

/**
 * The links that differ between the two lists, among those that every item shares, such as a parent. `path` is an
 * item's path.
 */
export function changedParents(
  { comparison, printer, position }: Report,
  { actual, expected, scope }: Lists,
  path: string,
): Change[] {
  const [[received], [wanted]] = [actual, expected];
  if (actual.length < MANY_ROWS || !isRecord(received) || !isRecord(wanted) || isMatcher(wanted)) return [];
  const isShared = (key: PropertyKey): boolean =>
    [actual, expected].every((items) => items.every((item) => readProperty(item, key) === readProperty(items[0], key)));
  return keysOf(wanted)
    .filter(
      (key) =>
        isObject(readProperty(wanted, key)) && isShared(key) && printer.order.cycles.finds(readProperty(wanted, key)),
    )
    .sort(comparePrintedKeys)
    .map((key) => ({
      actual: readProperty(received, key),
      expected: readProperty(wanted, key),
      scope: scope.property(key),
      path: appendStep(path, toSegment(key)),
      position: positionInside(position, received, wanted),
    }))
    .filter((link) => !comparison.equal(link.actual, link.expected, link.scope));
}
