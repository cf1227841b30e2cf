import { counterparts } from '../compare/pair-items';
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
    const pass = counterparts(actual, expected, scope, comparison).next().done === true;
    if (pass) rethrowPredicateError(actual, expected, scope, comparison);
    return {
      pass,
      explain(page) {
        const printer = new Printer(comparison.rules);
        const found = [...new Set(counterparts(actual, expected, scope, comparison))].map((right) => actual[right]);
        page.line(`${count(found.length)} of ${count(actual.length, 'received item')} matched an unwanted one.`);
        writeReceived(page, printer, 'Unexpected', found, scope);
        if (!pass) return;
        const groups = printer.order.group(expected, scope);
        writeItemList(page, printer, { heading: 'Not found', groups, scope, paint: page.style.expected });
      },
    };
  },
};
