import { UsageError } from '../../shared/errors';
import { addToGroup } from '../../shared/groups';
import { readOptions } from '../../shared/options';
import { counterpartsOfEach, findAnyIn, type Search, startSearch } from '../equality/compare';
import { type EqualityOptions, readRules, rulesFor } from '../equality/rules';
import { receivedList } from '../received';
import { type Occurrence, type StepGroup, writeSteps } from '../report/steps';
import { rejectFutileParts } from './absence/futile';
import { expectedList, rejectExpectedPromise } from './arguments/expected';
import type { ExpectedPart } from './arguments/expected-types';
import type { ItemOf } from './arguments/received-types';
import { defineCheck } from './forms/define';
import { type Item, type LooseKeyOf, readKeys, rejectComparator, rejectObjectKeys } from './order/keys';

interface StepOptions<T> extends Pick<EqualityOptions<T[]>, 'deep' | 'ordered'> {
  /** Groups the items. The order must hold within each group, and a group with any of the steps must have them all. */
  readonly per?: LooseKeyOf<T> | undefined;
}

const check = defineCheck({
  name: 'hasOrder',
  matchers: ['toHaveOrder'],
  parameters: ['steps', 'options?'],
  run(runner, received: Iterable<unknown>, list: Iterable<unknown>, options?: StepOptions<never>) {
    const steps = readSteps(list);
    const { per, ...equality } = readOptions(options, ['per', 'deep', 'ordered']);
    rejectComparator(per, 'per');
    const items = receivedList(received);
    const rules = rulesFor(received, readRules({ ...equality, partial: true }));
    const search = startSearch(items, steps, rules, runner);
    const stepOf = stepsOfItems(search);
    const found = new Set(stepOf);
    const missing = steps.filter((_, step) => !found.has(step));
    missing.forEach(rejectExpectedPromise);
    // Searching for the missing steps alone also rethrows the error of a predicate that threw.
    if (missing.length > 0) {
      rejectFutileParts(received, findAnyIn({ ...search, lists: { ...search.lists, expected: missing } }), 'every');
    }
    const occurrences = stepOf.flatMap((step, at) => (step === undefined ? [] : { item: items[at], step }));
    // Only the items that fit a step need a key: a heartbeat among the events belongs to no order.
    const fitting = occurrences.map(({ item }) => item);
    const keys = per === undefined ? undefined : readKeys(fitting, per, 'per');
    if (keys) rejectObjectKeys(keys.keys, keys.label);
    const byKey = new Map<unknown, Occurrence[]>();
    for (let at = 0; at < occurrences.length; at++) addToGroup(byKey, keys?.keys[at], occurrences[at]!);
    const groups = Array.from(byKey, ([key, members]) => ({ key, occurrences: members }));
    const wrong = groups.filter((group) => !hasEveryStepInOrder(group, steps.length));
    const pass = groups.length > 0 && wrong.length === 0;
    return {
      pass,
      explain(page) {
        const others = Array.from(items).filter((_, at) => stepOf[at] === undefined);
        writeSteps(page, { steps, rules, per: keys, groups, wrong, others });
      },
    };
  },
});

/**
 * Whether each step fits some item, partially, and every item that fits a step comes before every item that fits the
 * next. Other items may be anywhere.
 *
 * @example
 * hasOrder(events, [{ type: 'charged' }, { type: 'shipped' }], { per: 'orderId' });
 */
export const hasOrder: <T>(items: Iterable<T>, steps: Iterable<unknown>, options?: StepOptions<Item<T>>) => boolean =
  check.boolean;

/**
 * Throws a `MismatchError` unless the steps come in this order among any other items, as for `hasOrder`.
 *
 * @example
 * assertHasOrder(events, [{ type: 'charged' }, { type: 'shipped' }], { per: 'orderId' });
 */
export const assertHasOrder: <T>(items: Iterable<T>, steps: Iterable<unknown>, options?: StepOptions<Item<T>>) => void =
  check.assert;

export const hasOrderMatchers = check.matchers;

export interface HasOrderMatcher<R> {
  /**
   * Passes if each step fits some item, partially, and every item that fits a step comes before every item that fits
   * the next. Other items may be anywhere.
   *
   * @example
   * expect(events).toHaveOrder([{ type: 'charged' }, { type: 'shipped' }], { per: 'orderId' });
   */
  toHaveOrder<E = unknown>(steps: Iterable<ExpectedPart<E>>, options?: StepOptions<ItemOf<this>>): R;
}

/** Whether the steps run from the first to the last. A step may repeat, but none may be skipped. */
function hasEveryStepInOrder({ occurrences }: StepGroup, steps: number): boolean {
  let reached = -1;
  for (const { step } of occurrences) {
    if (step !== reached && step !== reached + 1) return false;
    reached = step;
  }
  return reached === steps - 1;
}

function readSteps(given: unknown): readonly unknown[] {
  const steps = Array.from(expectedList(given, 'steps'));
  if (steps.length >= 2) return steps;
  throw new UsageError(
    `An order needs at least two steps. Received ${steps.length}. To look for one item, use containsAll or toContainAll.`,
  );
}

/** For each item, the index of the step that it fits. */
function stepsOfItems(search: Search): (number | undefined)[] {
  const { actual: items, expected: steps } = search.lists;
  const counterparts = counterpartsOfEach(search);
  const stepOf = new Array<number | undefined>(items.length).fill(undefined);
  for (let step = 0; step < steps.length; step++) {
    const fitting: number[] = counterparts.next().value;
    const taken = fitting.filter((at) => stepOf[at] !== undefined);
    if (taken.length > 0) {
      const first = taken.reduce((least, at) => Math.min(least, stepOf[at]!), step);
      throw new UsageError(
        `An item fits both step ${first + 1} and step ${step + 1}, and cannot come before itself. ` +
          'Give the steps a field that tells them apart. ' +
          "For steps that repeat, write toContainAll(steps, { ordered: [''] }), and add partial: true if they are parts of items.",
      );
    }
    for (const at of fitting) stepOf[at] = step;
  }
  return stepOf;
}
