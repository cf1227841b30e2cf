// The only way for a check to compare values. It refuses options that cannot apply. If the answer is "no match" and a
// predicate threw, it throws that error. Both are done here so that no check can forget them.

import { UsageError } from '../../shared/errors';
import { withHoles } from '../values/content';
import type { Comparison, Lists, Search } from './comparison';
import { startComparison } from './equal';
import { rejectFixedIndexes, rejectIndexAt } from './fixed-index';
import { rejectIdlePatterns } from './idle-patterns';
import { fittingRights, pairedInOrder, pairsEvery } from './pair-items';
import { rethrowPredicateError } from './predicate-errors';
import type { Rules } from './rules';
import type { Runner } from './runner';
import { sieve } from './sieve';

export { counterpartsOfEach } from './pair-items';
export type { Lists, Search };

/** An answer, and what a report needs to explain it. */
export interface Compared extends Search {
  readonly isMatch: boolean;
  /** The items that `sieve` left, if the search used it. */
  readonly sieved?: Lists;
}

export type Find = (...args: Parameters<typeof startSearch>) => Compared;

/** Whether two values are equal. */
export function compareValues(actual: unknown, expected: unknown, rules: Rules, runner: Runner): Compared {
  rejectFixedIndexes([actual, expected], rules);
  rejectIdlePatterns([actual, expected], rules);
  const lists = { actual: [actual], expected: [expected], scope: rules.root };
  const comparison = startComparison(rules, runner);
  const isMatch = comparison.equal(actual, expected, rules.root);
  if (!isMatch) rethrowPredicateError(lists, comparison);
  return { isMatch, lists, comparison };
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

/** Throws if the options cannot apply to these lists. It compares nothing yet. */
export function startSearch(
  actual: readonly unknown[],
  expected: readonly unknown[],
  rules: Rules,
  runner: Runner,
): Search {
  // An item may be anywhere in the list, even in one that keeps its order.
  rejectIndexAt(rules.root);
  if (rules.root.item().ignored) {
    throw new UsageError(
      'A pattern in "ignore" matches every item, so none would be compared. Name the properties to skip.',
    );
  }
  rejectFixedIndexes([actual, expected], rules);
  rejectIdlePatterns([actual, expected], rules);
  const items = rules.strict ? { actual: withHoles(actual), expected: withHoles(expected) } : { actual, expected };
  return { lists: { ...items, scope: rules.root.item() }, comparison: startComparison(rules, runner) };
}

/** Whether each expected item has a counterpart of its own, and in the same order if the root is `ordered`. */
export const findEvery: Find = (...args) => {
  const { lists, comparison } = startSearch(...args);
  const isMatch = hasEveryCounterpart({ lists, comparison });
  if (!isMatch) rethrowPredicateError(lists, comparison);
  return { isMatch, lists, comparison };
};

/** Whether any expected item has a counterpart. */
export const findAny: Find = (...args) => findAnyIn(startSearch(...args));

export function findAnyIn({ lists, comparison }: Search): Compared {
  const sieved = sieve(lists, comparison.runner);
  const isMatch = sieved.expected.length > 0 && !fittingRights(sieved, comparison).next().done;
  if (!isMatch) rethrowPredicateError({ ...lists, expected: sieved.expected }, comparison);
  return { isMatch, lists, comparison, sieved };
}

/** The search without the items that can have no counterpart, even under `partial` or in a loose look. */
export function narrowed({ lists, comparison, sieved }: Compared): Search {
  return { lists: sieved ?? sieve(lists, comparison.runner), comparison };
}

/** The search for other items, under rules that differ in `partial` or `loose`. */
export function searchAgain({ lists, comparison }: Search, expected: readonly unknown[], rules: Rules): Search {
  return { lists: { ...lists, expected }, comparison: startComparison(rules, comparison.runner) };
}

/** The answer of `findEvery`, where a predicate that throws only fails to match. */
export function hasEveryCounterpart({ lists, comparison }: Search): boolean {
  if (!comparison.rules.root.ordered) return pairsEvery(lists, comparison);
  return pairedInOrder(lists, comparison) === lists.expected.length;
}

/** The indexes of the received items that fit any expected one. */
export function counterpartsIn({ lists, comparison }: Search): number[] {
  return [...new Set(fittingRights(lists, comparison))];
}
