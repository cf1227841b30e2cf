import { inspect } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readRules } from '../../../src/assertions/equality/rules';
import { containsAll, containsNone, unorderedEqual } from '../../../src/assertions/index';
import { Fingerprinter } from '../../../src/assertions/values/fingerprint';
import { buildGraph, graphs, makeExpected, makeList, options, recipes } from '../../support/generate';
import { random, shuffle, shuffleDeep } from '../../support/random';
import { everyHasCounterpart, referenceEqual } from '../../support/reference';
import { orRefusal } from '../../support/refusals';
import { times } from '../../support/values';

/** Runs a property that returns a verdict, and insists that both verdicts were common. */
function holds(arbitraries, numRuns, property) {
  const seen = { true: 0, false: 0 };
  const counted = (...args) => {
    seen[property(...args)]++;
  };
  fc.assert(fc.property(...arbitraries, counted), { seed: Number(process.env.SEED ?? 1), numRuns });
  expect(Math.min(seen.true, seen.false)).toBeGreaterThan(numRuns / 20);
}

test("unorderedEqual gives the reference's verdict under any options and matchers", () => {
  holds([recipes, options], 400, (recipe, given) => {
    const [actual, expected] = [shuffle(makeList(recipe), random(recipe.seed)), makeExpected(recipe, given)];
    const verdict = referenceEqual(actual, expected, given);
    expect(unorderedEqual(actual, expected, given)).toBe(verdict);
    return verdict;
  });
});

test("containsAll and containsNone give the reference's verdict", () => {
  holds([recipes, options, fc.nat(40)], 400, (recipe, given, cut) => {
    const actual = shuffle(makeList(recipe), random(recipe.seed));
    const items = makeExpected(recipe, given).slice(0, cut + 1);
    const fits = (item, wanted) => referenceEqual(item, wanted, given, { path: ['*'], inList: true });
    const verdict = everyHasCounterpart(actual, items, fits);
    expect(containsAll(actual, items, given)).toBe(verdict);
    for (const item of items.slice(0, 4)) {
      const isFutile = typeof item === 'function' && !actual.some((one) => typeof one === 'function');
      if (isFutile) {
        expect(() => containsNone(actual, [item], given)).toThrow('is a function');
        continue;
      }
      // A pass may be refused, as for a row's id among rows, unless `partial: false` says that whole items are meant.
      const isAbsent = !actual.some((one) => fits(one, item));
      expect(isAbsent ? [true, 'refused'] : [false]).toContain(orRefusal(() => containsNone(actual, [item], given)));
      if (!given.partial) expect(containsNone(actual, [item], { ...given, partial: false })).toBe(isAbsent);
    }
    return verdict;
  });
});

test('no shuffle of either side, at any depth, changes the verdict', () => {
  holds([recipes, options], 300, (recipe, { partial, strict, ignore }) => {
    const given = { partial, strict, ignore };
    const [actual, expected, next] = [makeList(recipe), makeExpected(recipe, given), random(recipe.seed)];
    const verdict = unorderedEqual(actual, expected, given);
    expect(unorderedEqual(shuffleDeep(actual, next), shuffleDeep(expected, next), given)).toBe(verdict);
    return verdict;
  });
});

test('equal values have equal fingerprints', () => {
  holds([recipes, options, fc.constantFrom(1, 6, 48)], 200, (recipe, { partial: _, ...given }, depth) => {
    const actual = shuffleDeep(makeList(recipe), random(recipe.seed));
    const expected = makeExpected({ ...recipe, matchers: false }, given);
    const verdict = referenceEqual(actual, expected, given);
    const [prints, { root }] = [new Fingerprinter({ depth, symbols: depth > 6 }), readRules(given)];
    if (verdict) expect(prints.of(actual, root)).toBe(prints.of(expected, root));
    return verdict;
  });
});

test('inputs are left as they were', () => {
  holds([recipes, options], 100, (recipe, given) => {
    const inputs = [makeList(recipe).reverse(), makeExpected(recipe, given), given];
    const before = inspect(inputs, { depth: null, maxArrayLength: null });
    const verdict = unorderedEqual(...inputs);
    expect(inspect(inputs, { depth: null, maxArrayLength: null })).toBe(before);
    return verdict;
  });
});

/** Which nodes of two graphs are equal: start from all pairs, and strike out those that cannot be, until none is left to strike. */
function equalNodes(a, b) {
  const holding = a.map((x) => b.map((y) => x.label === y.label && x.links.length === y.links.length));
  const fits = (x, y) => holding[x][y];
  for (let round = 0; round < 9; round++) {
    for (const [x, row] of holding.entries()) {
      for (const y of row.keys()) row[y] &&= everyHasCounterpart(a[x].links, b[y].links, fits);
    }
  }
  return fits;
}

test('cycles of any shape compare as their endless unrollings do, in short lists and long', () => {
  holds(
    [graphs, graphs, fc.nat(3), fc.constantFrom(1, 10), fc.constantFrom(0, 300)],
    1000,
    (table, other, swapped, copies, padding) => {
      const second = table.map((node, index) => (index === swapped ? other[index] : node));
      const roots = times(3 * copies, (index) => index % 3);
      const verdict = everyHasCounterpart(roots, roots, equalNodes(table, second));
      const listOf = (nodes) => times(copies, () => buildGraph(nodes, padding)).flat();
      expect(unorderedEqual(listOf(table).reverse(), listOf(second))).toBe(verdict);
      return verdict;
    },
  );
});
