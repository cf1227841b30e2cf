import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchers } from '../../../src/assertions/adapters/matchers';
import { makeExpected, makeList, options, recipes } from '../../support/generate';
import { chooser, random, shuffleDeep } from '../../support/random';
import { nest } from '../../support/values';

expect.extend(matchers);

/** Ways to expect a value. In the runner's own matchers, order counts. */
const WRAPPERS = [
  (value) => ({ value }),
  (value) => ({ value }),
  (value) => expect.objectContaining({ value }),
  (value) => ({ value: expect.arrayContaining(value) }),
  (value) => ({ value: expect.unorderedEqual(value) }),
];

/** Values that are easily printed alike, though they may differ. */
const TWINS = [
  () => 1,
  () => () => 1,
  () => [Symbol('s')],
  () => ({ a: new WeakMap() }),
  () => new (class Row {})(),
  (n) => (n === 1 ? { a: undefined } : {}),
  (n) => [n, 3 - n],
  (n) => ({ cookie: `sid=${n}` }),
  (n) => `${'x'.repeat(300)}${n}${'x'.repeat(300)}`,
  (n) => new Uint8Array(99).fill(n, 98),
  (n) => nest(12, n),
];

/** A pattern that nearly names a shuffled array is refused, which is no failure to explain. */
function verdictOn(...args) {
  try {
    return matchers.toEqualUnordered(...args);
  } catch (error) {
    if (error.message.includes('pins nothing')) return { pass: true };
    throw error;
  }
}

/** Each thing that a message shows on both sides as the same text, with no reason beside it. */
function unexplainedTwins(message) {
  const lines = message.split('\n');
  const diffed = lines.filter((line, at) => {
    if (!/^ *- /.test(line) || !lines[at + 1]?.startsWith(line.replace('-', '+'))) return false;
    const rest = lines[at + 1].slice(line.length);
    return rest === '' || (rest.includes('prints the same') && !/^ *because /.test(lines[at + 2]));
  });
  const listed = [...message.matchAll(/^( *)Missing .*\n((?:\1 .*\n)+)\n?\1Unexpected .*\n((?:\1 .*\n?)+)/gm)].flatMap(
    ([, , missing, unexpected]) => {
      const items = (block) => block.split('\n').map((line) => line.replace(/ {2}\([\d,]+ times\)$/, ''));
      // A note in brackets, such as a count on each side, is a reason.
      const isBare = (item) => item !== '' && !/\S {2}\(.*\)$|… and [\d,]+ more$/.test(item);
      return items(missing).filter((item) => isBare(item) && items(unexpected).includes(item));
    },
  );
  return [...diffed, ...listed];
}

test('the search for twins finds them', () => {
  expect(unexplainedTwins('- a: 1\n+ a: 1\n\nMissing (1):\n  [1]\n\nUnexpected (2):\n  [1]  (2 times)')).toHaveLength(
    2,
  );
});

test('the two sides of a failure are never the same text without a line that says why', () => {
  const seen = { failures: 0, reasons: 0, orders: 0 };
  const property = fc.property(recipes, options, fc.constantFrom(0, 1, 3, 20), (recipe, chosen, faults) => {
    const [ordered, ignore] = [chosen.ordered, chosen.ignore].map((patterns) => patterns?.map((one) => `value.${one}`));
    const given = { ...chosen, ordered, ignore };
    const next = random(recipe.seed);
    const twin = chooser(next)(TWINS);
    const expected = chooser(next)(WRAPPERS)([...makeExpected({ ...recipe, faults }, given), twin(1)]);
    const { pass, message } = verdictOn({ value: [...shuffleDeep(makeList(recipe), next), twin(2)] }, expected, given);
    if (pass) return;
    const text = message();
    expect(unexplainedTwins(text), text).toEqual([]);
    expect(text).not.toMatch(/cannot be (?:shown|printed)/);
    seen.failures++;
    seen.reasons += Number(text.includes('because'));
    seen.orders += Number(text.includes('order counts'));
  });
  fc.assert(property, { seed: Number(process.env.SEED ?? 1), numRuns: 1000 });
  expect(seen.failures).toBeGreaterThan(400);
  expect(Math.min(seen.reasons, seen.orders)).toBeGreaterThan(30);
});
