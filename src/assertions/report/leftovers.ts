import { isLiteral, type Lists } from '../equality/comparison';
import { largestPairing } from '../equality/pair-items';
import { UNPAIRED, unpaired } from '../pairing/pairing';
import type { Group } from '../values/order';
import { ANY_ORDER, type Scope } from '../values/scope';
import type { Report } from './diff';
import { type NearMiss, resemblances } from './near-misses';
import type { Side } from './page';

/** The items that a pairing left unpaired. Neither their order nor their choice depends on the order of `actual`. */
export interface Leftovers {
  readonly lists: Lists;
  readonly matched: number;
  readonly nearMisses: readonly NearMiss[];
  readonly missing: readonly Group[];
  readonly unexpected: readonly Group[];
  /** False if there were too many to look for the closest counterpart of each. */
  readonly isComplete: boolean;
  /** Whether items that fit the same expectation are equal to each other, so that counts explain a leftover. */
  readonly isByCount: boolean;
  /** How many of the paired items fit this expectation. */
  takenBy(expectation: unknown): number;
}

const SEARCH_BUDGET = 1_000_000;
const LOOKALIKES_TRIED = 50;
/** How many leaves are read of an entity in a cycle: enough for its own fields, but too few to follow its links. */
const LINKED_LEAVES = 64;

export function findLeftovers(report: Report, lists: Lists): Leftovers {
  const { comparison, printer } = report;
  const { expected, scope } = lists;
  const isByCount = isLiteral(expected, comparison);
  // Where expectations overlap, which items are left over depends on the order they come in.
  const actual = isByCount ? lists.actual : printer.order.sort(lists.actual, scope);
  const { rightOf, leftOf } = largestPairing({ actual, expected, scope }, comparison);
  const lost = unpaired(rightOf).map((left) => expected[left]);
  const missing = printer.order.group(lost, scope);
  const unexpected = printer.order.group(
    unpaired(leftOf).map((right) => actual[right]),
    scope,
  );

  const takenBy = (expectation: unknown): number =>
    leftOf.filter((left, right) => left !== UNPAIRED && comparison.equal(actual[right], expectation, scope)).length;

  const most = Math.max(10, Math.floor(SEARCH_BUDGET / (isByCount ? unexpected.length : actual.length)));
  const searched = missing.slice(0, most).filter(({ value }) => isByCount || takenBy(value) === 0);
  const nearMisses = takeNearMisses(report, unexpected, searched, scope);
  return {
    lists,
    matched: expected.length - lost.length,
    nearMisses,
    missing: missing.filter((group) => group.count > 0),
    unexpected: unexpected.filter((group) => group.count > 0),
    isComplete: missing.length <= most,
    isByCount,
    takenBy,
  };
}

/** Pairs leftovers with their closest counterparts, and subtracts them from their groups' counts. */
function takeNearMisses(
  { comparison, printer, position }: Report,
  unexpected: readonly Group[],
  missing: readonly Group[],
  scope: Scope,
): NearMiss[] {
  const nearMisses: NearMiss[] = [];
  const valuesOf = (groups: readonly Group[]): unknown[] => groups.map(({ value }) => value);
  const lists = { actual: valuesOf(unexpected), expected: valuesOf(missing), scope };
  const isLinked = lists.expected.some((item) => printer.order.cycles.finds(item));
  for (const pair of resemblances(lists, comparison.rules.partial, isLinked ? LINKED_LEAVES : undefined)) {
    nearMisses.push(...takePair(unexpected[pair.actual]!, missing[pair.expected]!));
  }

  // Also pair items that print alike, or alike but for order. Listing them separately would not explain the difference.
  const firstLeft = (groups: readonly Group[]): Group[] =>
    groups.filter(({ count }) => count > 0).slice(0, LOOKALIKES_TRIED);
  for (const printedAs of new Set([scope, ANY_ORDER])) {
    const look = ({ value }: Group, side: Side): string =>
      printer.sortedText(value, printedAs, position[side]).normalize('NFKC');
    const candidates = firstLeft(unexpected).map((group) => ({ group, text: look(group, 'received') }));
    for (const expected of firstLeft(missing)) {
      const wanted = look(expected, 'expected');
      for (const { group, text } of candidates) if (text === wanted) nearMisses.push(...takePair(group, expected));
    }
  }
  return nearMisses;
}

/** Pairs as many items of two groups as both have left, and subtracts them from both. Empty if either has none. */
function takePair(actual: Group, expected: Group): NearMiss[] {
  const count = Math.min(actual.count, expected.count);
  actual.count -= count;
  expected.count -= count;
  return count > 0 ? [{ actual: actual.value, expected: expected.value, count }] : [];
}
