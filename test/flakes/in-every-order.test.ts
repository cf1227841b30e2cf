import { expect, test } from 'vitest';
import { inEveryOrder, MismatchError } from '../../src/index';
import { mismatch, misuse, thrownBy } from '../support/outcomes';
import { times } from '../support/values';

function ordersTried(items, options) {
  const orders = [];
  inEveryOrder(items, (copy) => orders.push(copy.splice(0).join()), options);
  return orders;
}

test.each([
  [0, 1],
  [1, 1],
  [3, 6],
  [6, 720],
])('%i items come in all %i orders, each in a fresh array', (size, orders) => {
  const tried = ordersTried(Object.freeze(times(size, (n) => n)));
  expect([tried.length, new Set(tried).size]).toEqual([orders, orders]);
});

test('more items come as given, reversed, then in shuffles that the seed decides', () => {
  const items = times(9, (n) => n);
  const tried = ordersTried(items);
  expect(tried.slice(0, 2)).toEqual([items.join(), items.toReversed().join()]);
  expect(new Set(tried).size).toBe(100);
  expect(ordersTried(items, { runs: 5 })).toEqual(tried.slice(0, 5));
  expect(ordersTried(items, { seed: 2 })).not.toEqual(tried);
});

test('a failure counts the orders, and shows two that differ by one swap', () => {
  expect(
    mismatch(() => inEveryOrder(['a', 'b', 'c'], ([first]) => first !== 'b')),
  ).toBe(`The check failed in 2 of 6 orders.

It passes in this order:
  > [0] "a"
  > [1] "b"
    [2] "c"

It fails with those two swapped:
  > [0] "b"
  > [1] "a"
    [2] "c"

Failure:
  The check returned false.`);
});

test('in a long list, the swap shown is one that matters', () => {
  const message = mismatch(() =>
    inEveryOrder(
      times(500, (n) => n),
      (items) => items.indexOf(7) < items.indexOf(300),
    ),
  );
  expect(message).toMatch(/^The check failed in \d+ of 100 orders tried \(seed 1\)\./);
  expect(message).toMatch(
    /passes in an order with:\n {2}> \[7\] 7\n {2}> \[492\] 492\n\nIt fails with those two swapped:\n {2}> \[7\] 492\n/,
  );
});

test("says when every order fails, with the check's last error as the cause", () => {
  const error = thrownBy(() => inEveryOrder([1, 2], (items) => expect(items.join()).toBe('')));
  expect(error.message).toContain('failed in every order, 2 in all, so order is not the problem');
  expect(error.cause.actual).toBe('2,1');
  expect(error.stack.split('\n').find((line) => line.startsWith('    at '))).toContain('in-every-order.test.ts');
});

test('is synchronous unless the check is not, and then runs one order at a time', async () => {
  expect(inEveryOrder([1, 2], () => true)).toBeUndefined();
  let running = 0;
  await inEveryOrder([1, 2, 3], async () => {
    expect(++running).toBe(1);
    await Promise.resolve();
    running--;
  });
  await expect(inEveryOrder([1, 2], async ([first]) => first === 1)).rejects.toThrow(MismatchError);
});

test.each([
  [() => inEveryOrder([1], true), 'must be a function'],
  [() => inEveryOrder(undefined, () => true), 'must be an array'],
  [() => inEveryOrder([1], () => true, { runs: 0 }), 'from 1 up'],
  [() => inEveryOrder([1], () => true, { sede: 1 }), 'Did you mean "seed"?'],
])('misuse %# says what to do', (run, advice) => expect(misuse(run)).toContain(advice));
