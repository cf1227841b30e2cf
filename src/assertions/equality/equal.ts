// The definition of equality. Flat rows, hashes and pools only find the same answers sooner.
import { isList, isObject, isPlain, type Properties } from '../../shared/kinds';
import { firstDifference } from '../../shared/text';
import { toSegment } from '../paths/segment';
import {
  type Atom,
  type Content,
  HOLE,
  isBytes,
  itemScope,
  listOwnerOf,
  withHoles,
  withYield,
} from '../values/content';
import { contentOf } from '../values/content-of';
import { type Detail, Fingerprinter } from '../values/fingerprint';
import { listsThatDiffer } from '../values/hidden-lists';
import { kindOf, likenessOf } from '../values/likeness';
import { isMatcher } from '../values/matcher';
import { MatcherSearch } from '../values/matcher-search';
import { isEnumerable, keysOf, readProperty } from '../values/properties';
import type { Scope } from '../values/scope';
import type { Comparison } from './comparison';
import { equalFlatRows } from './flat-rows';
import { pairsEvery } from './pair-items';
import { DEFAULT_RULES, type Rules } from './rules';
import { matcherAccepts } from './run-matcher';
import { askTesters, type Runner } from './runner';
import { sameClass } from './same-class';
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

function equal(actual: unknown, expected: unknown, scope: Scope, comparison: Comparison): boolean {
  const { visits, runner } = comparison;
  visits.steps++;
  if (scope.ignored) return true;
  if (isMatcher(expected)) return actual !== HOLE && matcherAccepts(expected, actual, comparison);
  if (runner.testers.length > 0) {
    const verdict = askTesters(actual, expected, runner);
    if (verdict !== undefined) return verdict;
  }
  if (Object.is(actual, expected)) return true;
  const likeness = comparison.rules.loose ? likenessOf(expected) : undefined;
  if (likeness !== undefined) {
    if (likeness !== likenessOf(actual)) return false;
    // Two values of one kind may have the same text and really differ.
    if (typeof likeness !== 'string' || kindOf(actual) !== kindOf(expected)) return true;
  }
  if (!isObject(actual) || !isObject(expected)) return false;

  return equalFlatRows(actual, expected, scope, comparison) ?? visits.compare(actual, expected, scope);
}

/** What to compare of two objects, and the scope that holds inside them. `undefined` if they are of different kinds. */
export function comparableContents(
  actual: Properties,
  expected: Properties,
  scope: Scope,
  { rules: { strict, partial }, visits }: Comparison,
): [received: Content, wanted: Content, inside: Scope] | undefined {
  if (strict && !sameClass(actual, expected)) return undefined;
  let received = contentOf(actual, scope);
  let wanted = contentOf(expected, scope);
  if (partial && wanted.tag === 'Object' && (received.hasFields || asksForSize(expected, received))) {
    received = { tag: 'Object', properties: actual };
  }
  if (received.tag !== wanted.tag || !received.atom !== !wanted.atom) return undefined;
  if (received.yields && wanted.yields) [received, wanted] = [withYield(received), withYield(wanted)];
  // An array's other properties, such as the `index` of a RegExp's match, count if the expected array has any.
  const hasNamedProperties = isList(expected) && Object.values(expected).length > expected.length;
  if (hasNamedProperties) [received, wanted] = [withNamedProperties(received), withNamedProperties(wanted)];
  const owner = listOwnerOf(received);
  const other = listOwnerOf(wanted);
  if (hasNamedProperties || owner || other || isLoose(received) || isLoose(wanted)) visits.isTransitive = false;
  let inside = received.instance && wanted.instance ? scope.insideInstance() : scope;
  if (received.printValue || wanted.printValue) inside = inside.inOrder();
  if (owner && other) inside = inside.withOrderedKeys(listsThatDiffer(owner, other));
  return strict ? [markHoles(received), markHoles(wanted), inside] : [received, wanted, inside];
}

/** Whether an object may equal two others that differ from each other. */
function isLoose({ yields, printValue, state, isSealed }: Content): boolean {
  return Boolean(yields || printValue || state || isSealed);
}

