import { ObjectId } from 'bson';
import { describe, expect, test } from 'vitest';
import {
  assertUnorderedEqual,
  containsAll,
  containsNone,
  satisfying,
  unorderedEqual,
} from '../../../src/assertions/index';
import { mismatch } from '../../support/outcomes';
import { random, shuffle } from '../../support/random';
import { times } from '../../support/values';

/** People who know each other, with their lists and keys in the order that `seed` gives. */
function people({ size, knows, id = (n) => n }, seed, renamed) {
  const next = random(seed);
  const all = times(size, (n) =>
    Object.fromEntries(shuffle(Object.entries({ id: id(n), name: n === renamed ? 'Other' : 'Ada', knows: [] }), next)),
  );
  all.forEach((one, n) => {
    one.knows = shuffle(knows(n), next).map((other) => all[other % size]);
  });
  return shuffle(all, next);
}

const scattered = (n) => [1, 5, 11, 17].map((step) => n * 7 + step);

describe.each([
  ['22 with four links each', { size: 22, knows: scattered }],
  ['70 with four links each', { size: 70, knows: scattered }],
  ['600 in a ring', { size: 600, knows: (n) => [n + 1, n + 599] }],
  ['40 whose ids are objects', { size: 40, knows: scattered, id: (n) => new ObjectId(`${n}`.padStart(24, '0')) }],
])('%s', (_, graph) => {
  test.each([1, 2])('get one verdict in every order (seed %i)', (seed) => {
    const [same, changed, expected] = [people(graph, seed), people(graph, seed, 13), people(graph, -seed)];
    expect(unorderedEqual(same, expected)).toBe(true);
    expect(containsAll(same, expected.slice(0, 3), { partial: true })).toBe(true);
    expect(containsNone(same, expected.slice(0, 1))).toBe(false);
    expect(unorderedEqual(changed, expected)).toBe(false);
  });
});

test.each([1, 2])('a failure shows the one entity that differs (seed %i)', (seed) => {
  const graph = { size: 30, knows: scattered };
  expect(mismatch(() => assertUnorderedEqual(people(graph, seed, 13), people(graph, -seed)))).toBe(
    [
      'These values refer to each other, so only what differs in itself is shown:',
      '  the item with id: 13',
      '    - name: "Ada"',
      '    + name: "Other"',
      '',
      '- expected  + received',
    ].join('\n'),
  );
});

/** An order whose rows link back to it, and have nothing but their ids to tell them apart. */
function order(size, id, { wrong, name = 'order' } = {}) {
  const parent = { name };
  parent.rows = times(size, (n) => ({ id: id(n), qty: n === wrong ? 99 : n % 3, parent }));
  return parent;
}

const anyId = () => expect.any(Number);

describe.each([
  ['the parent', (parent) => parent],
  ['its rows', (parent) => parent.rows],
  ['a copy of its rows', (parent) => parent.rows.toReversed()],
])('among rows that link to their parent, with matchers for ids: %s', (_, part) => {
  const explain = (size, changes, id = anyId) =>
    mismatch(() => assertUnorderedEqual(part(order(size, Number, changes)), part(order(size, id))));

  test('a failure shows the one wrong row, once', () => {
    expect(explain(60, { wrong: 7 }).match(/[-+] .*qty.*/g)).toEqual([
      expect.stringMatching(/^- .*\[\*\]: { id: Any\(Number\), qty: 1 }$/),
      expect.stringMatching(/^\+ .*\[\*\]: { id: 7, qty: 99 }$/),
    ]);
  });

  test('or what differs in the parent', () => {
    expect(explain(60, { name: 'other' })).toMatch(/^(These.*\n)? *- .*name: "order"\n *\+ .*name: "other"\n\n/);
  });

  test('each row is asked about only a few times', () => {
    let calls = 0;
    const isNumber = (id) => ++calls && typeof id === 'number';
    explain(400, { wrong: 7 }, () => satisfying(isNumber));
    expect(calls).toBeLessThan(200 * 400);
  });
});
