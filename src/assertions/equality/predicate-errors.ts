import { isError, isObject, type Properties } from '../../shared/kinds';
import { compareText } from '../../shared/text';
import { MAX_DEPTH } from '../limits';
import { itemScope, partsOf, withState } from '../values/content';
import { contentOf } from '../values/content-of';
import { containedFields, isMatcher, isStockMatcher } from '../values/matcher';
import { MatcherSearch } from '../values/matcher-search';
import { keysOf, readProperty } from '../values/properties';
import { ANY_ORDER, type Scope } from '../values/scope';
import { Signatures } from '../values/signatures';
import type { Comparison, Lists } from './comparison';
import { comparableContents, hasProperty } from './equal';
import { literalPools } from './pools';
import { runMatcher } from './run-matcher';

/**
 * To be called when no pairing was found. If a predicate in `expected` throws on a value it could have been asked about,
 * throws that error. Which values the search happened to try depends on their order, so this tries them all.
 */
export function rethrowPredicateError(lists: Lists, comparison: Comparison): void {
  if (!comparison.matchers.finds(lists.expected)) return;
  const predicates = new MatcherSearch((matcher) => !isStockMatcher(matcher));
  const signatures = new Signatures();
  const asked = new Map<unknown, Set<unknown>>();

  function visitItems(values: readonly unknown[], items: readonly unknown[], inner: Scope, depth: number): void {
    const signed = items.filter((item) => predicates.finds(item)).map((item) => [signatures.of(item), item] as const);
    const suspects = [...new Map(signed).values()];
    // A single value is tried on the expectation even if their literal parts differ.
    const pools = values.length > 1 && literalPools({ actual: values, expected: suspects, scope: inner }, comparison);
    suspects.forEach((suspect, index) => {
      visit(pools ? pools[index]!.map((at) => values[at]) : values, suspect, inner, depth);
    });
  }

  function visit(values: readonly unknown[], expected: unknown, inner: Scope, depth: number): void {
    if (inner.ignored || depth > MAX_DEPTH || values.length === 0 || !predicates.finds(expected)) return;
    if (isMatcher(expected)) {
      askAll(expected, values, comparison);
      return;
    }
    const wanted = withState(contentOf(expected as Properties, inner));
    const received = notYetAsked(values, expected, depth)
      .filter(isObject)
      .flatMap((value) => comparableContents(value, expected as Properties, inner, comparison)?.[0] ?? [])
      .map(withState);
    for (const key of wanted.properties ? keysOf(wanted.properties) : []) {
      const found = received.map(({ properties = {} }) =>
        hasProperty(properties, key, comparison.rules) ? readProperty(properties, key) : undefined,
      );
      visit(found, readProperty(wanted.properties, key), inner.property(key), depth + 1);
    }
    if (wanted.items && !wanted.ordered) {
      const items = received.flatMap((content) => content.items ?? []);
      visitItems(items, wanted.items, itemScope(wanted, inner), depth + 1);
    } else if (wanted.items || wanted.slots) {
      const rows = received.map((content) => partsOf(content, inner));
      partsOf(wanted, inner).forEach((part, index) => {
        const found = rows.flatMap((row) => row[index] ?? []).map(({ value }) => value);
        visit(found, part.value, part.scope, depth + 1);
      });
    }
  }

  /** Skips values already tried on this expectation, so that cycles end. The first two levels are not worth tracking. */
  function notYetAsked(values: readonly unknown[], expected: unknown, depth: number): readonly unknown[] {
    if (depth < 2) return values;
    const before = asked.get(expected) ?? new Set();
    asked.set(expected, before);
    return values.filter((value) => !before.has(value) && before.add(value));
  }

  visitItems(lists.actual, lists.expected, lists.scope, 0);
}

/** Of several errors, the one that comes through is chosen by its text. */
function askAll(matcher: unknown, values: readonly unknown[], comparison: Comparison): void {
  const fields = containedFields(matcher) ?? {};
  for (const key of keysOf(fields)) {
    const found = values.filter(isObject).map((value) => readProperty(value, key));
    rethrowPredicateError(
      { actual: found, expected: [readProperty(fields, key)], scope: ANY_ORDER },
      comparison.plain(),
    );
  }
  let first: { readonly error: unknown; readonly text: string } | undefined;
  for (const value of values) {
    try {
      runMatcher(matcher, value, comparison);
    } catch (error) {
      const text = isError(error) ? error.message : isObject(error) ? '' : String(error);
      if (first === undefined || compareText(text, first.text) < 0) first = { error, text };
    }
  }
  if (first) throw first.error;
}
