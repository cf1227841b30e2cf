// What `containsAll` and `containsNone` share.

import type { UsageError } from '../../../shared/errors';
import type { Compared, Find } from '../../equality/compare';
import { readRules, rulesFor } from '../../equality/rules';
import type { Runner } from '../../equality/runner';
import type { NotInferred } from '../../not-inferred';
import { receivedList } from '../../received';
import { nonEmptyList } from './expected';
import type { ItemArguments } from './expected-types';

export type ItemSearch<Result> = <E = unknown, T extends Iterable<unknown> = Iterable<unknown>>(
  received: T,
  ...args: ItemArguments<E, NotInferred<T>>
) => Result;

export function searchItems(
  find: Find,
  runner: Runner,
  received: unknown,
  items: unknown,
  options: unknown,
  refuseNonList?: (message: string) => UsageError,
): Compared {
  const rules = rulesFor(items, readRules(options));
  const expected = nonEmptyList(items, 'items', 'To expect an empty list, compare with [].');
  return find(receivedList(received, refuseNonList), expected, rulesFor(received, rules), runner);
}
