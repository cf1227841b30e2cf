// When entities refer to each other, one changed field makes all of them unequal. Following each link in turn would
// fill the page before reaching that field, so this searches breadth first and shows only the fields that differ.

import { isList, isObject, isPlain, isRecord, type Properties } from '../../shared/kinds';
import type { Lists } from '../equality/comparison';
import { comparableContents } from '../equality/equal';
import { ANY_ONE } from '../paths/parse-pattern';
import { appendStep } from '../paths/print-path';
import { type Content, inFull, itemScope } from '../values/content';
import { contentOf } from '../values/content-of';
import type { CycleSearch } from '../values/links';
import { isMatcher } from '../values/matcher';
import { keysOf, readProperty } from '../values/properties';
import { ABSENT, type Change, changedFields, changedIndexes, type Location, propertyChanges } from './changes';
import { type Report, writeChange } from './diff';
import { findLeftovers } from './leftovers';
import { nameItem } from './near-misses';
import { type Position, positionInside } from './omission';

const SHOWN = 10;
/** With fewer rows than this, showing each of them is short enough. */
const MANY_ROWS = 3;

/** A change whose path starts at the nearest item of an unordered list, which `owner` names. */
interface Found extends Change {
  readonly owner?: (() => string) | undefined;
  /** The items themselves, where `actual` and `expected` are copies without their links. */
  readonly items?: readonly [actual: unknown, expected: unknown] | undefined;
}

export function writeLinked(report: Report, root: Change, position: Position): void {
  const { page } = report;
  const seen = new Map<unknown, Set<unknown>>();
  const paired = new Set<unknown>();
  const queue: Found[] = [{ ...root, position }];
  const found: Found[] = [];
  for (const change of queue) {
    const [actual, expected] = change.items ?? [change.actual, change.expected];
    const partners = seen.get(actual) ?? new Set();
    if (isObject(actual) && isObject(expected) && partners.has(expected)) continue;
    seen.set(actual, partners.add(expected));
    for (const value of [actual, expected]) report.printer.secrets.learnFrom(value);
    // Skip a parent's list of rows if those rows were already paired in a list of their own.
    const rows = isList(actual) && isList(expected) ? [...actual, ...expected] : [];
    if (rows.length > 0 && rows.every((row) => paired.has(row))) continue;
    report.position = positionInside(change.position!, change.actual, change.expected);
    const inside = changesInside(report, change);
    if (inside.some(({ items }) => items)) for (const row of rows) paired.add(row);
    if (inside.length === 0) found.push(change);
    // An object whose own fields differ may be a different entity, so following its links would give false differences.
    const own = inside.filter(({ actual, expected }) => !isObject(actual) || !isObject(expected));
    const isEntity = own.length > 0 && change !== queue[0] && !isList(change.expected);
    for (const inner of isEntity ? own : inside)
      queue.push({ owner: change.owner, position: report.position, ...inner });
  }

  if (found.length === 0) return;
  page.line('These values refer to each other, so only what differs in itself is shown:');
  let heading: string | undefined;
  page.indented(() =>
    page.some(found, SHOWN, (change) => {
      const owner = change.owner?.();
      if (owner !== undefined && owner !== heading) page.line(owner);
      heading = owner;
      if (owner === undefined) writeChange(report, change);
      else page.indented(() => writeChange(report, change));
    }),
  );
}

function changesInside(report: Report, { actual, expected, scope: outer, path }: Change): Found[] {
  const { comparison } = report;
  if (!isObject(actual) || !isObject(expected) || isMatcher(expected)) return [];
  const contents = comparableContents(actual, expected, outer, comparison);
  if (contents === undefined || contents[1].printValue) return [];
  const [received, wanted, scope] = contents;
  const location = { scope, path };
  const items = wanted.items ? changedItems(report, received.items!, wanted, location) : [];
  return [...changedFields(comparison, received, wanted, location), ...items];
}

function changedItems(report: Report, actual: readonly unknown[], wanted: Content, location: Location): Found[] {
  const { comparison, printer } = report;
  if (wanted.ordered) return changedIndexes(comparison, actual, wanted, location);
  const lists = { actual, expected: wanted.items!, scope: itemScope(wanted, location.scope) };
  const path = appendStep(location.path, ANY_ONE);
  // A copy has no getters, which `partial` reads, and no class, which `strict` compares.
  const { partial, strict } = comparison.rules;
  const areCopiesEnough = !(partial || strict) || [...actual, ...lists.expected].every(isPlain);
  const unlinked = areCopiesEnough ? withoutLinks(lists, printer.order.cycles) : undefined;
  if (unlinked === undefined) return leftoversIn(report, lists, path);

  const parents = changedParents(report, lists, path);
  const own = leftoversIn(report, unlinked.lists, path, unlinked.originals);
  const isAll = own.length > 0 || parents.length === unlinked.links.length;
  return isAll ? [...own, ...parents] : leftoversIn(report, lists, path);
}

function leftoversIn(report: Report, lists: Lists, path: string, originals?: Unlinked['originals']): Found[] {
  const { nearMisses, missing, unexpected } = findLeftovers(report, lists);
  const { scope } = lists;
  function locate({ actual, expected }: Pick<Change, 'actual' | 'expected'>): Found & { readonly position: Position } {
    const items = originals && ([originals.get(actual), originals.get(expected)] as const);
    // A copy lacks the `toJSON()` of its item.
    const position = items ? positionInside(report.position, ...items) : report.position;
    return { actual, expected, scope, path, items, position };
  }
  return [
    ...missing.map(({ value }) => locate({ actual: ABSENT, expected: value })),
    ...unexpected.map(({ value }) => locate({ actual: value, expected: ABSENT })),
    ...nearMisses.map((one) => {
      const found = locate(one);
      return { ...found, path: '', owner: () => nameItem(one, lists, report.printer, found.position.received) };
    }),
  ];
}

interface Unlinked {
  /** Copies of the items without their links. */
  readonly lists: Lists;
  /** The item that each copy was made from. */
  readonly originals: ReadonlyMap<unknown, unknown>;
  /** The keys that lead to a cycle in some expected item. */
  readonly links: readonly PropertyKey[];
}

/**
 * Rows that link back to their parent all become unequal as soon as one differs. Without their links, only that row does.
 * `undefined` unless all the items are records, and some expected one has a link.
 */
function withoutLinks({ actual, expected, scope }: Lists, cycles: CycleSearch): Unlinked | undefined {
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

/** The links that differ, among those that every item of a list shares, such as a parent. `path` is an item's path. */
export function changedParents(report: Report, { actual, expected, scope }: Lists, path: string): Change[] {
  const [[received], [wanted]] = [actual, expected];
  if (actual.length < MANY_ROWS || !isRecord(received) || !isRecord(wanted) || isMatcher(wanted)) return [];
  const isShared = (key: PropertyKey): boolean =>
    [actual, expected].every((items) => items.every((item) => readProperty(item, key) === readProperty(items[0], key)));
  const links = keysOf(wanted).filter(
    (key) => isShared(key) && report.printer.order.cycles.finds(readProperty(wanted, key)),
  );
  return propertyChanges(links, received, wanted, { scope, path }, () => true)
    .filter((link) => !report.comparison.equal(link.actual, link.expected, link.scope))
    .map((link) => ({ ...link, position: positionInside(report.position, received, wanted) }));
}
