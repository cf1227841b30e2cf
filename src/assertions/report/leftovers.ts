import { isLiteral, type Lists } from '../equality/comparison';
import { largestPairing } from '../equality/pair-items';
import { unpaired } from '../pairing/pairing';
import type { Group } from '../values/order';
import type { Scope } from '../values/scope';
import type { Report } from './diff';
import { type NearMiss, resemblance } from './near-misses';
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
}

const PAIRS_TRIED = 100_000;
const LOOKALIKES_TRIED = 50;

export function findLeftovers(report: Report, lists: Lists): Leftovers {
  const { comparison, printer } = report;
  const { expected, scope } = lists;
  // Where expectations overlap, which items are left over depends on the order they come in.
  const overlaps = !isLiteral(expected, comparison);
  const actual = overlaps ? printer.order.sort(lists.actual, scope) : lists.actual;
  const { rightOf, leftOf } = largestPairing({ actual, expected, scope }, comparison);
  const lost = unpaired(rightOf).map((left) => expected[left]);
  const spare = unpaired(leftOf).map((right) => actual[right]);
  const [missing, unexpected] = [printer.order.group(lost, scope), printer.order.group(spare, scope)];

  const most = Math.max(3, Math.floor(PAIRS_TRIED / (overlaps ? actual.length : unexpected.length)));
  const isTaken = ({ value }: Group): boolean => actual.some((item) => comparison.equal(item, value, scope));
  const searched = missing.slice(0, most).filter((group) => !overlaps || !isTaken(group));
  const closest = takeClosest(unexpected, searched, scope);
  return {
    lists,
    matched: expected.length - lost.length,
    nearMisses: [...closest, ...takeLookalikes(report, unexpected, searched, scope)],
    missing: missing.filter(isLeft),
    unexpected: unexpected.filter(isLeft),
    isComplete: missing.length <= most,
  };
}

/** Pairs the leftovers that resemble each other, closest first. */
function takeClosest(unexpected: readonly Group[], missing: readonly Group[], scope: Scope): NearMiss[] {
  const scorerFor = resemblance(scope);
  const pairs = missing.flatMap((expected) => {
    const scoreOf = scorerFor(expected.value);
    const scored = unexpected.map((actual) => ({ actual, expected, score: scoreOf(actual.value) }));
    return scored.filter(({ score }) => score > 0);
  });
  return pairs.sort((a, b) => b.score - a.score).flatMap(({ actual, expected }) => takePair(actual, expected));
}

/** Pairs the leftovers whose difference a list would not show: they print alike, or are the last two and are cut short. */
function takeLookalikes(report: Report, unexpected: Group[], missing: Group[], scope: Scope): NearMiss[] {
  const printed = (groups: readonly Group[], side: Side): [Group, string][] =>
    groups
      .filter(isLeft)
      .slice(0, LOOKALIKES_TRIED)
      .map((group) => [group, report.printer.sortedText(group.value, scope, report.position[side])]);
  const [received, wanted] = [printed(unexpected, 'received'), printed(missing, 'expected')];
  const areLastAndCut = [received, wanted].every((all) => all.length === 1 && all[0]![1].includes('…'));
  const areAlike = (a: string, b: string): boolean => areLastAndCut || a.normalize('NFKC') === b.normalize('NFKC');
  return wanted.flatMap(([expected, text]) =>
    received.flatMap(([actual, other]) => (areAlike(text, other) ? takePair(actual, expected) : [])),
  );
}

/** Pairs as many items of two groups as both have left, and subtracts them from both. Empty if either has none. */
function takePair(actual: Group, expected: Group): NearMiss[] {
  const count = Math.min(actual.count, expected.count);
  actual.count -= count;
  expected.count -= count;
  return count > 0 ? [{ actual: actual.value, expected: expected.value, count }] : [];
}

function isLeft(group: Group): boolean {
  return group.count > 0;
}
