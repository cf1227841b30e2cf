// Searches the unwanted items for what no item could match: a bare function or RegExp, or a misspelt key.

import { unanswerable } from '../../../shared/errors';
import { addToGroup } from '../../../shared/groups';
import { bytesOf, isList, isObject, isPlain, isRegExp, type Properties } from '../../../shared/kinds';
import { compareText, isTypo, quote, shorten } from '../../../shared/text';
import type { Lists } from '../../equality/compare';
import { ANY_ONE, ownCopy, type Step } from '../../paths/parse-pattern';
import { showPath } from '../../report/paths';
import { Printer } from '../../report/printer';
import { membersOf } from '../../values/class-members';
import { isMatcher } from '../../values/matcher';
import { readProperty } from '../../values/properties';
import type { Scope } from '../../values/scope';

/** The values at one path in the items of each side. */
interface ValuesAtPath {
  readonly wanted: readonly unknown[];
  /** Read only if `wanted` has something to hold against them, as most lists are long and most items ordinary. */
  received(): Iterable<unknown>;
  readonly path: readonly Step[];
  readonly scope: Scope;
}

const MAX_LEVELS = 32;
/** Past this many at one path, unknown keys are data, such as ids, and nobody typed them. */
const MAX_TYPED_KEYS = 100;

export function rejectFutileFields({ actual, expected, scope: root }: Lists, isPartial: boolean): void {
  const seen = new Set<unknown>();
  const queue: ValuesAtPath[] = [{ wanted: expected, received: () => actual, path: [], scope: root }];
  for (const values of queue) {
    const { wanted, received, path, scope } = values;
    if (scope.ignored || path.length > MAX_LEVELS) continue;
    if (path.length > 0) rejectBarePatterns(values);
    const [rows, items]: [Properties[], unknown[]] = [[], []];
    const fields = new Map<string, unknown[]>();
    for (const value of wanted) {
      if (!(isPlain(value) || isList(value)) || isMatcher(value)) continue;
      // Below the items themselves, an object is searched once, which ends a cycle.
      if (path.length > 0 && seen.size === seen.add(value).size) continue;
      if (isList(value)) for (const item of value) items.push(item);
      else rows.push(addFields(value as Properties, fields));
    }
    if (items.length > 0) {
      queue.push({ wanted: items, received: () => itemsOf(received()), path: [...path, ANY_ONE], scope: scope.item() });
    }
    const unknown = keysThatNoneHas(
      received(),
      [...fields.keys()].filter((key) => !scope.property(key).ignored),
    );
    if (unknown.size > 0) rejectTypos(unknown, rows, [...received()].filter(isObject), isPartial);
    for (const key of [...fields.keys()].filter((one) => !unknown.has(one)).sort(compareText)) {
      const inner = (): Iterable<unknown> => valuesOf(received(), key, isPartial);
      queue.push({ wanted: fields.get(key)!, received: inner, path: [...path, key], scope: scope.property(key) });
    }
  }
}

/** Notes each key of the row, and those of its values that are no primitives. */
function addFields(row: Properties, fields: Map<string, unknown[]>): Properties {
  for (const key of Object.keys(row)) {
    const value = readProperty(row, key);
    if (isObject(value) || typeof value === 'function') addToGroup(fields, key, value);
    else if (value !== undefined && !fields.has(key)) fields.set(key, []);
  }
  return row;
}

/** Rows that link back to their parent all hold its list of rows, so each list is read once. */
function* itemsOf(lists: Iterable<unknown>): Generator<unknown> {
  const seen = new Set<unknown>();
  for (const list of lists) if (isList(list) && seen.size < seen.add(list).size) yield* list;
}

/**
 * `undefined` does not show whether the field holds functions or data, so it is skipped. Without `partial`, so is
 * `null`, which often stands for a callback that was left out.
 */
function* valuesOf(owners: Iterable<unknown>, key: string, isPartial: boolean): Generator<unknown> {
  for (const owner of owners) {
    const value = isObject(owner) ? readProperty(owner, key) : undefined;
    if (value !== undefined && (isPartial || value !== null)) yield value;
  }
}

function keysThatNoneHas(owners: Iterable<unknown>, keys: readonly string[]): Set<string> {
  const unknown = new Set(keys);
  for (const owner of keys.length > 0 ? owners : []) {
    if (!isObject(owner)) continue;
    for (const key of isPlain(owner) ? Object.keys(owner) : unknown) if (key in owner) unknown.delete(key);
    if (unknown.size === 0) break;
  }
  return unknown;
}

/** An object's properties as `partial` sees them, which includes its class's getters. */
function namesOf(value: Properties): string[] {
  return isList(value) || bytesOf(value) ? ['length'] : [...Object.keys(value), ...membersOf(value).getters.keys()];
}

/** Throws if an unknown key is a typo for a known one. A whole item may have other keys, so its value must match too. */
function rejectTypos(unknown: Set<string>, rows: Properties[], owners: Properties[], isPartial: boolean): void {
  const names = [...new Set(owners.flatMap(namesOf))].sort(compareText);
  for (const key of [...unknown].sort(compareText).slice(0, MAX_TYPED_KEYS)) {
    for (const meant of names.filter((name) => isTypo(key, name))) {
      const held = new Set(valuesOf(owners, meant, true));
      if (!isPartial && ![...valuesOf(rows, key, true)].some((value) => held.has(value))) continue;
      throw unanswerable(
        `No item in the list has the key ${quote(shorten(key, 60))}, so nothing could be found. ` +
          `Did you mean ${quote(shorten(meant, 60))}? If not, look for satisfying((item) => …).`,
      );
    }
  }
}

/** Refuses a function or a RegExp that was meant as a matcher. */
export function rejectBarePatterns({ wanted, received, path }: ValuesAtPath): void {
  const isFunction = (value: unknown): boolean => typeof value === 'function';
  const bare = wanted.filter((value) =>
    isObject(value) ? !isPlain(value) && isRegExp(value) : isFunction(value) && !isMatcher(value),
  );
  const held = bare.length > 0 ? [...received()] : [];
  if (held.length === 0) return;
  const subject = path.length === 0 ? 'An item to look for' : `In an item to look for, ${showPath(path)}`;
  if (bare.some(isFunction) && !held.some(isFunction)) {
    throw unanswerable(
      `${subject} is a function, which equals only itself. For a predicate write satisfying(predicate), and for a class expect.any(Class).`,
    );
  }
  if (!bare.some(isRegExp) || held.some(isRegExp)) return;
  const texts = [...new Set(held)].filter((value) => typeof value === 'string');
  const regExps = new Map(bare.filter(isRegExp).map((regExp) => [String(regExp), regExp]));
  const fitting = [...regExps.values()].map(ownCopy).find((one) => texts.some((text) => text.search(one) !== -1));
  if (fitting === undefined) return;
  throw unanswerable(
    `${subject} is a RegExp, which equals only another RegExp. ` +
      `Write expect.stringMatching(${new Printer().print(fitting, undefined, 60)}), or use satisfying(…) in a script.`,
  );
}