/** Whether `expected` is like `{ length: 2 }`. With an index as a key too, it is not, since the order would then decide. */
function asksForSize(expected: Properties, { items, atom, ordered }: Content): boolean {
  const isSized = items !== undefined || isBytes(atom?.value);
  if (!isSized || !isPlain(expected) || !(isEnumerable(expected, 'length') || isEnumerable(expected, 'size')))
    return false;
  return ordered || !items || Object.keys(expected).every((key) => typeof toSegment(key) !== 'number');
}

/** The private state of two objects, if both show some. */
export function statesOf(actual: Content, expected: Content): [actual: unknown, expected: unknown] | undefined {
  if (!actual.state || !expected.state) return undefined;
  const states: [unknown, unknown] = [actual.state(), expected.state()];
  return states.includes(undefined) ? undefined : states;
}

function equalInside(a: Properties, b: Properties, outer: Scope, comparison: Comparison): boolean {
  const contents = comparableContents(a, b, outer, comparison);
  if (contents === undefined) return false;
  const [actual, expected, scope] = contents;
  if (actual.properties && expected.properties) {
    for (const key of keysToCompare(actual.properties, expected.properties, comparison.rules)) {
      if (!equalProperty(actual.properties, expected.properties, key, scope, comparison)) return false;
    }
  }
  const states = statesOf(actual, expected);
  if (states && !equal(...states, scope, comparison)) return false;
  if (expected.atom && !equalAtoms(actual.atom!, expected.atom, comparison)) return false;
  if (expected.items) return equalItems(actual.items!, expected, scope, comparison);
  // The received slot has the scope, since an expected key may be a matcher.
  const { slots } = expected;
  return !slots || actual.slots!.every((slot, at) => equal(slot.value, slots[at]!.value, slot.scope, comparison));
}

function equalAtoms({ value: actual }: Atom, { value: expected }: Atom, { visits }: Comparison): boolean {
  if (!isBytes(actual) || !isBytes(expected)) return Object.is(actual, expected);
  visits.steps += expected.length;
  return firstDifference(actual, expected) === undefined;
}

function equalItems(actual: readonly unknown[], list: Content, scope: Scope, comparison: Comparison): boolean {
  const expected = list.items!;
  if (actual.length !== expected.length) return false;
  if (!list.ordered && expected.length > 1) {
    return pairsEvery({ actual, expected, scope: itemScope(list, scope) }, comparison);
  }
  for (let i = 0; i < expected.length; i++) {
    if (!equal(actual[i], expected[i], itemScope(list, scope, i), comparison)) return false;
  }
  return true;
}

export function keysToCompare(actual: Properties, expected: Properties, { partial }: Rules): (string | symbol)[] {
  const keys = keysOf(expected);
  if (!partial) for (const key of keysOf(actual)) if (!isEnumerable(expected, key)) keys.push(key);
  return keys;
}

export function equalProperty(
  actual: Properties,
  expected: Properties,
  key: PropertyKey,
  scope: Scope,
  comparison: Comparison,
): boolean {
  const inner = scope.property(key);
  if (inner.ignored) return true;
  const isReceived = hasProperty(actual, key, comparison.rules);
  const isWanted = isEnumerable(expected, key);
  const wanted = isWanted ? readProperty(expected, key) : undefined;
  if (isReceived !== isWanted) {
    const { strict, partial, loose } = comparison.rules;
    // As for `toMatchObject`, an expected `undefined` needs its key. Otherwise a misspelt key would always match.
    if (strict || (partial && !loose && wanted === undefined)) return false;
  }
  return equal(isReceived ? readProperty(actual, key) : undefined, wanted, inner, comparison);
}

/** With `partial`, a class's getters count as properties, as they do for `toMatchObject`. */
export function hasProperty(actual: Properties, key: PropertyKey, { partial }: Rules): boolean {
  return isEnumerable(actual, key) || (partial && key in actual && !(key in Object.prototype));
}

function withNamedProperties(list: Content): Content {
  const named = Object.entries(list.items!).filter(([key]) => typeof toSegment(key) !== 'number');
  return { ...list, properties: Object.fromEntries(named) };
}

function markHoles(content: Content): Content {
  return content.items ? { ...content, items: withHoles(content.items) } : content;
}
