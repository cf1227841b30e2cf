// Reads the steps of `hasOrder`, and finds the step that each item fits.
import { type Compared, counterpartsOfEach, findAny } from '../../equality/compare';
import type { Rules } from '../../equality/rules';
import type { Runner } from '../../equality/runner';
import { UsageError } from '../../errors';
import { everyIndex } from '../../pairing/pairing';
import { Printer } from '../../report/printer';
import { count } from '../../text';
import { expectedList } from '../arguments/expected';
import { candidatesFor } from '../search/candidates';

export function readSteps(given: unknown): readonly unknown[] {
  const steps = Array.from(expectedList(given, 'steps'));
  if (steps.length >= 2) return steps;
  throw new UsageError(
    `An order needs at least two steps. Received ${count(steps.length)}. To look for one item, use containsAll or toContainAll.`,
  );
}

/** Up to this many steps, indexing the items for them costs more than it saves. */
const FEW = 32;

/** For each item, the index of the step that it fits. */
export function stepsOfItems(
  items: readonly unknown[],
  steps: readonly unknown[],
  rules: Rules,
  runner: Runner,
): (number | undefined)[] {
  const { lists, comparison } = startSearch(items, steps, rules, runner);
  const groups =
    steps.length > FEW
      ? candidatesFor(lists, runner)
      : [{ actual: everyIndex(items.length), expected: everyIndex(steps.length) }];
  const searches = new Map<number, () => number[]>();
  for (const { actual, expected } of groups) {
    const some = { ...lists, actual: actual.map((at) => items[at]), expected: expected.map((step) => steps[step]) };
    const counterparts = counterpartsOfEach({ lists: some, comparison });
    const next = (): number[] => counterparts.next().value.map((at: number) => actual[at]);
    for (const step of expected) searches.set(step, next);
  }

  const stepOf = new Array<number | undefined>(items.length).fill(undefined);
  for (let step = 0; step < steps.length; step++) {
    const fitting = searches.get(step)?.() ?? [];
    const taken = fitting.filter((at) => stepOf[at] !== undefined);
    if (taken.length > 0) {
      const first = taken.reduce((least, at) => Math.min(least, stepOf[at]!), step);
      const shared = taken.filter((at) => stepOf[at] === first).map((at) => items[at]);
      throw overlapError(shared, first, step, rules);
    }
    for (const at of fitting) stepOf[at] = step;
  }
  return stepOf;
}

/** Throws if the options cannot apply to either list. It compares nothing yet. */
function startSearch(items: readonly unknown[], steps: readonly unknown[], rules: Rules, runner: Runner): Compared {
  findAny([], steps, rules, runner);
  const started = findAny(items, [], rules, runner);
  return { ...started, lists: { ...started.lists, actual: items, expected: steps } };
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
