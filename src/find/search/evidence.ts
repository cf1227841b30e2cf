import type { Observation } from './case';

/**
 * The chance that a test which fails at random, at any rate, would have all its failures among the `suspected` runs
 * and none among the `others`. This is Fisher's exact test.
 */
export function chanceOfCoincidence(suspected: readonly Observation[], others: readonly Observation[]): number {
  if (others.some(({ isRed }) => isRed)) return 1;
  const failures = suspected.filter(({ isRed }) => isRed).length;
  let chance = 1;
  for (let at = 0; at < failures; at++) chance *= (suspected.length - at) / (suspected.length + others.length - at);
  return chance;
}

export function countBits(number: number): number {
  return number === 0 ? 0 : (number & 1) + countBits(number >> 1);
}

/**
 * Two things in the order for this round. The pattern never repeats (it is Thue and Morse's), so a test that fails on
 * every second or third run does not seem to follow one of them.
 */
export function inTurn<T>(round: number, first: T, second: T): T[] {
  return countBits(round) % 2 === 0 ? [first, second] : [second, first];
}
