import { pairInOrder, pairItems, pairsEvery } from '../compare/pair-items';
import { rethrowPredicateError } from '../compare/predicate-errors';
import { Differences } from '../report/differences';
import { writeReceived } from '../report/item-list';
import { count } from '../text';
import type { Check } from './check';
import { readItemSearch } from './item-search';

export const containsAll: Check = {
  name: 'containsAll',
  parameters: ['items', 'options'],
  run(runner, received, items, options) {
    const [lists, comparison] = readItemSearch(runner, received, items, options);
    const { actual, expected, scope } = lists;
    const inOrder = comparison.rules.root.ordered ? pairInOrder(actual, expected, scope, comparison) : undefined;
    const pass = inOrder ? inOrder.length === expected.length : pairsEvery(actual, expected, scope, comparison);
    if (!pass) rethrowPredicateError(actual, expected, scope, comparison);
    return {
      pass,
      explain(page) {
        const differences = new Differences(page, comparison);
        const { printer } = differences;
        if (pass) {
          const sorted = printer.order.sort(actual, scope);
          const matched = Array.from(pairItems(sorted, expected, scope, comparison).rightOf, (right) => sorted[right]);
          page.line(`${count(expected.length)} of ${count(expected.length, 'expected item')} matched.`);
          writeReceived(page, printer, 'Matched', matched, scope);
        } else if (inOrder && pairsEvery(actual, expected, scope, comparison)) {
          const [late, before] = [inOrder.length, inOrder.length - 1].map((left) =>
            printer.print(expected[left], scope),
          );
          page.line(
            `Every item is there, but order counts here: no ${page.style.expected(late!)} comes after ${before}.`,
          );
        } else {
          differences.writeList(lists, '', true);
        }
      },
    };
  },
};
