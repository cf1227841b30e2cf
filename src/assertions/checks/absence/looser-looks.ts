// Repeats a search more loosely, to refuse items that are absent only as they are written.

import { unanswerable } from '../../../shared/errors';
import { isObject } from '../../../shared/kinds';
import {
  counterpartsIn,
  counterpartsOfEach,
  hasEveryCounterpart,
  type Lists,
  type Search,
  searchAgain,
} from '../../equality/compare';
import { Printer } from '../../report/printer';
import type { Part } from '../../values/content';
import { contentOf, partsIn } from '../../values/content-of';
import { ID_KEYS, idOf, kindOf, likenessOf, textOf } from '../../values/likeness';
import { containedFields, isMatcher } from '../../values/matcher';
import { keysOf } from '../../values/properties';
import { satisfying } from '../../values/satisfying';
import { ANY_ORDER, type Scope } from '../../values/scope';
import { walk } from '../../values/walk';

/** How many of the unwanted items must be found for the check to fail. */
export type Quantity = 'any' | 'every';

/** Throws if no item has an unwanted value's type, but one has the same text, has it as its id, or is its id. */
export function rejectOtherKind({ actual, expected, scope }: Lists): void {
  const absentKinds = new Set<string>();
  for (const item of expected) absentKinds.add(kindOf(item));
  for (let at = 0; at < actual.length && absentKinds.size > 0; at++) absentKinds.delete(kindOf(actual[at]));
  const strangers =
    absentKinds.size === 0 ? [] : expected.filter((one) => !isMatcher(one) && absentKinds.has(kindOf(one)));
  if (strangers.length === 0) return;

  const [texts, ids] = [new Set(actual.flatMap(ownTexts)), new Set(actual.flatMap(idTexts))];
  const isThere = (item: unknown): boolean =>
    ownTexts(item).some((text) => texts.has(text) || ids.has(text)) || idTexts(item).some((id) => texts.has(id));
  const printer = new Printer();
  const [unwanted] = printer.order.sort(strangers.filter(isThere), scope);
  if (unwanted === undefined) return;
  for (const list of [actual, expected]) printer.secrets.learnFrom(list);
  throw unanswerable(
    `No item in the list is of the same kind as ${printer.print(unwanted, scope, 80)}, but one has the same text or id. ` +
      'Write it as the list holds it, or a row as { id: … } with { partial: true }. If it is no match, pass { partial: false }.',
  );
}

function idTexts(value: unknown): string[] {
  return ID_KEYS.flatMap((key) => textsOf(idOf(value, key)));
}

/** A row has no text of its own: it is matched by its id, and its `toJSON` and `toString` may be costly. */
function ownTexts(value: unknown): string[] {
  return kindOf(value) === 'row' ? [] : textsOf(value);
}

/** `0` and `''` have none here, since they would match by chance. */
function textsOf(value: unknown): string[] {
  return value ? [textOf(value), textOf(value, ['toString'])].filter((text): text is string => Boolean(text)) : [];
}

/** Throws if the check would have failed with `partial: true`. */
export function rejectParts(search: Search, quantity: Quantity): void {
  const found = lookAgain(search, quantity, false);
  if (found === undefined) return;
  throw unanswerable(
    `${found[0]} is a part of ${found[1]} in the list, but whole items are compared. ` +
      'To look for parts, pass { partial: true }. If whole items are meant, pass { partial: false }.',
  );
}

/** Throws if the check would have failed with each value taken by its likeness, and no key needed for `undefined`. */
export function rejectLookAlikes({ lists, comparison }: Search, quantity: Quantity, wayOut = ''): void {
  // An item that equals only itself, and is there, is meant as that very one.
  const isSealed = (item: unknown): boolean => isObject(likenessOf(item));
  const present = new Set(lists.expected.some(isSealed) ? lists.actual.filter(isSealed) : []);
  const expected = lists.expected.map((item) => (present.has(item) ? satisfying((one) => one === item) : item));
  const found = lookAgain({ lists: { ...lists, expected }, comparison }, quantity, true);
  if (found === undefined) return;
  throw unanswerable(
    `${found[0]} is not in the list as it is written, but ${found[1]} is. A value differs only in its type, ` +
      'or a key is missing where undefined is expected: write the item as the list holds it. ' +
      `For an instance that equals only itself, look for satisfying((item) => …).${wayOut}`,
  );
}

/** `rejectOtherKind` has judged the items that are themselves a text. */
function hasLookAlikes(item: unknown): boolean {
  return isMatcher(item) ? containedFields(item) !== undefined : isObject(item) && typeof likenessOf(item) !== 'string';
}

/** Prints the first unwanted item, in content order, that only a search for parts finds, and the item that it fits. */
function lookAgain({ lists, comparison }: Search, quantity: Quantity, loose: boolean): [string, string] | undefined {
  const { actual, scope } = lists;
  const { rules } = comparison;
  const open = lists.expected.filter((item) => (loose ? hasLookAlikes(item) : isObject(item) && !isMatcher(item)));
  if (open.length === 0) return undefined;
  const search = (expected: readonly unknown[], partial: boolean): Search =>
    searchAgain({ lists, comparison }, expected, { ...rules, loose, partial });
  const isFound = (one: Search): boolean =>
    quantity === 'any' ? counterpartsIn(one).length > 0 : hasEveryCounterpart(one);
  if (!isFound(search(quantity === 'any' ? open : lists.expected, true))) return undefined;

  // An item that holds `{}` must be meant whole.
  const whole = new Set(rules.partial ? [] : open.filter((item) => holdsEmptyRecord(item, scope)));
  if (quantity === 'every' && !isFound(search([...whole], false))) return undefined;
  const printer = new Printer({ ...rules, partial: true });
  const sorted = (items: readonly unknown[]): unknown[] => printer.order.sort(items, scope);
  for (const isWhole of [false, true]) {
    const expected = sorted(open.filter((item) => whole.has(item) === isWhole));
    const counterparts = counterpartsOfEach(search(expected, !isWhole));
    for (const unwanted of expected) {
      const items = (counterparts.next().value as number[]).map((at) => actual[at]);
      const near = sorted(items.filter((item) => !comparison.equal(item, unwanted, scope)));
      if (near.length === 0) continue;
      printer.secrets.learnFrom([near[0], unwanted]);
      return [printer.print(unwanted, scope, 80), printer.print(near[0], scope, 80)];
    }
  }
  return undefined;
}

/** Whether the value is `{}`, or an instance with as little in it. As a part, it fits any object. */
export function isEmptyRecord(value: unknown): boolean {
  if (!isObject(value) || isMatcher(value)) return false;
  return keysOf(value).length === 0 && contentOf(value, ANY_ORDER).tag === 'Object';
}

function holdsEmptyRecord(item: unknown, scope: Scope): boolean {
  let holds = false;
  walk<Part>([{ value: item, scope }], (part) => {
    holds = isEmptyRecord(part.value);
    if (holds) return 'stop';
    return isObject(part.value) && !isMatcher(part.value) ? partsIn(part) : [];
  });
  return holds;
}
