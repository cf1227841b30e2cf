import { expect, test } from 'vitest';
import { assertHasOrder, hasOrder } from '../../../src/assertions/index';
import { mismatch } from '../../support/outcomes';
import { shuffle } from '../../support/random';
import { times } from '../../support/values';
import { everyPair, nudge, onSeeds } from './order/seeded';

test('steps hold if every pair of items in a group agrees, and the text ignores how groups interleave', () => {
  onSeeds(800, (next, pick, seed) => {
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
