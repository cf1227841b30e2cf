import { expect, test } from 'vitest';
import { matchers } from '../../../src/assertions/adapters/matchers';
import { hasOrder, satisfying } from '../../../src/assertions/index';
import { misuse } from '../../support/outcomes';
import { times } from '../../support/values';

const SIZE = 20_000;

test.each([
  ['one field', (n) => ({ id: n })],
  ['a Map', (n) => ({ tags: new Map([['id', n]]) })],
])('20,000 steps that each have %s get an answer', (_, stepOf) => {
  const steps = times(SIZE, stepOf);
  const items = times(SIZE, (n) => ({ ...stepOf(n), more: 1 }));
  expect([hasOrder(items, steps), hasOrder(items.toReversed(), steps)]).toEqual([true, false]);
});

test('among many steps, the first to overlap an earlier one is named', () => {
  const items = times(100, (id) => ({ id, even: id % 2 === 0 }));
  const steps = [...times(100, (id) => ({ id })), { even: false }];
  expect(misuse(() => hasOrder(items, steps))).toContain('fits both step 2 and step 101');
});

test.each([12_000, SIZE])('%i steps that must each be tried on every item are refused before any is', (size) => {
  let calls = 0;
  const items = times(size, (id) => ({ id }));
  const context = { customTesters: [() => void calls++] };
  expect(misuse(() => matchers.toHaveOrder.call(context, items, items))).toContain('past the limit');
  const predicates = items.map(({ id }) => satisfying((item) => ++calls && item.id === id));
  expect(misuse(() => hasOrder(items, predicates))).toContain('past the limit');
  expect(calls).toBe(0);
});
