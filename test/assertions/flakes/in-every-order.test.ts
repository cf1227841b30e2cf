import { expect, test, vi } from 'vitest';
import { inEveryOrder, MismatchError, UsageError } from '../../../src/assertions/index';
import { mismatch, misuse, thrownBy } from '../../support/outcomes';
import { times } from '../../support/values';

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
  const [a, b, ...swapped] = Array.from(message.matchAll(/> \[\d+\] (\d+)/g), ([, item]) => Number(item));
  expect(swapped).toEqual([b, a]);
  expect(a === 7 || b === 300 || a === 300 || b === 7).toBe(true);
});

test('whatever the check, the two orders shown are one swap apart, and one passes while the other fails', () => {
  for (let seed = 1; seed <= 50; seed++) {
    const passes = (items) => items.reduce((sum, item, at) => sum + item * at * at, seed) % 3 !== 0;
    const message = mismatch(() => inEveryOrder([0, 1, 2, 3, 4, 5, 6, 7], passes, { seed, runs: 30 }));
    const shown = Array.from(message.matchAll(/\[\d\] (\d)/g), ([, item]) => Number(item));
    const [passing, failing] = [shown.slice(0, 8), shown.slice(8)];
    expect([passes(passing), passes(failing)]).toEqual([true, false]);
    expect(passing.filter((item, at) => item !== failing[at])).toHaveLength(2);
  }
});

test("says when every order fails, with the check's last error as the cause", () => {
  const error = thrownBy(() => inEveryOrder([1, 2], (items) => expect(items.join()).toBe('')));
  expect(error.message).toContain('failed in every order, 2 in all, so order is not the problem');
  expect(error.cause.actual).toBe('2,1');
  expect(error.stack.split('\n').find((line) => line.startsWith('    at '))).toContain('in-every-order.test.ts');
});

test('is synchronous unless the check is not, and then runs one order at a time', async () => {
  expect(inEveryOrder([1, 2], (_) => true)).toBeUndefined();
  let running = 0;
  await inEveryOrder([1, 2, 3], async (_) => {
    expect(++running).toBe(1);
    await Promise.resolve();
    running--;
  });
  await expect(inEveryOrder([1, 2], async ([first]) => first === 1)).rejects.toThrow(MismatchError);
});

test('a predicate fails in the orders in which it finds nothing', () => {
  expect(mismatch(() => inEveryOrder([{ id: 1 }, {}], ([first]) => first.id))).toMatch(
    /failed in 1 of 2 orders[\s\S]*returned undefined/,
  );
});

test('a check that takes no list is fine where there is one order', () => {
  expect([inEveryOrder([], () => true), inEveryOrder([1], () => true)]).toEqual([undefined, undefined]);
});

test.each([
  ['() => true', true],
  ['async()=>true', true],
  ['(/* list */) => /* no arguments */ true', true],
  ['function named() { return true; }', true],
  ['({ async check() { return true; } }).check', true],
  ['list => Date()', false],
  ['([first]) => Date()', false],
  ['(list = Array()) => Date()', false],
  ['(/* all */ ...args) => Date(/* now */)', false],
  ['function () { return arguments[0]; }', false],
])('whether %s is refused for taking no list: %s', async (source, isRefused) => {
  const run = async () => inEveryOrder([1, 2], new Function(`return ${source}`)());
  expect(await run().catch(({ name }) => name)).toBe(isRefused ? 'UsageError' : undefined);
});

test('a mock or a bound function may see the list, though its text does not show it', () => {
  const [mock, seen] = [vi.fn(() => true), []];
  inEveryOrder([1, 2], mock);
  inEveryOrder([1, 2], seen.push.bind(seen));
  expect([mock.mock.calls.length, seen.length]).toEqual([2, 2]);
});

test('a check that takes no list is refused, at the line that called', () => {
  const rows = [3, 1, 2];
  expect(misuse(() => inEveryOrder(rows, () => rows[0] === 3))).toContain('inEveryOrder(items, (reordered) => …)');
  const error = thrownBy(() => inEveryOrder(rows, async () => expect(rows[0]).toBe(3)));
  expect(error).toBeInstanceOf(UsageError);
  expect(error.stack.split('\n')[1]).toContain('in-every-order.test.ts');
});

test.each([
  [() => inEveryOrder([1], true), 'must be a function'],
  [() => inEveryOrder(undefined, () => true), 'must be an array'],
  [() => inEveryOrder([1], () => true, { runs: 0 }), 'from 1 up'],
  [() => inEveryOrder([1], () => true, { sede: 1 }), 'Did you mean "seed"?'],
])('misuse %# says what to do', (run, advice) => expect(misuse(run)).toContain(advice));
