// Reads the steps of `hasOrder`, and finds the step that each item fits.
import { counterpartsIn, findAny } from '../../equality/compare';
import type { Rules } from '../../equality/rules';
import type { Runner } from '../../equality/runner';
import { UsageError } from '../../errors';
import { everyIndex } from '../../pairing/pairing';
import { Printer } from '../../report/printer';
import { count } from '../../text';
import { expectedList } from '../arguments';

export function readSteps(given: unknown): readonly unknown[] {
  const steps = Array.from(expectedList(given, 'steps'));
  if (steps.length >= 2) return steps;
  throw new UsageError(
    `An order needs at least two steps. Received ${count(steps.length)}. To look for one item, use containsAll or toContainAll.`,
  );
}

/**
 * For each item, the index of the step that it fits. The steps are halved again and again, and an item goes on only with
 * the half that it fits, so the time grows with the items times the logarithm of the steps.
 */
export function stepsOfItems(
  items: readonly unknown[],
  steps: readonly unknown[],
  rules: Rules,
  runner: Runner,
): (number | undefined)[] {
  const { lists, comparison } = findAny(items, steps, rules, runner);
  const stepOf = new Array<number | undefined>(items.length).fill(undefined);
  const itemsAt = (indexes: readonly number[]): unknown[] => indexes.map((at) => items[at]);
  const fitting = (among: readonly number[], from: number, to: number): number[] => {
    const some = { ...lists, actual: itemsAt(among), expected: steps.slice(from, to) };
    return counterpartsIn({ lists: some, comparison }).map((at) => among[at]!);
  };

  function assign(among: readonly number[], from: number, to: number): void {
    if (to - from === 1) for (const at of among) stepOf[at] = from;
    if (to - from === 1 || among.length === 0) return;
    const middle = (from + to) >> 1;
    const [early, late] = [fitting(among, from, middle), fitting(among, middle, to)];
    const isEarly = new Set(early);
    const both = late.filter((at) => isEarly.has(at));
    if (both.length > 0) rejectOverlap(both);
    assign(early, from, middle);
    assign(late, middle, to);
  }

  function rejectOverlap(indexes: readonly number[]): never {
    const printer = new Printer(rules);
    const [item] = printer.order.sort(itemsAt(indexes), lists.scope);
    const at = indexes.filter((index) => Object.is(items[index], item)).slice(0, 1);
    const [first, second] = everyIndex(steps.length).filter((step) => fitting(at, step, step + 1).length > 0);
    throw new UsageError(
      `${printer.print(item, lists.scope)} fits both step ${first! + 1} and step ${second! + 1}, and cannot come before itself. ` +
        'Give the steps a field that tells them apart. ' +
        "For steps that repeat, write toContainAll(steps, { ordered: [''] }), and add partial: true if they are parts of items.",
    );
  }

  assign(everyIndex(items.length), 0, steps.length);
  return stepOf;
}
