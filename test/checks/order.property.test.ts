// The checks of order against plain references that try every pair, on seeded input.
import { isDeepStrictEqual } from 'node:util';
import { expect, test, vi } from 'vitest';
import {
  assertCalledInAnyOrder,
  assertHasOrder,
  calledInAnyOrder,
  hasMaxBy,
  hasMinBy,
  hasOrder,
  isSorted,
  isSortedBy,
} from '../../src/index';
import { mismatch, misuse } from '../support/outcomes';
import { chooser, random, shuffle } from '../support/random';
import { times } from '../support/values';

/** Runs `agree` on many seeds. It gives the verdict, and neither verdict may be rare. */
function onSeeds(amount, agree) {
  const passes = times(amount, (seed) => agree(random(seed), chooser(random(~seed)), `seed ${seed}`)).filter(Boolean);
  expect(Math.min(passes.length, amount - passes.length)).toBeGreaterThan(amount / 10);
}

const everyPair = (items, holds) => items.every((a, i) => items.slice(i + 1).every((b) => holds(a, b)));

function nudge(items, next) {
  const [from, to] = times(2, () => Math.floor(next() * items.length));
  return items.length === 0 ? items : items.with(from, items[to]).with(to, items[from]);
}

const ORDERS = [
  { keys: [-1, 2, 10], options: {} },
  { keys: ['10', '2', 'a'], options: {} },
  { keys: ['2', '10', '100'], options: { compare: (a, b) => a - b } },
  { keys: [1, 2, 3], options: { compare: (a, b) => (a < b ? -1 : 1) } },
  { keys: ['low', 'mid', 'high'], options: { ranks: ['low', 'mid', 'high'] } },
];

test('a list is sorted if no pair of its items is the wrong way round', () => {
  onSeeds(3000, (next, pick, seed) => {
    const levels = times(pick([1, 2, 3]), (by) => {
      const { keys, options } = pick(ORDERS);
      return {
        keys,
        by: [by],
        options: { ...options, descending: pick([true, false]), nulls: pick([undefined, 'first', 'last']) },
      };
    });
    const place = ({ keys, options: { nulls, descending } }, key) =>
      key === null ? (nulls === 'first' ? -9 : 9) : keys.indexOf(key) * (descending ? -1 : 1);
    const compare = (a, b) => levels.map((level, at) => place(level, a[at]) - place(level, b[at])).find(Boolean) ?? 0;
    const row = () => levels.map(({ keys, options }) => pick(options.nulls ? [...keys, null] : keys));
    const rows = nudge(times(pick([0, 1, 3, 8, 30]), row).sort(compare), next);
    const [first, ...rest] = levels;
    const thenBy = rest.map(({ by, options }) => ({ by, ...options }));
    const verdict = everyPair(rows, (a, b) => compare(a, b) <= 0);
    expect(isSortedBy(rows, first.by, { ...first.options, thenBy }), seed).toBe(verdict);
    expect(isSorted(rows, compare), seed).toBe(verdict);
    return verdict;
  });
});

test('an item is the greatest or the least if no other beats it', () => {
  onSeeds(1000, (_, pick, seed) => {
    const rows = times(pick([1, 4, 30]), (id) => ({ id, sum: pick(['9', '9.0', '20', '100', '1e2']) }));
    const [check, sign] = pick([
      [hasMaxBy, 1],
      [hasMinBy, -1],
    ]);
    const verdict = rows.every(({ sum }) => (sum - rows[0].sum) * sign <= 0);
    expect(check(rows.toReversed(), 'sum', { id: 0 }, { compare: (a, b) => a - b }), seed).toBe(verdict);
    return verdict;
  });
});

test('steps hold if every pair of items in a group agrees, and the text ignores how groups interleave', () => {
  onSeeds(2000, (next, pick, seed) => {
    const types = times(pick([2, 3, 7, 30]), (n) => n);
    const steps = types.map((type) => ({ type: next() < 0.2 ? expect.closeTo(type) : type }));
    const groups = times(pick([1, 2, 3]), (id) => {
      const all = types.flatMap((type) => times(next() < 0.03 ? 0 : pick([1, 1, 2]), (n) => ({ id, type, n })));
      return next() < 0.3 ? nudge(all, next) : all;
    });
    const interleave = () => {
      const queues = [...groups, [{ type: 'a' }], [{ type: 'b' }]].map((group) => [...group]);
      return shuffle(
        queues.flatMap((queue) => queue.map(() => queue)),
        next,
      ).map((queue) => queue.shift());
    };
    const holds = (items) =>
      types.every((type) => items.some((item) => item.type === type)) &&
      everyPair(items, (a, b) => a.type !== b.type + 1);
    const verdict = groups.flat().length > 0 && groups.every((group) => group.length === 0 || holds(group));
    const list = interleave();
    expect(hasOrder(list, steps, { per: 'id' }), seed).toBe(verdict);
    expect(hasOrder(list, steps), seed).toBe(holds(list));
    const text = (items) => mismatch(() => assertHasOrder(items, steps, { per: 'id' }));
    if (!verdict) expect(text(interleave()), seed).toBe(text(list));
    return verdict;
  });
});

