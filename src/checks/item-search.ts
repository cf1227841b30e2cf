import { Comparison, type Runner } from '../compare/comparison';
import { withHoles } from '../compare/content';
import { rejectFixedIndexes, rejectIndexAt } from '../compare/fixed-index';
import { readRules } from '../compare/rules';
import type { Lists } from '../report/leftovers';
import { filledList, receivedList } from './arguments';

/** Reads the arguments that `containsAll` and `containsNone` share. */
export function readItemSearch(
  runner: Runner,
  received: unknown,
  items: unknown,
  options: unknown,
): [Lists, Comparison] {
  const rules = readRules(options);
  const expected = filledList(items, 'items', 'To expect an empty list, compare with [].');
  const actual = receivedList(received);
  // An item may be anywhere in the list, even in one that keeps its order.
  rejectIndexAt(rules.root);
  rejectFixedIndexes([actual, expected], rules);
  const marked = rules.strict ? withHoles : (list: readonly unknown[]): readonly unknown[] => list;
  return [
    { actual: marked(actual), expected: marked(expected), scope: rules.root.item() },
    new Comparison(rules, runner),
  ];
}
