// A check that passes by not finding something would also pass if the search could never succeed. These functions throw
// in that case.

import { unanswerable } from '../../../shared/errors';
import { isList, isThenable } from '../../../shared/kinds';
import { type Compared, type Lists, narrowed } from '../../equality/compare';
import { yieldsPairs } from '../../values/content-of';
import { isMatcher } from '../../values/matcher';
import { rejectBarePatterns, rejectFutileFields } from './fields';
import { type Quantity, rejectLookAlikes, rejectOtherKind, rejectParts } from './looser-looks';

/** The refusals that apply to every search, whatever its options. */
function rejectFutileSearch(received: unknown, { actual, expected, scope }: Lists): void {
  if (actual.length === 0) return;
  if (actual.every(isThenable) && !expected.some((item) => isThenable(item) || isMatcher(item))) {
    throw unanswerable('The received list holds promises, which no other value equals. Pass await Promise.all(list).');
  }
  rejectBarePatterns({ wanted: expected, received: () => actual, path: [], scope });
  const halves = new Set(yieldsPairs(received) && actual.every(isList) ? actual.flat() : []);
  if (halves.size > 0 && expected.some((item) => !isList(item) && halves.has(item))) {
    throw unanswerable('The items of the received collection are [key, value] pairs. Pass its keys() or its values().');
  }
}

/** For `containsNone` and a negated `containsAll`. `partial` is the option as it was given. */
export function rejectFutileAbsence(
  received: unknown,
  found: Compared,
  quantity: Quantity,
  partial: boolean | undefined,
): void {
  const { lists, comparison } = found;
  rejectFutileSearch(received, lists);
  if (partial === false || lists.actual.length === 0) return;
  rejectOtherKind(lists);
  rejectFutileFields(lists, comparison.rules.partial);
  const search = narrowed(found);
  if (search.lists.expected.length < (quantity === 'any' ? 1 : lists.expected.length)) return;
  if (!partial) rejectParts(search, quantity);
  rejectLookAlikes(search, quantity, ' If it is no match, pass { partial: false }.');
}

/**
 * For the checks that always compare partially. A field that cannot match fails them, so it is refused only under
 * `.not`. `items` is the whole list, where only some of it was searched.
 */
export function rejectFutileParts(
  received: unknown,
  found: Compared,
  quantity: Quantity,
  items = found.lists.actual,
): void {
  const lists = { ...found.lists, actual: items };
  rejectFutileSearch(received, lists);
  if (!found.comparison.runner.isNot) return;
  rejectFutileFields(lists, true);
  rejectLookAlikes(found, quantity);
}
