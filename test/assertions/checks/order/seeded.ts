// For testing the checks of order against plain references that try every pair, on seeded input.
import { expect } from 'vitest';
import { chooser, random } from '../../../support/random';
import { times } from '../../../support/values';

/** Runs `agree` on many seeds. It gives the verdict, and neither verdict may be rare. */
export function onSeeds(amount, agree) {
  const passes = times(amount, (seed) => agree(random(seed), chooser(random(~seed)), `seed ${seed}`)).filter(Boolean);
  expect(Math.min(passes.length, amount - passes.length)).toBeGreaterThan(amount / 10);
}

export const everyPair = (items, holds) => items.every((a, i) => items.slice(i + 1).every((b) => holds(a, b)));

export function nudge(items, next) {
  const [from, to] = times(2, () => Math.floor(next() * items.length));
  return items.length === 0 ? items : items.with(from, items[to]).with(to, items[from]);
}
