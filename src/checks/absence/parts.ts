// Repeats a search more loosely, to refuse unwanted items that are absent only because whole items are compared.
import { type Compared, counterpartsIn, findAny, findEvery } from '../../equality/compare';
import { unanswerable } from '../../errors';
import { classNameOf, isList, isObject, isPlain, isThenable, type Properties } from '../../kinds';
import { Printer } from '../../report/printer';
import { shorten, visible } from '../../text';
import { contentOf, equalsOnlyItself, partsIn } from '../../values/content-of';
import { isMatcher } from '../../values/matcher';
import { keysOf, readProperty, Unreadable } from '../../values/properties';
import { satisfying } from '../../values/satisfying';
import { ANY_ORDER, type Scope } from '../../values/scope';
import { walk } from '../../values/walk';
import { candidatesFor } from '../search/candidates';

/** How many of the unwanted items must be found for the check to fail. */
export type Quantity = 'any' | 'every';

/** Throws if the check would have failed with `partial: true`. */
export function rejectParts(found: Compared, quantity: Quantity): void {
  const { expected, scope } = found.lists;
  const cure = 'To look for parts, pass { partial: true }. If whole items are meant, pass { partial: false }.';
  // `partial` changes nothing about a primitive or a matcher.
  const objects = expected.filter((item) => isObject(item) && !isMatcher(item));
  if (objects.length === 0) return;
  if (quantity === 'every') {
    if (!findsEveryPart(expected, found)) return;
    throw unanswerable(`Each item to look for is a part of one in the list, but whole items are compared. ${cure}`);
  }
  const searches = findParts(objects, found);
  if (searches.length === 0) return;
  const printer = new Printer();
  const [item] = printer.order.sort(
    searches.flatMap((one) => counterpartsIn(one).map((at) => one.lists.actual[at])),
    scope,
  );
  const parts = searches.flatMap(({ lists, comparison }) =>
    lists.expected.filter((part) => comparison.equal(item, part, scope)),
  );
  const [whole, part] = [item, printer.order.sort(parts, scope)[0]].map((value) => printer.print(value, scope, 80));
  throw unanswerable(`${part} is a part of ${whole} in the list, but whole items are compared. ${cure}`);
}

/** Throws if the check would fail when an object that equals only itself matched any other instance of its class. */
export function rejectSealed(found: Compared, quantity: Quantity): void {
  const { actual, expected } = found.lists;
  const { loosen, names } = byClass(actual);
  const loosened = expected.map((item) => loosen(item));
  if (names.size === 0) return;
  const changed = loosened.filter((item, at) => item !== expected[at]);
  if (quantity === 'every' ? !findsEveryPart(loosened, found) : findParts(changed, found).length === 0) return;
  throw unanswerable(
    `An instance of ${visible(shorten([...names].sort().join(' or '), 80))} shows nothing to compare, so it equals only itself, ` +
      'and the list holds another. Look for what tells them apart: satisfying((item) => …). ' +
      'If that very instance is meant, pass { partial: false }.',
  );
}

/** The searches that find some of `unwanted` as parts of items. */
function findParts(unwanted: readonly unknown[], found: Compared): Compared[] {
  const { rules, runner } = found.comparison;
  const partial = { ...rules, partial: true };
  return candidatesFor({ ...found.lists, expected: unwanted }, runner).flatMap((group) => {
    const actual = group.actual.map((at) => found.lists.actual[at]);
    const expected = group.expected.map((at) => unwanted[at]);
    const first = findAny(actual, expected, partial, runner);
    if (!first.isMatch) return [];
    const meant = expected.filter((item) => !holdsEmpty(item, found.lists.scope));
    const result = meant.length === expected.length ? first : findAny(actual, meant, partial, runner);
    return result.isMatch ? [result] : [];
  });
}

function findsEveryPart(unwanted: readonly unknown[], found: Compared): boolean {
  const { actual, scope } = found.lists;
  const { rules, runner } = found.comparison;
  const groups = candidatesFor({ ...found.lists, expected: unwanted }, runner);
  if (groups.flatMap(({ expected }) => expected).length < unwanted.length) return false;
  if (!findEvery(actual, unwanted, { ...rules, partial: true }, runner).isMatch) return false;
  return findEvery(
    actual,
    unwanted.filter((item) => holdsEmpty(item, scope)),
    rules,
    runner,
  ).isMatch;
}

/** Whether the item contains `{}`. As a part that would fit any object, so the user must mean the whole item. */
function holdsEmpty(item: unknown, scope: Scope): boolean {
  return !walk([{ value: item, scope }], {
    visit(part) {
      const { value } = part;
      if (!isObject(value) || isMatcher(value)) return [];
      return keysOf(value).length === 0 && contentOf(value, ANY_ORDER).tag === 'Object' ? 'stop' : partsIn(part);
    },
  });
}

/** How many levels of an unwanted item are searched for an object that equals only itself. */
const MAX_LEVELS = 8;

/** `loosen` copies a value, replacing each such object with a matcher for its class, and adds the class to `names`. */
function byClass(actual: readonly unknown[]): { loosen(value: unknown): unknown; names: Set<string> } {
  const names = new Set<string>();
  const copies = new Map<unknown, unknown>();
  const matchers = new Map<unknown, unknown>();
  let present: Set<unknown> | undefined;

  function matcherFor(value: Properties): unknown {
    present ??= new Set(actual);
    // A promise is always looked for by identity.
    if (isThenable(value) || value instanceof Unreadable || present.has(value)) return value;
    const prototype: unknown = Object.getPrototypeOf(value);
    const isOfClass = (other: unknown): boolean => isObject(other) && Object.getPrototypeOf(other) === prototype;
    names.add(classNameOf(value));
    return matchers.get(prototype) ?? matchers.set(prototype, satisfying(isOfClass)).get(prototype);
  }

  function loosen(value: unknown, level = 0): unknown {
    if (!isObject(value) || isMatcher(value) || level > MAX_LEVELS) return value;
    if (!isList(value) && !isPlain(value)) return equalsOnlyItself(value) ? matcherFor(value) : value;
    if (copies.has(value)) return copies.get(value);
    copies.set(value, value);
    const changed = Object.keys(value).flatMap((key) => {
      const inner = readProperty(value, key);
      const loose = loosen(inner, level + 1);
      return Object.is(loose, inner) ? [] : [[key, loose] as const];
    });
    if (changed.length === 0) return value;
    const fields = Object.fromEntries(changed);
    return copies.set(value, isList(value) ? Object.assign([...value], fields) : { ...value, ...fields }).get(value);
  }

  return { loosen, names };
}
