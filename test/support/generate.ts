// Values of every kind that equality knows, from so few parts that near misses and overlaps are common.
// The same seed gives an equal value that shares no object with the first.
import fc from 'fast-check';
import { expect } from 'vitest';
import { satisfying } from '../../src/assertions/index';
import { chooser, random } from './random';
import { times } from './values';

class Row {}
class Money {
  #amount;
  constructor(amount) {
    this.#amount = amount;
  }
  toJSON() {
    return this.#amount;
  }
}

const MARK = Symbol('mark');
const KEYS = ['a', 'b', 'c', 'id'];
const PRIMITIVES = [0, -0, 1, 2, Number.NaN, '', 'x', 'y', '1', true, null, undefined, 1n];
const UNIQUE = [MARK, Symbol('mark'), () => 1, () => 1, Promise.resolve(), new WeakMap()];

function leaf(next) {
  const pick = chooser(next);
  if (next() < 0.75) return pick(PRIMITIVES);
  const n = pick([1, 2]);
  return pick([
    () => new Date(pick([n, Number.NaN])),
    () => new RegExp(`a${n}`),
    () => Object(n),
    () => new URL(`https://example.com/${n}`),
    () => new URLSearchParams(`p=${n}`),
    () => new Headers({ h: `${n}` }),
    () => new Uint8Array([n, 3 - n]),
    () => new Money(n),
    () => pick(UNIQUE),
  ])();
}

function anyValue(next, depth) {
  const pick = chooser(next);
  if (depth === 0 || next() < 0.25) return leaf(next);
  const inner = () => anyValue(next, depth - 1);
  const some = (make) => times(pick([0, 1, 2, 2, 3]), make);
  const fields = () => Object.fromEntries(some(() => [next() < 0.9 ? pick(KEYS) : pick([MARK, 'toString']), inner()]));
  return pick([
    fields,
    fields,
    fields,
    () => some(inner),
    () => some(inner),
    () => new Set(some(inner)),
    () => new Map(some(() => [next() < 0.7 ? pick(KEYS) : { a: pick([1, 2]) }, inner()])),
    () => Object.assign(pick([new Row(), Object.create(null)]), fields()),
    () => Object.assign(new Error(pick(['x', 'y']), { cause: inner() }), { a: leaf(next) }),
  ])();
}

const SHAPES = {
  mixed: (next) => anyValue(next, 3),
  primitives: (next) => chooser(next)(PRIMITIVES),
  flat: (next) => ({ a: chooser(next)([1, 2, 'x']), b: chooser(next)([1, 2, null]) }),
  'flat with an id': (next, id) => ({ id: `row-${id}`, a: chooser(next)([1, 2]) }),
  'nested with an id': (next, id) => ({ id, a: anyValue(next, 2), b: times(2, () => ({ c: leaf(next) })) }),
  'the same down to level 8': (next) => ({ a: { a: { a: { a: { a: { a: { a: { a: leaf(next) } } } } } } } }),
};

export const SHAPE_NAMES = Object.keys(SHAPES);

const MATCHERS = [
  () => satisfying(() => true, 'anything'),
  (value) => satisfying((other) => typeof other === typeof value, typeof value),
  (value) => satisfying((other) => (other === null) === (value === null), `like ${value === null}`),
  (value) => (typeof value === 'string' ? expect.stringContaining(value) : value),
  (value) => (typeof value?.id === 'string' ? expect.objectContaining({ id: value.id }) : value),
  (value) => (Number.isInteger(value?.a) ? expect.objectContaining({ a: value.a }) : value),
];

/** Changes a value in place, here and there, in the ways that are allowed. */
function vary(value, next, { chance, matchers, drop }) {
  const pick = chooser(next);
  if (next() < chance) return leaf(next);
  if (matchers && next() < 0.15) return pick(MATCHERS)(value);
  if (!Array.isArray(value) && value?.constructor !== Object) return value;
  for (const key of Object.keys(value)) {
    if (drop && !Array.isArray(value) && next() < 0.3) delete value[key];
    else value[key] = vary(value[key], next, { chance, matchers, drop });
  }
  return value;
}

export const options = fc.record(
  {
    ordered: fc.subarray(['**.a', '**.b', '**.c']),
    ignore: fc.subarray(['c', 'id', 'a.a', '**.b'], { maxLength: 2 }),
    partial: fc.boolean(),
    strict: fc.boolean(),
    deep: fc.boolean(),
  },
  { requiredKeys: [] },
);

/** Sizes on both sides of where indexing takes over from scanning. */
export const recipes = fc.record({
  seed: fc.integer(),
  shape: fc.constantFrom(...SHAPE_NAMES),
  size: fc.constantFrom(1, 2, 3, 5, 7, 8, 24, 25, 31, 32, 40, 70),
  faults: fc.constantFrom(0, 0, 0.3, 1),
  matchers: fc.boolean(),
  drop: fc.boolean(),
});

export function makeList({ seed, shape, size }) {
  const next = random(seed);
  return times(size, (id) => SHAPES[shape](next, id));
}

/** What a test might expect of `makeList(recipe)`: sometimes right, sometimes just wrong. */
export function makeExpected(recipe, { partial }) {
  const next = random(recipe.seed + 1);
  const changes = { chance: recipe.faults / recipe.size / 2, matchers: recipe.matchers, drop: recipe.drop && partial };
  return makeList(recipe).map((item) => vary(item, next, changes));
}

/** A small graph of objects and lists that point at each other, as a table that can be built more than once. */
export const graphs = fc.array(fc.record({ label: fc.nat(1), links: fc.array(fc.nat(2), { maxLength: 2 }) }), {
  minLength: 3,
  maxLength: 3,
});

/** With padding, each node is costly enough for its result to be remembered. */
export function buildGraph(table, padding) {
  const nodes = table.map(() => ({ padding: new Uint8Array(padding) }));
  // The label comes last, so that a difference is found only after the links have been assumed equal.
  table.forEach(({ links, label }, index) => {
    Object.assign(nodes[index], { links: links.map((link) => nodes[link]), label });
  });
  return nodes;
}
