import * as checks from '../checks';
import type { Check } from '../checks/check';
import { type MatcherResult, matcherForm } from './forms';
import type { OrderlessAsymmetricMatchers, OrderlessMatchers } from './matcher-types';

type Signatures = OrderlessMatchers<void> & OrderlessAsymmetricMatchers;
type Matchers = {
  [Name in keyof Signatures]: (received: unknown, ...args: Parameters<Signatures[Name]>) => MatcherResult;
};

const CHECK_OF: Readonly<Record<keyof Signatures, Check>> = {
  toEqualUnordered: checks.unorderedEqual,
  toContainAll: checks.containsAll,
  toContainNone: checks.containsNone,
  toContainCause: checks.containsCause,
  toContainCauses: checks.containsCauses,
  toHaveExactCauses: checks.hasExactCauses,
  toMatchFieldPath: checks.fieldPathMatch,
  toHaveCounts: checks.hasCounts,
  toBeSortedBy: checks.isSortedBy,
  toHaveMaxBy: checks.hasMaxBy,
  toHaveMinBy: checks.hasMinBy,
  unorderedEqual: checks.unorderedEqual,
  containsCause: checks.containsCause,
  fieldPathMatch: checks.fieldPathMatch,
};

/**
 * Every matcher, for any `expect.extend`. Importing this registers nothing.
 *
 * @example
 * import { expect as base } from '@playwright/test';
 * export const expect = base.extend(matchers);
 */
export const matchers = Object.fromEntries(
  Object.entries(CHECK_OF).map(([name, check]) => [name, matcherForm(check, name)]),
) as Record<keyof Signatures, ReturnType<typeof matcherForm>> as Matchers;

export type { OrderlessAsymmetricMatchers, OrderlessMatchers };
