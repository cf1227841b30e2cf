// The only way for a check to compare values. It refuses options that cannot apply. If the answer is "no match" and a
// predicate threw, it throws that error. Both are done here so that no check can forget them.

import { UsageError, unanswerable } from '../errors';
import { fittingRights, pairedInOrder, pairsEveryLeft, rightsOfEach } from '../pairing/strategy';
import { printPath } from '../paths/print-path';
import { shorten } from '../text';
import { withHoles } from '../values/content';
import type { Comparison, Lists } from './comparison';
import { rejectFixedIndexes, rejectIndexAt } from './fixed-index';
import { ItemSides } from './item-sides';
import { suspectPatterns } from './misspelt-pattern';
import { rethrowPredicateError } from './predicate-errors';
import { type Rules, withOrdered } from './rules';
import type { Runner } from './runner';
import { startComparison } from './start-comparison';

/** An answer, and what a report needs to explain it. */
export interface Compared {
  readonly isMatch: boolean;
  readonly lists: Lists;
  readonly comparison: Comparison;
}

export type Search = (
  actual: readonly unknown[],
  expected: readonly unknown[],
  rules: Rules,
  runner: Runner,
) => Compared;

/** Whether two values are equal. */
export function compareValues(actual: unknown, expected: unknown, given: Rules, runner: Runner): Compared {
  rejectFixedIndexes([actual, expected], given);
  return confirmingOrder([actual, expected], given, (rules) => {
    const lists = { actual: [actual], expected: [expected], scope: rules.root };
    return decide(new ItemSides(lists, startComparison(rules, runner)), (sides) => sides.fits(0, 0));
  });
}

/** For a caller that pairs values by rules of its own, as the cause checks do. */
export interface PairTester {
  readonly comparison: Comparison;
  fits(actual: unknown, expected: unknown): boolean;
  /** To be called if "no match" is the answer. Throws the error of a predicate in `expected` that throws on a candidate. */
  rethrowPredicateError(candidates: () => readonly unknown[], expected: unknown): void;
}

export function pairTester(rules: Rules, runner: Runner): PairTester {
  const comparison = startComparison(rules, runner);
  return {
    comparison,
    fits: (actual, expected) => comparison.equal(actual, expected, rules.root),
    rethrowPredicateError(candidates, expected) {
      if (!comparison.matchers.finds(expected)) return;
      rethrowPredicateError({ actual: candidates(), expected: [expected], scope: rules.root }, comparison);
    },
  };
}

const searchForEvery = listSearch((sides) =>
  sides.comparison.rules.root.ordered ? pairedInOrder(sides) === sides.lefts : pairsEveryLeft(sides),
);

/** Whether each expected item has a counterpart of its own, and in the same order if the root is `ordered`. */
export const findEvery: Search = (actual, expected, given, runner) =>
  confirmingOrder([actual, expected], given, (rules) => searchForEvery(actual, expected, rules, runner));

/** Whether any expected item has a counterpart. */
export const findAny: Search = listSearch((sides) => !fittingRights(sides).next().done);

/** The indexes of the received items that fit any expected one. */
export function counterpartsIn({ lists, comparison }: Omit<Compared, 'isMatch'>): number[] {
  return [...new Set(fittingRights(new ItemSides(lists, comparison)))];
}

/** For each expected item in turn, the indexes of the received items that fit it. */
export function counterpartsOfEach({ lists, comparison }: Omit<Compared, 'isMatch'>): Generator<number[]> {
  return rightsOfEach(new ItemSides(lists, comparison));
}

function listSearch(ask: (sides: ItemSides) => boolean): Search {
  return (actual, expected, rules, runner) => {
    // An item may be anywhere in the list, even in one that keeps its order.
    rejectIndexAt(rules.root);
    if (rules.root.item().ignored) {
      throw new UsageError(
        'A pattern in "ignore" matches every item, so none would be compared. Name the properties to skip.',
      );
    }
    rejectFixedIndexes([actual, expected], rules);
    const items = rules.strict ? { actual: withHoles(actual), expected: withHoles(expected) } : { actual, expected };
    return decide(new ItemSides({ ...items, scope: rules.root.item() }, startComparison(rules, runner)), ask);
  };
}

function decide(sides: ItemSides, ask: (sides: ItemSides) => boolean): Compared {
  const { lists, comparison } = sides;
  const isMatch = ask(sides);
  if (!isMatch) rethrowPredicateError(lists, comparison);
  return { isMatch, lists, comparison };
}

/** Refuses a match that rests on a misspelt pattern in `ordered`: one that would not hold with the right spelling. */
function confirmingOrder(values: readonly unknown[], rules: Rules, compare: (rules: Rules) => Compared): Compared {
  const compared = compare(rules);
  if (!compared.isMatch || rules.paths.length === 0) return compared;
  for (const { pattern, meant } of suspectPatterns(values, rules)) {
    if (compare(withOrdered(rules, meant)).isMatch) continue;
    const right = meant.find((one) => !compare(withOrdered(rules, [one])).isMatch) ?? meant[0]!;
    const [given, advised] = [pattern, right].map((steps) => `'${shorten(printPath(steps), 200)}'`);
    throw unanswerable(
      `The pattern ${given} in "ordered" names no array, so it pins nothing. Did you mean ${advised}? ` +
        'The order of that array differs. If its order does not count, remove the pattern.',
    );
  }
  return compared;
}
