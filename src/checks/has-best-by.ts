import { Comparison } from '../compare/comparison';
import { everyIndex } from '../compare/pairing';
import { rethrowPredicateError } from '../compare/predicate-errors';
import { PARTIAL_RULES } from '../compare/rules';
import { UsageError } from '../errors';
import { isThenable } from '../kinds';
import { Differences } from '../report/differences';
import { writeReceived } from '../report/item-list';
import { receivedList } from './arguments';
import type { Check } from './check';
import { type Comparable, toComparable } from './comparable';
import { readBy } from './keys';

export const hasMaxBy: Check = hasBestBy('hasMaxBy', 'greatest', (a, b) => a > b);
export const hasMinBy: Check = hasBestBy('hasMinBy', 'least', (a, b) => a < b);

function hasBestBy(name: string, superlative: string, beats: (a: Comparable, b: Comparable) => boolean): Check {
  return {
    name,
    parameters: ['by', 'expected'],
    run(runner, received, by, expected) {
      const { label, keysOf } = readBy(by);
      if (isThenable(expected)) throw new UsageError('The expected value is a promise. Await it.');
      const items = receivedList(received);
      const keys = keysOf(items);
      if (items.length === 0)
        return {
          pass: false,
          explain: (page) => page.line(`The list is empty, so no ${label} is the ${superlative}.`),
        };

      const places = toComparable(keys, label);
      const bestOf = (indexes: readonly number[]): number[] => {
        const top = indexes.reduce((best, at) => (beats(places[at]!, places[best]!) ? at : best));
        return indexes.filter((at) => !beats(places[top]!, places[at]!));
      };
      const itemsAt = (indexes: readonly number[]): unknown[] => indexes.map((at) => items[at]);
      const scope = PARTIAL_RULES.root;
      const comparison = new Comparison(PARTIAL_RULES, runner);
      const fits = (at: number): boolean => comparison.equal(items[at], expected, scope);
      const best = bestOf(everyIndex(items.length));
      const pass = best.some(fits);
      if (!pass) rethrowPredicateError(itemsAt(best), [expected], scope, comparison);

      return {
        pass,
        explain(page) {
          const differences = new Differences(page, comparison);
          const { printer } = differences;
          const keyOf = (indexes: readonly number[]): string =>
            printer.print(
              printer.order.sort(
                indexes.map((at) => keys[at]),
                scope,
              )[0],
            );
          const outcome = pass ? 'an item with it fits' : 'no item with it fits';
          page.line(
            `The ${superlative} ${label} is ${keyOf(best)}, and ${outcome} ${page.style.expected(printer.print(expected))}.`,
          );
          writeReceived(page, printer, `With the ${superlative}`, itemsAt(pass ? best.filter(fits) : best), scope);
          if (pass) return;
          const others = everyIndex(items.length).filter(fits);
          if (others.length > 0) {
            const nearest = bestOf(others);
            writeReceived(page, printer, `Fitting, but at best with ${keyOf(nearest)}`, itemsAt(nearest), scope);
            return;
          }
          page.gap();
          page.line('No other item fits it either.');
          if (best.length === 1)
            page.indented(() => differences.write({ actual: items[best[0]!], expected, scope, path: '' }));
        },
      };
    },
  };
}
