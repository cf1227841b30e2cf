// The definition of equality. What is in ./fast only finds the same answers sooner.
import { classNameOf, isObject, type Properties } from '../kinds';
import type { Comparison } from './comparison';
import { type Content, contentOf, HOLE, itemScope, type ListContent, withHoles } from './content';
import { equalFlatRows } from './fast/flat-rows';
import { isMatcher } from './matcher';
import { pairsEvery } from './pair-items';
import { hasOwn, keysOf, read } from './properties';
import type { Rules } from './rules';
import { matcherAccepts } from './run-matcher';
import type { Scope } from './scope';

export function equal(actual: unknown, expected: unknown, scope: Scope, comparison: Comparison): boolean {
  const { visits, runner } = comparison;
  visits.steps++;
  if (scope.ignored) return true;
  if (isMatcher(expected)) return actual !== HOLE && matcherAccepts(expected, actual, comparison);
  if (runner.testers.length > 0) {
    const verdict = askTesters(actual, expected, comparison);
    if (verdict !== undefined) return verdict;
  }
  if (Object.is(actual, expected)) return true;
  if (!isObject(actual) || !isObject(expected)) return false;

  const known = equalFlatRows(actual, expected, scope, comparison) ?? visits.recall(actual, expected, scope);
  if (known !== undefined) return known;
  visits.enter(actual, expected, scope);
  const contents = comparableContents(actual, expected, scope, comparison.rules);
  return visits.leave(contents !== undefined && equalContents(contents[0], contents[1], scope, comparison));
}

export function askTesters(actual: unknown, expected: unknown, { runner }: Comparison): boolean | undefined {
  for (const tester of runner.testers) {
    const verdict = tester.call({ equals: runner.equals }, actual, expected, runner.testers);
    if (verdict !== undefined) return verdict;
  }
  return undefined;
}

/** The contents of two objects, if they are of the same kind. */
export function comparableContents(
  actual: Properties,
  expected: Properties,
  scope: Scope,
  { strict, partial }: Rules,
): [Content, Content] | undefined {
  if (strict && !sameClass(actual, expected)) return undefined;
  const received = contentOf(actual, scope);
  const wanted = contentOf(expected, scope);
  if (partial && wanted.tag === 'Object' && received.hasFields) {
    return [{ kind: 'record', tag: 'Object', properties: actual }, wanted];
  }
  if (received.tag !== wanted.tag || received.kind !== wanted.kind) return undefined;
  return strict ? [markHoles(received), markHoles(wanted)] : [received, wanted];
}

function equalContents(actual: Content, expected: Content, scope: Scope, comparison: Comparison): boolean {
  if (actual.properties && expected.properties) {
    for (const key of keysToCompare(actual.properties, expected.properties, comparison.rules)) {
      if (!equalProperty(actual.properties, expected.properties, key, scope, comparison)) return false;
    }
  }
  switch (expected.kind) {
    case 'record':
      return true;
    case 'list':
      return equalLists(actual as typeof expected, expected, scope, comparison);
    case 'entry': {
      const { entry } = actual as typeof expected;
      if (!equal(entry.key, expected.entry.key, scope.item(), comparison)) return false;
      return equal(entry.value, expected.entry.value, entry.valueScope(scope), comparison);
    }
    case 'atom':
      return Object.is((actual as typeof expected).value, expected.value);
    case 'bytes':
      comparison.visits.steps += expected.bytes.length;
      return firstDifference((actual as typeof expected).bytes, expected.bytes) === undefined;
    case 'json':
      return equal((actual as typeof expected).value, expected.value, scope, comparison);
    case 'identity':
      return false;
  }
}

function equalLists(actual: ListContent, expected: ListContent, scope: Scope, comparison: Comparison): boolean {
  const { items } = expected;
  if (actual.items.length !== items.length) return false;
  if (!expected.ordered && items.length > 1) {
    return pairsEvery(actual.items, items, itemScope(expected, scope), comparison);
  }
  for (let i = 0; i < items.length; i++) {
    if (!equal(actual.items[i], items[i], itemScope(expected, scope, i), comparison)) return false;
  }
  return true;
}

export function keysToCompare(actual: Properties, expected: Properties, { partial }: Rules): (string | symbol)[] {
  const keys = keysOf(expected);
  if (!partial) for (const key of keysOf(actual)) if (!hasOwn(expected, key)) keys.push(key);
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
  const isWanted = hasOwn(expected, key);
  if (comparison.rules.strict && isReceived !== isWanted) return false;
  return equal(
    isReceived ? read(actual, key) : undefined,
    isWanted ? read(expected, key) : undefined,
    inner,
    comparison,
  );
}

/** With `partial`, a class's getters count as properties, as they do for `toMatchObject`. */
export function hasProperty(actual: Properties, key: PropertyKey, { partial }: Rules): boolean {
  return hasOwn(actual, key) || (partial && key in actual && !(key in Object.prototype));
}

/** The first index at which two strings or byte arrays differ. */
export function firstDifference<T>(a: ArrayLike<T>, b: ArrayLike<T>): number | undefined {
  for (let i = 0; i < a.length || i < b.length; i++) if (a[i] !== b[i]) return i;
  return undefined;
}

/** Each realm has its own `Object`, `Array` and so on, which are the same class for a test's purposes. */
function sameClass(a: object, b: object): boolean {
  if (Object.getPrototypeOf(a) === Object.getPrototypeOf(b)) return true;
  return classNameOf(a) === classNameOf(b) && isBuiltInClass(a) && isBuiltInClass(b);
}

function isBuiltInClass(value: object): boolean {
  const type: unknown = Object.getPrototypeOf(value)?.constructor;
  if (typeof type !== 'function' || type.prototype !== Object.getPrototypeOf(value)) return false;
  return /\{\s*\[native code\]\s*\}$/.test(Function.prototype.toString.call(type));
}

function markHoles(content: Content): Content {
  return content.kind === 'list' ? { ...content, items: withHoles(content.items) } : content;
}
