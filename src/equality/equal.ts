// The definition of equality. Flat rows, hashes and pools only find the same answers sooner.
import { classNameOf, isObject, type Properties } from '../kinds';
import { firstDifference } from '../text';
import { type Atom, type Content, HOLE, isBytes, itemScope, withHoles } from '../values/content';
import { contentOf } from '../values/content-of';
import { isMatcher } from '../values/matcher';
import { isListed, keysOf, read } from '../values/properties';
import type { Scope } from '../values/scope';
import type { Comparison } from './comparison';
import { equalFlatRows } from './flat-rows';
import { pairsEvery } from './item-sides';
import type { Rules } from './rules';
import { matcherAccepts } from './run-matcher';
import { askTesters } from './runner';

export function equal(actual: unknown, expected: unknown, scope: Scope, comparison: Comparison): boolean {
  const { visits, runner } = comparison;
  visits.countSteps(1);
  if (scope.ignored) return true;
  if (isMatcher(expected)) return actual !== HOLE && matcherAccepts(expected, actual, comparison);
  if (runner.testers.length > 0) {
    const verdict = askTesters(actual, expected, runner);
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
    return [{ tag: 'Object', properties: actual }, wanted];
  }
  if (received.tag !== wanted.tag || !received.atom !== !wanted.atom) return undefined;
  return strict ? [markHoles(received), markHoles(wanted)] : [received, wanted];
}

function equalContents(actual: Content, expected: Content, scope: Scope, comparison: Comparison): boolean {
  if (actual.properties && expected.properties) {
    for (const key of keysToCompare(actual.properties, expected.properties, comparison.rules)) {
      if (!equalProperty(actual.properties, expected.properties, key, scope, comparison)) return false;
    }
  }
  if (expected.atom) return equalAtoms(actual.atom!, expected.atom, comparison);
  if (expected.items) return equalItems(actual.items!, expected, scope, comparison);
  // The received slot has the scope, since an expected key may be a matcher.
  const { slots } = expected;
  return !slots || actual.slots!.every((slot, at) => equal(slot.value, slots[at]!.value, slot.scope, comparison));
}

function equalAtoms({ value: actual }: Atom, { value: expected }: Atom, { visits }: Comparison): boolean {
  if (!isBytes(actual) || !isBytes(expected)) return Object.is(actual, expected);
  visits.countSteps(expected.length);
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
  if (!partial) for (const key of keysOf(actual)) if (!isListed(expected, key)) keys.push(key);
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
  const isWanted = isListed(expected, key);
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
  return isListed(actual, key) || (partial && key in actual && !(key in Object.prototype));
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
  return content.items ? { ...content, items: withHoles(content.items) } : content;
}