test('calls match if each can be struck off, and the text ignores the order of both lists', () => {
  onSeeds(1500, (next, pick, seed) => {
    const argument = () =>
      structuredClone(pick([1, 2, 'a', undefined, [1, 2], [2, 1], { to: [1, 2] }, { to: [2, 1] }]));
    const made = times(pick([0, 1, 3, 8, 40]), () => times(pick([0, 1, 2, 3]), argument));
    const fault = pick([(call) => call, (call) => call.toReversed(), (call) => call.map(argument)]);
    const wanted = structuredClone(made).map((call) => (next() < 0.4 ? fault(call) : call));
    if (next() < 0.1) wanted.pop();
    const mock = () => {
      const fn = vi.fn();
      for (const call of shuffle(made, next)) fn(...call);
      return fn;
    };
    const howOften = (calls, call) => calls.filter((other) => isDeepStrictEqual(call, other)).length;
    const verdict = [...made, ...wanted].every((call) => howOften(made, call) === howOften(wanted, call));
    expect(calledInAnyOrder(mock(), wanted), seed).toBe(verdict);
    const text = () => mismatch(() => assertCalledInAnyOrder(mock(), shuffle(wanted, next)));
    if (!verdict) expect(text(), seed).toBe(text());
    return verdict;
  });
});

test('items that a comparator ties with everything hide no pair that it calls backwards', () => {
  const compare = (a, b) => (a.n < b.n ? -1 : Number(a.n > b.n));
  onSeeds(3000, (next, pick, seed) => {
    const numbers = nudge(times(pick([2, 3, 6]), () => pick([1, 2, 3, 4])).sort(), next);
    const gap = () => times(pick([0, 1, 1, 2, 40]), () => ({}));
    const rows = [...gap(), ...numbers.flatMap((n) => [{ n }, ...gap()])];
    const verdict = everyPair(rows, (a, b) => compare(a, b) <= 0);
    expect(isSorted(rows, compare), seed).toBe(verdict);
    expect(isSorted(rows.toReversed(), { compare, descending: true }), seed).toBe(verdict);
    const isMax = (n) => hasMaxBy(shuffle(rows, next), (row) => row, { n }, { compare });
    expect(numbers.map(isMax), seed).toEqual(numbers.map((n) => n === Math.max(...numbers)));
    return verdict;
  });
});

test('times that are sorted as text are refused just if their instants are not', () => {
  onSeeds(2000, (_, pick, seed) => {
    const endings = pick([['Z'], ['.250Z', '.500Z'], ['Z', '.500Z'], ['Z', '+02:00', '-01:30']]);
    const keys = times(pick([2, 4]), () => `2026-06-01T${pick(['09', '10', '11'])}:00:00${pick(endings)}`).sort();
    const verdict = everyPair(keys, (a, b) => Date.parse(a) <= Date.parse(b));
    if (verdict) expect(isSorted(keys), seed).toBe(true);
    else
      expect(
        misuse(() => isSorted(keys)),
        seed,
      ).toContain('by instant');
    return verdict;
  });
});

test('many steps, which are indexed, give the verdict of comparing each item with each step', () => {
  onSeeds(200, (next, pick, seed) => {
    const shapes = [(n) => ({ n }), (n) => ({ at: { n } }), (n) => ({ [`k${n}`]: 1 }), (n) => ({ list: [{ n }] })];
    const steps = times(40, (n) => pick(shapes)(n));
    const inOrder = steps.flatMap((step, n) => times(pick([1, 1, 2]), () => ({ ...step, step: n })));
    const items = pick([inOrder, inOrder, nudge(inOrder, next), inOrder.toSpliced(Math.floor(next() * 40), 1)]);
    const verdict = new Set(items.map(({ step }) => step)).size === 40 && everyPair(items, (a, b) => a.step <= b.step);
    expect(hasOrder([{ n: -1 }, ...items], steps), seed).toBe(verdict);
    return verdict;
  });
});
