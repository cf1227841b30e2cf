import { expect, test } from 'vitest';
import { matchers } from '../../../src/assertions/adapters/matchers';
import { satisfying } from '../../../src/assertions/index';
import { chooser, random, shuffle } from '../../support/random';
import { everyHasCounterpart } from '../../support/reference';
import { nest, times } from '../../support/values';

const isEven = (value) => value % 2 === 0;
const deep = (leaf) => nest(9, leaf, (inner) => ({ inner }));

/** Each wraps a key and a number, either of which an expectation may replace with a matcher. */
const SHAPES = {
  pairs: (key, number) => [key, number],
  'pairs in a row': (key, number) => ({ entry: [number, key], more: [[key], [number]] }),
  'flat rows': (key, number) => ({ key, number }),
  'deep rows': (key, number) => deep({ key, number }),
};

const TESTERS = {
  'no tester': [],
  'an unrelated tester': [() => undefined],
  'a tester that ignores case': [
    (a, b) => (typeof a === 'string' && typeof b === 'string' ? a.toLowerCase() === b.toLowerCase() : undefined),
  ],
};

const cases = Object.keys(SHAPES).flatMap((shape) => Object.keys(TESTERS).map((testers) => [shape, testers]));

test.each(cases)('pools for %s, with %s, lose no pairing that trying every pair finds', (shape, testers) => {
  const context = { customTesters: TESTERS[testers] };
  const seen = { true: 0, false: 0 };
  for (let seed = 0; seed < 30; seed++) {
    const next = random(seed);
    const pick = chooser(next);
    const [size, keys, options] = [pick([8, 26, 50]), pick([1, 2, 60]), { partial: next() < 0.3 }];
    const parts = times(size, () => [`k${Math.floor(next() * keys)}`, pick([0, 2, 2, 3])]);
    const expected = parts.map(([key, number]) =>
      SHAPES[shape](key, pick([number, expect.any(Number), isEven(number) ? satisfying(isEven) : number])),
    );
    const changed = pick([parts[0], ['k0', 3], [parts[0][0].toUpperCase(), parts[0][1]], ['other', 2]]);
    const actual = shuffle(
      parts.with(0, changed).map(([key, number]) => SHAPES[shape](key, number)),
      next,
    );
    const equal = (a, b) => matchers.toEqualUnordered.call(context, a, b, options).pass;
    const verdict = everyHasCounterpart(actual, expected, equal);
    expect(equal(actual, expected), `seed ${seed}`).toBe(verdict);
    seen[verdict]++;
  }
  expect(Math.min(seen.true, seen.false)).toBeGreaterThan(2);
});
