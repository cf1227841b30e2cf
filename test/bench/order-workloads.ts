// The checks of order. Each makes fresh inputs of a given size, and returns the work to time, which must return true.
import { fn } from 'jest-mock';
import {
  assertHasOrder,
  assertIsSortedBy,
  calledInAnyOrder,
  containsNone,
  hasOrder,
  inStableOrder,
  isSorted,
  isSortedBy,
} from 'orderless';
import { times } from '../support/values';
import { cause, fresh, nested, shuffled } from './data';

const { compare } = new Intl.Collator('en');
const STEPS = ['placed', 'charged', 'packed', 'shipped'].map((type) => ({ type }));
const BY_NAME = { descending: true, thenBy: [{ by: 'name', compare, nulls: 'last' }] };

const workload = (make, work) => (size) => {
  const input = fresh(make(size));
  return () => work(input);
};

const rows = (size) => times(size, (i) => ({ total: -Math.floor(i / 5), name: ['a', 'B', 'c', 'D', null][i % 5] }));
const events = (size) =>
  STEPS.flatMap(({ type }) => shuffled(times(size / STEPS.length, (order) => ({ order, type }))));

function fails(run) {
  try {
    run();
  } catch (error) {
    return error.name === 'MismatchError' && !error.message.includes('cannot be shown');
  }
}

export const orderWorkloads = {
  isSorted: workload((size) => times(size, (i) => i), isSorted),
  'isSortedBy, with thenBy and a collator': workload(rows, (list) => isSortedBy(list, 'total', BY_NAME)),
  'isSortedBy, failing': workload(rows, (list) => fails(() => assertIsSortedBy(list, 'total'))),
  'hasOrder, with per': workload(events, (list) => hasOrder(list, STEPS, { per: 'order' })),
  'hasOrder, failing': workload(events, (list) =>
    fails(() => assertHasOrder(list, STEPS.toReversed(), { per: 'order' })),
  ),
  'hasOrder, a step for each item': workload(
    (size) => times(size, cause),
    (list) =>
      hasOrder(
        list,
        list.map(({ field }) => ({ field })),
      ),
  ),
  calledInAnyOrder(size) {
    const calls = times(size, (i) => [`user-${i}`, cause(i)]);
    const mock = fn();
    for (const call of fresh(shuffled(calls))) mock(...call);
    return () => calledInAnyOrder(mock, calls);
  },
  inStableOrder: workload(
    (size) => shuffled(times(size, nested)),
    (list) => inStableOrder(list)[10].id === 10,
  ),
  'containsNone, passing': workload(
    (size) => [times(size, nested), times(size, (i) => nested(size + i))],
    ([list, unwanted]) => containsNone(list, unwanted),
  ),
};
