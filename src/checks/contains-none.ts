import { findCounterparts } from '../compare/pair-items';
import { rethrowPredicateError } from '../compare/predicate-errors';
import { writeItemList, writeReceived } from '../report/item-list';
import { Printer } from '../report/printer';
import { count } from '../text';
import type { Check } from './check';
import { readItemSearch } from './item-search';

export const containsNone: Check = {
  name: 'containsNone',
  parameters: ['items', 'options'],
  run(runner, received, items, options) {
    const [{ actual, expected, scope }, comparison] = readItemSearch(runner, received, items, options);
    const found = findCounterparts(actual, expected, scope, comparison).filter((right) => right !== undefined).length;
    if (found === 0) rethrowPredicateError(actual, expected, scope, comparison);
    return {
      pass: found === 0,
      explain(page) {
        const printer = new Printer(comparison.rules);
        const verb = found === 1 ? 'was' : 'were';
        page.line(
          `${count(found)} of ${count(expected.length, 'unwanted item')} ${verb} found among ${count(actual.length)}.`,
        );
        if (found === 0) {
          const groups = printer.order.group(expected, scope);
          writeItemList(page, printer, { heading: 'Not found', groups, scope, paint: page.style.expected });
          return;
        }
        const sorted = printer.order.sort(actual, scope);
        const rights = new Set(findCounterparts(sorted, expected, scope, comparison));
        const culprits = sorted.filter((_, right) => rights.has(right));
        writeReceived(page, printer, 'Unexpected', culprits, scope);
      },
    };
  },
};
