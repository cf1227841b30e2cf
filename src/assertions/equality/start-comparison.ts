import { type Detail, Fingerprinter } from '../values/fingerprint';
import { MatcherSearch } from '../values/matcher-search';
import type { Comparison } from './comparison';
import { equal, equalInside } from './equal';
import { DEFAULT_RULES, type Rules } from './rules';
import type { Runner } from './runner';
import { Visits } from './visits';

export function startComparison(rules: Rules, runner: Runner): Comparison {
  const fingerprinters = new Map<Detail, Fingerprinter>();
  const { loose = false } = rules;
  let plain: Comparison | undefined;
  const comparison: Comparison = {
    rules,
    runner,
    visits: new Visits((actual, expected, scope) => equalInside(actual, expected, scope, comparison)),
    matchers: new MatcherSearch(),
    misses: 0,
    equal: (actual, expected, scope) => equal(actual, expected, scope, comparison),
    plain: () =>
      (plain ??=
        rules === DEFAULT_RULES
          ? comparison
          : startComparison(loose ? { ...DEFAULT_RULES, loose } : DEFAULT_RULES, runner)),
    fingerprinter: (detail) =>
      fingerprinters.get(detail) ??
      fingerprinters.set(detail, new Fingerprinter(loose ? { ...detail, loose } : detail)).get(detail)!,
  };
  return comparison;
}
