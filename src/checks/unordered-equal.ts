import { Comparison } from '../compare/comparison';
import { rejectFixedIndexes } from '../compare/fixed-index';
import { rethrowPredicateError } from '../compare/predicate-errors';
import { readRules } from '../compare/rules';
import { drain } from '../drain';
import { isIterable, isList } from '../kinds';
import { Differences } from '../report/differences';
import { rejectExpectedPromise, rejectPromise } from './arguments';
import type { Check } from './check';

export const unorderedEqual: Check = {
  name: 'unorderedEqual',
  parameters: ['expected', 'options'],
  run(runner, received, expected, options) {
    const rules = readRules(options);
    rejectExpectedPromise(expected);
    rejectPromise(received);
    const actual = isList(expected) && isIterable(received) ? drain(received) : received;
    rejectFixedIndexes([actual, expected], rules);

    const scope = rules.root;
    const comparison = new Comparison(rules, runner);
    const pass = comparison.equal(actual, expected, scope);
    if (!pass) rethrowPredicateError([actual], [expected], scope, comparison);
    return {
      pass,
      explain(page) {
        const differences = new Differences(page, comparison);
        if (pass) page.line(`The values are equal: ${page.style.received(differences.printer.print(actual))}`);
        else differences.write({ actual, expected, scope, path: '' });
      },
    };
  },
};
