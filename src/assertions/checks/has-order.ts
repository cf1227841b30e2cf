import { readOptions } from '../../shared/options';
import { findAnyIn, startSearch } from '../equality/compare';
import { type EqualityOptions, PARTIAL_RULES, readRules, rulesFor } from '../equality/rules';
import { addToGroup } from '../groups';
import { receivedList } from '../received';
import { type Occurrence, type StepGroup, writeSteps } from '../report/steps';
import { rejectFutileParts } from './absence/futile';
import { rejectExpectedPromise } from './arguments/expected';
import type { ExpectedPart } from './arguments/expected-types';
import type { ItemOf } from './arguments/received-types';
import { defineCheck } from './forms/define';
import { type Item, type Keys, type KeyUse, type LooseKeyOf, readBy, rejectObjectKeys } from './order/keys';
import { readSteps, stepsOfItems } from './order/steps';

interface StepOptions<T> extends Pick<EqualityOptions<T[]>, 'deep' | 'ordered'> {
  /** Groups the items. The order must hold within each group, and a group with any of the steps must have them all. */
  readonly per?: LooseKeyOf<T> | undefined;
}

const PER: KeyUse = { name: 'per', forComparator: 'Write what names its group: (item) => item.orderId.' };

const check = defineCheck({
  name: 'hasOrder',
  matchers: ['toHaveOrder'],
  parameters: ['steps', { optional: 'options' }],
  run(runner, received: Iterable<unknown>, list: Iterable<unknown>, options?: StepOptions<never>) {
    const steps = readSteps(list);
    const { per, ...equality } = readOptions(options, ['per', 'deep', 'ordered']);
    const given = Object.keys(equality).length === 0 ? PARTIAL_RULES : readRules({ ...equality, partial: true });
    const readKeys = per === undefined ? undefined : readBy(per, PER);
    const items = receivedList(received);
    const rules = rulesFor(received, given);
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
    const keys = readKeys?.(fitting);
    const groups = groupsOf(occurrences, keys);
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
 * Throws a `MismatchError` unless each step fits some item, partially, and every item that fits a step comes before
 * every item that fits the next. Other items may be anywhere.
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

function groupsOf(occurrences: readonly Occurrence[], per: Keys | undefined): StepGroup[] {
  if (per) rejectObjectKeys(per.keys, per.label);
  const groups = new Map<unknown, Occurrence[]>();
  occurrences.forEach((occurrence, at) => {
    addToGroup(groups, per?.keys[at], occurrence);
  });
  return Array.from(groups, ([key, members]) => ({ key, occurrences: members }));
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
