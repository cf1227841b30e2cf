import { expect, test } from 'vitest';
import { hasOrder } from '../../../../src/assertions/index';
import { times } from '../../../support/values';
import { everyPair, nudge, onSeeds } from './seeded';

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
