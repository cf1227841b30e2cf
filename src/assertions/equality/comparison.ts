import type { Detail, Fingerprinter } from '../values/fingerprint';
import type { MatcherSearch } from '../values/matcher-search';
import type { Scope } from '../values/scope';
import type { Rules } from './rules';
import type { Runner } from './runner';
import type { Visits } from './visits';

/** One check's rules, and its caches. Pairing and matchers call back into equality through this. */
export interface Comparison {
  readonly rules: Rules;
  readonly runner: Runner;
  readonly visits: Visits;
  readonly matchers: MatcherSearch;
  /** How many pairs no index ruled out, and then did not fit. */
  misses: number;
  equal(actual: unknown, expected: unknown, scope: Scope): boolean;
  /** The comparison with no options, which is the one that holds inside a runner's matcher. */
  plain(): Comparison;
  /** There is one for each `Detail`, so that nested lists share the hashes that it has worked out. */
  fingerprinter(detail: Detail): Fingerprinter;
}

/** Two lists, and the scope of their items. */
export interface Lists {
  readonly actual: readonly unknown[];
  readonly expected: readonly unknown[];
  readonly scope: Scope;
}

/** Two lists, and the rules to compare their items by. */
export interface Search {
  readonly lists: Lists;
  readonly comparison: Comparison;
}

/** Whether `expected` stands for one value, with no matcher, tester or `partial` to widen it. */
export function isLiteral(expected: unknown, { rules, runner, matchers }: Comparison): boolean {
  return !rules.partial && !rules.loose && runner.testers.length === 0 && !matchers.finds(expected);
}
