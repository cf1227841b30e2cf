import { format } from 'pretty-format';
import { expect, test } from 'vitest';
import { inStableOrder, unorderedEqual } from '../../../src/assertions/index';
import { makeList, SHAPE_NAMES } from '../../support/generate';
import { chooser, random, shuffleDeep } from '../../support/random';
import { times } from '../../support/values';

const snapshot = (value, options?) => format(inStableOrder(value, options), { compareKeys: null });

test.each(SHAPE_NAMES)('every order of a value gives one snapshot, and a second sort changes nothing: %s', (shape) => {
  for (let seed = 0; seed < 100; seed++) {
    const next = random(seed);
    const recipe = { seed, shape, size: chooser(next)([2, 5, 40]) };
    const options = { ignore: chooser(next)([[], ['id'], ['**.b']]) };
    const text = snapshot(makeList(recipe), options);
    expect(snapshot(shuffleDeep(makeList(recipe), next), options), `seed ${seed}`).toBe(text);
    expect(snapshot(inStableOrder(makeList(recipe), options)), `seed ${seed}`).toBe(text);
  }
});

/** From so few parts that equal values are common. */
function data(next, depth) {
  const pick = chooser(next);
  const some = (make) => times(pick([0, 1, 2, 2]), make);
  const inner = () => data(next, depth - 1);
  if (depth === 0) return pick([1, 2, '1', null, undefined, new Date(1), new URLSearchParams(`a=${pick([1, 2])}`)]);
  return pick([
    () => some(inner),
    () => some(inner),
    () => new Set(some(inner)),
    () => new Map(some(() => [pick(['a', 'b']), inner()])),
    () => Object.fromEntries(some(() => [pick(['a', 'b']), inner()])),
    () => new Error('m', { cause: inner() }),
  ])();
}

test.each([{}, { deep: false }, { ordered: ['[*]'] }])(
  'snapshots are the same only for equal values: %j',
  (options) => {
    const values = times(400, (seed) => [data(random(seed), 1 + (seed % 2)), []]);
    const texts = values.map((value) => snapshot(value, options));
    const pairs = values.flatMap((_, a) => times(a, (b) => [a, b]));
    const isEqual = ([a, b]) => unorderedEqual(values[a], values[b], { ...options, strict: true });
    expect(pairs.filter((pair) => isEqual(pair) !== (texts[pair[0]] === texts[pair[1]]))).toEqual([]);
    expect(pairs.filter(isEqual).length).toBeGreaterThan(100);
  },
);

test('rows come in the order of a plain sort by their fields', () => {
  for (let seed = 0; seed < 300; seed++) {
    const pick = chooser(random(seed));
    const rows = times(30, () => ({
      name: pick(['B', 'a', 'ab']),
      age: pick([-1, 2, 10]),
      seen: new Date(pick([2, 10])),
    }));
    const byFields = (a, b) => a.age - b.age || (a.name > b.name) - (a.name < b.name) || a.seen - b.seen;
    expect(inStableOrder(rows), `seed ${seed}`).toEqual(rows.toSorted(byFields));
  }
});
