// Repeats a search more loosely, to refuse items that are absent only as they are written.

import { unanswerable } from '../../../shared/errors';
import { classNameOf, isObject, type Properties } from '../../../shared/kinds';
import { oneLine } from '../../../shared/text';
import {
  counterpartsIn,
  counterpartsOfEach,
  hasEveryCounterpart,
  type Search,
  searchAgain,
} from '../../equality/compare';
import type { Rules } from '../../equality/rules';
import { Printer } from '../../report/printer';
import type { Part } from '../../values/content';
import { contentOf, partsIn } from '../../values/content-of';
import { likenessOf } from '../../values/likeness';
import { containedFields, isMatcher } from '../../values/matcher';
import { keysOf } from '../../values/properties';
import { satisfying } from '../../values/satisfying';
import { ANY_ORDER, type Scope } from '../../values/scope';
import { walk } from '../../values/walk';

/** How many of the unwanted items must be found for the check to fail. */
export type Quantity = 'any' | 'every';

/** Throws if the check would have failed with `partial: true`. */
export function rejectParts(search: Search, quantity: Quantity): void {
  const found = lookAgain(search, quantity, {}, (item) => isObject(item) && !isMatcher(item));
  if (found === undefined) return;
  throw unanswerable(
    `${found.shown[1]} is a part of ${found.shown[0]} in the list, but whole items are compared. ` +
      'To look for parts, pass { partial: true }. If whole items are meant, pass { partial: false }.',
  );
}

/** Throws if the check would have failed with each value taken by its likeness, and no key needed for `undefined`. */
export function rejectLookAlikes({ lists, comparison }: Search, quantity: Quantity, wayOut = ''): void {
  // An item that equals only itself, and is there, is meant as that very one.
  const isSealed = (item: unknown): boolean => isObject(likenessOf(item));
  const present = new Set(lists.expected.some(isSealed) ? lists.actual.filter(isSealed) : []);
  const expected = lists.expected.map((item) => (present.has(item) ? satisfying((one) => one === item) : item));
  // `rejectOtherKind` has judged the items that are themselves a text.
  const isOpen = (item: unknown): boolean =>
    isMatcher(item) ? containedFields(item) !== undefined : isObject(item) && typeof likenessOf(item) !== 'string';
  const found = lookAgain({ lists: { ...lists, expected }, comparison }, quantity, { loose: true }, isOpen);
  if (found === undefined) return;
  const sealed = findIn(found.unwanted, lists.scope, isSealed);
  throw unanswerable(
    (sealed
      ? `An instance of ${oneLine(classNameOf(sealed), 80)} shows nothing to compare, so it equals only itself, ` +
        'and the list holds another. Look for what tells them apart: satisfying((item) => …).'
      : `${found.shown[1]} is not in the list as it is written, but ${found.shown[0]} is. A value differs only in ` +
        'its type, or a key is missing where undefined is expected. Write the item as the list holds it.') + wayOut,
  );
}

interface Found {
  readonly unwanted: unknown;
  /** The item in the list, then the unwanted one. */
  readonly shown: readonly string[];
}

/** The first pair, in content order, that fits only in a search for parts. Only the items that are open can gain by it. */
function lookAgain(
  { lists, comparison }: Search,
  quantity: Quantity,
  changes: Partial<Rules>,
  isOpen: (item: unknown) => boolean,
): Found | undefined {
  const { actual, scope } = lists;
  const { rules } = comparison;
  const open = lists.expected.filter(isOpen);
  if (open.length === 0) return undefined;
  const search = (expected: readonly unknown[], partial: boolean): Search =>
    searchAgain({ lists, comparison }, expected, { ...rules, ...changes, partial });
  const isFound = (one: Search): boolean =>
    quantity === 'any' ? counterpartsIn(one).length > 0 : hasEveryCounterpart(one);
  if (!isFound(search(quantity === 'any' ? open : lists.expected, true))) return undefined;

  // As a part, `{}` would fit any object, so an item that holds one must be meant whole.
  const whole = new Set(rules.partial ? [] : open.filter((item) => findIn(item, scope, isEmptyRecord)));
  if (quantity === 'every' && !isFound(search([...whole], false))) return undefined;
  const printer = new Printer({ ...rules, partial: true });
  for (const isWhole of [false, true]) {
    const expected = printer.order.sort(
      open.filter((item) => whole.has(item) === isWhole),
      scope,
    );
    const counterparts = counterpartsOfEach(search(expected, !isWhole));
    for (const unwanted of expected) {
      const items = (counterparts.next().value as number[]).map((at) => actual[at]);
      const near = printer.order.sort(
        items.filter((item) => !comparison.equal(item, unwanted, scope)),
        scope,
      );
      if (near.length === 0) continue;
      printer.secrets.learnFrom([near[0], unwanted]);
      return { unwanted, shown: [near[0], unwanted].map((value) => printer.print(value, scope, 80)) };
    }
  }
  return undefined;
}

function isEmptyRecord(value: Properties): boolean {
  return keysOf(value).length === 0 && contentOf(value, ANY_ORDER).tag === 'Object';
}

/** The first object in an item that passes `test`. */
function findIn(item: unknown, scope: Scope, test: (value: Properties) => boolean): object | undefined {
  let found: object | undefined;
  walk<Part>([{ value: item, scope }], {
    visit(part) {
      if (!isObject(part.value) || isMatcher(part.value)) return [];
      if (!test(part.value)) return partsIn(part);
      found = part.value;
      return 'stop';
    },
  });
  return found;
}
