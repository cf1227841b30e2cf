// Reads the steps of `hasOrder`, and finds the step that each item fits.

import { UsageError } from '../../../shared/errors';
import { count } from '../../../shared/text';
import { counterpartsOfEach, type Search } from '../../equality/compare';
import type { Rules } from '../../equality/rules';
import { Printer } from '../../report/printer';
import { expectedList } from '../arguments/expected';

export function readSteps(given: unknown): readonly unknown[] {
  const steps = Array.from(expectedList(given, 'steps'));
  if (steps.length >= 2) return steps;
  throw new UsageError(
    `An order needs at least two steps. Received ${count(steps.length)}. To look for one item, use containsAll or toContainAll.`,
  );
}

/** For each item, the index of the step that it fits. */
export function stepsOfItems(search: Search): (number | undefined)[] {
  const { actual: items, expected: steps } = search.lists;
  const counterparts = counterpartsOfEach(search);
  const stepOf = new Array<number | undefined>(items.length).fill(undefined);
  for (let step = 0; step < steps.length; step++) {
    const fitting: number[] = counterparts.next().value;
    const taken = fitting.filter((at) => stepOf[at] !== undefined);
    if (taken.length > 0) {
      const first = taken.reduce((least, at) => Math.min(least, stepOf[at]!), step);
      const shared = taken.filter((at) => stepOf[at] === first).map((at) => items[at]);
      throw overlapError(shared, first, step, search.comparison.rules);
    }
    for (const at of fitting) stepOf[at] = step;
  }
  return stepOf;
}

function overlapError(items: readonly unknown[], first: number, second: number, rules: Rules): UsageError {
  const printer = new Printer(rules);
  const scope = rules.root.item();
  const [item] = printer.order.sort(items, scope);
  return new UsageError(
    `${printer.print(item, scope)} fits both step ${first + 1} and step ${second + 1}, and cannot come before itself. ` +
      'Give the steps a field that tells them apart. ' +
      "For steps that repeat, write toContainAll(steps, { ordered: [''] }), and add partial: true if they are parts of items.",
  );
}
