// What `containsAll` and `containsNone` share.
import type { Compared, Search } from '../equality/compare';
import { readRules, rulesFor } from '../equality/rules';
import type { Runner } from '../equality/runner';
import { unanswerable } from '../errors';
import { isList, isRegExp, isThenable } from '../kinds';
import { ownCopy } from '../paths/parse-pattern';
import { Printer } from '../report/printer';
import { yieldsPairs } from '../values/content-of';
import { isMatcher } from '../values/matcher';
import { filledList, receivedList } from './arguments';
import type { ItemArguments } from './expected';
import type { NotInferred } from './received';

export type ItemSearch<Result> = <E = unknown, T extends Iterable<unknown> = Iterable<unknown>>(
  received: T,
  ...args: ItemArguments<E, NotInferred<T>>
) => Result;

export function searchItems(
  search: Search,
  runner: Runner,
  received: unknown,
  items: unknown,
  options: unknown,
): Compared {
  const rules = rulesFor(items, readRules(options));
  const expected = filledList(items, 'items', 'To expect an empty list, compare with [].');
  return search(receivedList(received), expected, rulesFor(received, rules), runner);
}

/** To be called when it is the absence of items that passes. Refuses those that could not have been found. */
export function rejectFutileSearch(received: unknown, { lists: { actual, expected } }: Compared): void {
  if (actual.length === 0) return;
  if (actual.every(isThenable) && !expected.some((item) => isThenable(item) || isMatcher(item))) {
    throw unanswerable('The received list holds promises, which no other value equals. Pass await Promise.all(list).');
  }
  const holds = (test: (item: unknown) => boolean): boolean => actual.some(test);
  const print = (item: unknown): string => new Printer().print(item, undefined, 60);
  if (
    expected.some((item) => typeof item === 'function' && !isMatcher(item)) &&
    !holds((item) => typeof item === 'function')
  ) {
    throw unanswerable(
      'An item to look for is a function, and the list holds none. ' +
        'For a predicate write satisfying(predicate), and for a class expect.any(Class).',
    );
  }
  const regExps = expected.some(isRegExp) && !holds(isRegExp) ? expected.filter(isRegExp).map(ownCopy) : [];
  const fitting = regExps.find((regExp) => holds((item) => typeof item === 'string' && item.search(regExp) !== -1));
  if (fitting) {
    throw unanswerable(
      `${print(fitting)} matches a string in the list, but as an item it equals only another RegExp. ` +
        `Write expect.stringMatching(${print(fitting)}), or use satisfying(…) in a script.`,
    );
  }
  const halves = new Set(yieldsPairs(received) && actual.every(isList) ? actual.flat() : []);
  const half = expected.findIndex((item) => !isList(item) && halves.has(item));
  if (half !== -1) {
    throw unanswerable(
      `The items of the received collection are [key, value] pairs, so ${print(expected[half])} is not one of them. ` +
        'Pass its keys() or its values().',
    );
  }
}
