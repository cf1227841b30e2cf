import { shuffled } from './data';

const WARM_UPS = 2;

/**
 * The median milliseconds of each contender: a function that makes fresh inputs, and returns the work to time.
 * They take turns, in another order each round, so that a noisy moment or a periodic collection falls on all alike.
 */
export function race(contenders, rounds) {
  const samples = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = -WARM_UPS; round < rounds; round++) {
    for (const [name, prepare] of shuffled(Object.entries(contenders))) {
      const work = prepare();
      // Twice, to move the inputs out of the young generation. A full collection would also discard optimised code.
      for (const _ of [1, 2]) globalThis.gc({ type: 'minor' });
      const start = performance.now();
      const verdict = work();
      const elapsed = performance.now() - start;
      if (verdict !== true) throw new Error(`${name} gave the wrong verdict`);
      if (round >= 0) samples[name].push(elapsed);
    }
  }
  return Object.fromEntries(Object.entries(samples).map(([name, times]) => [name, median(times)]));
}

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
