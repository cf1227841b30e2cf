// Among entities that refer to each other, one changed field makes every one of them unequal. Following each link in
// turn would fill the page before it came to that field, so this searches breadth first and shows only what it finds.
import { comparableContents } from '../equality/equal';
import { isList, isObject } from '../kinds';
import { ANY_ONE } from '../paths/parse-pattern';
import { appendStep } from '../paths/print-path';
import { type Content, itemScope } from '../values/content';
import { isMatcher } from '../values/matcher';
import { ABSENT, type Change, changedIndexes, changedProperties, changedSlots, changedState } from './changes';
import { type Report, writeChange } from './diff';
import { findLeftovers } from './leftovers';
import { nameItem } from './near-misses';

const SHOWN = 10;
/** Enough for an entity's own fields, and too few to wander along its links. */
const LEAVES_READ = 64;

/** A change whose path starts at the nearest item of an unordered list, which `owner` names. */
interface Found extends Change {
  readonly owner?: (() => string) | undefined;
}

export function writeLinked(report: Report, root: Change): void {
  const { page } = report;
  const seen = new Map<unknown, Set<unknown>>();
  const queue: Found[] = [root];
  const found: Found[] = [];
  for (const change of queue) {
    const partners = seen.get(change.actual) ?? new Set();
    if (isObject(change.actual) && isObject(change.expected) && partners.has(change.expected)) continue;
    seen.set(change.actual, partners.add(change.expected));
    for (const value of [change.actual, change.expected]) report.printer.secrets.learnFrom(value);
    const inside = changesInside(report, change);
    if (inside.length === 0) found.push(change);
    // What differs in itself may be another entity altogether, whose links would lead to false differences.
    const own = inside.filter(({ actual, expected }) => !isObject(actual) || !isObject(expected));
    const isEntity = own.length > 0 && change !== root && !isList(change.expected);
    for (const inner of isEntity ? own : inside) queue.push({ owner: change.owner, ...inner });
  }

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
  const place = { scope, path };
  return [
    ...changedProperties(comparison, received.properties ?? {}, wanted.properties ?? {}, place),
    ...(wanted.items ? changedItems(report, received.items!, wanted, place) : []),
    ...changedSlots(comparison, received, wanted, path),
    ...changedState(comparison, received, wanted, place),
  ];
}

function changedItems(
  report: Report,
  actual: readonly unknown[],
  wanted: Content,
  place: Pick<Change, 'scope' | 'path'>,
): Found[] {
  if (wanted.ordered) return changedIndexes(report.comparison, actual, wanted, place);
  const scope = itemScope(wanted, place.scope);
  const lists = { actual, expected: wanted.items!, scope };
  const { nearMisses, missing, unexpected } = findLeftovers(report, lists, LEAVES_READ);
  const path = appendStep(place.path, ANY_ONE);
  return [
    ...missing.map(({ value }) => ({ actual: ABSENT, expected: value, scope, path })),
    ...unexpected.map(({ value }) => ({ actual: value, expected: ABSENT, scope, path })),
    ...nearMisses.map((one) => ({ ...one, scope, path: '', owner: () => nameItem(one, lists, report.printer) })),
  ];
}
