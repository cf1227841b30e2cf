import { runInNewContext } from 'node:vm';
import { Temporal } from '@js-temporal/polyfill';
import Big from 'big.js';
import BN from 'bn.js';
import { ObjectId } from 'bson';
import Decimal from 'decimal.js';
import * as Immutable from 'immutable';
import { JSDOM } from 'jsdom';
import { DateTime } from 'luxon';
import { observable } from 'mobx';
import mongoose from 'mongoose';
import { format } from 'pretty-format';
import { describe, expect, test } from 'vitest';
import { inEveryOrder, inStableOrder } from '../../../src/assertions/index';
import { misuse } from '../../support/outcomes';
import { random, shuffle } from '../../support/random';
import { times } from '../../support/values';

const show = (value, options?) =>
  format(inStableOrder(value, options), { printBasicPrototype: false })
    .replace(/,?\n *(?=[\]}])/g, ' ')
    .replace(/\n */g, ' ');

class Point {
  constructor(x) {
    this.x = x;
  }
}
const { document } = new JSDOM().window;
const element = (name) => document.createElement(name);
const failure = (message, more) => Object.assign(new Error(message), more);
const mapOf = (record) => new Map(Object.entries(record));

// Users store this order in their snapshots. A case may be added, and none may be changed.
const RECORDED = {
  kinds: [
    undefined,
    null,
    true,
    1,
    '',
    Symbol('a'),
    Math.abs,
    new Date(0),
    new Big(1),
    [],
    new Set(),
    new Map(),
    {},
    /a/,
  ],
  booleans: [false, true],
  numbers: [-Infinity, -10n, -2, -0, 0, 0n, 0.5, 2, 2n, 10, 2n ** 80n, Infinity, Number.NaN],
  strings: ['', ' ', '10', '2', 'B', 'Z', 'a', 'aa', 'b', 'z', 'é', '😀', '\uffff'],
  symbols: [Symbol(), Symbol('a'), Symbol.for('b')],
  functions: [Math.abs, Math.max, Math.min],
  dates: [new Date(-1), new Date(2), new Date(10), new Date(Number.NaN)],
  amounts: [new Big(-10), new Big(-2), new Decimal(1e-9), new Big(2), new BN(10), new BN(16), new Decimal(1e30)],
  'other value objects': [
    new Big(5),
    Temporal.PlainDate.from('2020-01-02'),
    DateTime.utc(2020, 1, 10),
    new ObjectId('aa'.repeat(12)),
    new ObjectId('ab'.repeat(12)),
  ],
  arrays: [[], [1], [1, 2], [1, 10], [2], ['a'], [[]]],
  Sets: [[], [1, 5], [2], [10]].map((items) => new Set(items)),
  Maps: [{}, { a: 2 }, { a: 2, b: 1 }, { a: 10 }, { b: 1 }].map(mapOf),
  objects: [{}, { a: undefined }, { a: 2 }, { a: 2, b: 1 }, { a: 10 }, { b: 1 }, { [Symbol('a')]: 1 }],
  instances: [{ x: 1 }, new Point(1), Object.assign(Object.create(null), { x: 1 }), new Point(2), { x: 3 }],
  errors: [new Error('a'), new TypeError('a'), new Error('b')],
  others: [
    Uint8Array.of(2).buffer,
    Uint8Array.of(10).buffer,
    new Blob(['a']),
    new Blob(['aa']),
    Float64Array.of(-1),
    Float64Array.of(2, 1),
    Float64Array.of(10),
    element('div'),
    element('p'),
    Promise.resolve(),
    /a/,
    /a/g,
    /b/,
    new URL('https://a.example/'),
    new URL('https://b.example/'),
    Buffer.from([1]),
    Uint8Array.of(1),
    Buffer.from([2]),
    new WeakMap(),
  ],
};

test.each(Object.entries(RECORDED))('%s have their recorded order', (_, values) => {
  const alone = values.map((value) => inStableOrder([value])[0]);
  const identify = (value) => (alone.includes(value) ? alone.findIndex((one) => Object.is(one, value)) : value);
  for (const order of [values, values.toReversed(), ...times(20, (seed) => shuffle(values, random(seed)))]) {
    expect(inStableOrder(order).map(identify)).toStrictEqual(
      alone.map((one, at) => (Object.is(one, values[at]) ? at : values[at])),
    );
  }
});

test('sorts arrays, Sets, Maps and keys at every depth, and leaves the value as it was', () => {
  const make = () => ({
    z: new Set([
      [2, 1],
      [10, 0],
    ]),
    a: new Map([
      [[4, 3], { y: [2, 1], x: 1 }],
      ['k', 0],
    ]),
  });
  const value = make();
  const copy = inStableOrder(value);
  expect(JSON.stringify(copy, (_, part) => (part instanceof Set || part instanceof Map ? [...part] : part))).toBe(
    '{"a":[["k",0],[[3,4],{"x":1,"y":[1,2]}]],"z":[[0,10],[1,2]]}',
  );
  expect(format(value, { compareKeys: null })).toBe(format(make(), { compareKeys: null }));
});

test('leaves out what is ignored before it sorts, and never reads it', () => {
  const rows = [
    { id: 1, n: 10, meta: mapOf({ id: 1, k: 1 }) },
    {
      get id() {
        throw new Error('read');
      },
      n: 2,
    },
  ];
  expect(show(rows, { ignore: ['**.id'] })).toBe('[ { "meta": Map { "k" => 1 }, "n": 10 }, { "n": 2 } ]');
  expect(() => inStableOrder(rows)).toThrow('read');
  expect(
    inStableOrder(
      [
        { id: 1, n: 2 },
        { id: 2, n: 1 },
      ],
      { ignore: [/id$/] },
    ),
  ).toStrictEqual([{ n: 1 }, { n: 2 }]);
});

test('keeps the order that the options name', () => {
  const value = [{ args: ['b', 'a'], env: [2, 1] }, { args: ['a', 'c'] }];
  expect(inStableOrder(value, { ordered: ['args'] })).toEqual([value[1], { args: ['b', 'a'], env: [1, 2] }]);
  expect(inStableOrder(value, { deep: false })).toEqual(value.toReversed());
  expect(inStableOrder([[2, 1], [0]], { ordered: [''] })).toEqual([[1, 2], [0]]);
  expect(inStableOrder([3, 2, 1], { ordered: [''], ignore: ['[1]'] })).toEqual([3, undefined, 1]);
  expect(inStableOrder({ env: [2, 1] }, { ordered: ['**.command'] })).toEqual({ env: [1, 2] });
});

test('takes any key, and objects of another realm', () => {
  const [first, second] = [Symbol('s'), Symbol('s')];
  expect(show({ [first]: 2, [second]: 1 })).toBe('{ Symbol(s): 1, Symbol(s): 2 }');
  expect(JSON.stringify(inStableOrder(JSON.parse('{"constructor":1,"__proto__":[2,1]}')))).toBe(
    '{"__proto__":[1,2],"constructor":1}',
  );
  expect(show(runInNewContext('[{ a: new Set([2, 1]) }, new Date(0)]'))).toBe(
    '[ 1970-01-01T00:00:00.000Z, { "a": Set { 1, 2 } } ]',
  );
});

test('dates and value objects stay as they are', () => {
  for (const value of [new Date(1), new Big(21), DateTime.utc(2020), Buffer.from([2, 1]), new Error('a'), 5, null]) {
    expect(inStableOrder({ value }).value).toBe(value);
  }
});

class Account {
  constructor(roles) {
    Object.assign(this, { secret: 's', roles });
  }
  toJSON() {
    return { roles: this.roles };
  }
}
class Page {
  #rows;
  size = 2;
  constructor(rows) {
    this.#rows = rows;
  }
  *[Symbol.iterator]() {
    yield* this.#rows;
  }
}
class Bag {
  constructor(items) {
    this.items = items;
  }
  *[Symbol.iterator]() {
    yield* this.items;
  }
}
class Hidden {
  #items;
  constructor(items) {
    this.#items = items;
  }
  toJSON() {
    return { items: this.#items };
  }
}
const Post = mongoose.model('Post', new mongoose.Schema({ tags: [{ name: String, _id: false }] }, { _id: false }));
const pairs = (items) => items.map((item) => [item, item.toUpperCase()]);

function form(items) {
  const data = new FormData();
  for (const [name, value] of pairs(items)) data.append(name, value);
  return data;
}

describe.each([
  ['an instance', (items) => new Point(items), 'Point { "x": [ "a", "b" ] }'],
  ['an entity', (items) => new Account(items), 'Account { "roles": [ "a", "b" ], "secret": "<masked>" }'],
  ['private fields behind toJSON', (items) => new Hidden(items), '{ "items": [ "a", "b" ] }'],
  [
    'a mongoose document',
    (items) => new Post({ tags: items.map((name) => ({ name })) }),
    '{ "tags": [ { "name": "a" }, { "name": "b" } ] }',
  ],
  ['an iterable', (items) => new Bag(items), 'Bag { "items": [ "a", "b" ] }'],
  ['an iterable with private items', (items) => new Page(items), 'Page { "[[Entries]]": [ "a", "b" ], "size": 2 }'],
  ['an iterator', (items) => items.values(), '[ "a", "b" ]'],
  [
    'an error with fields',
    (items) => failure('m', { items }),
    'Error { "items": [ "a", "b" ], "message": "m", "name": "Error" }',
  ],
  [
    'an AggregateError',
    (items) =>
      new AggregateError(
        items.map((item) => new Error(item)),
        'm',
      ),
    'AggregateError { "errors": [ [Error: a], [Error: b] ], "message": "m", "name": "AggregateError" }',
  ],
  ['an Immutable List', Immutable.List, '[ "a", "b" ]'],
  ['an Immutable Set', Immutable.OrderedSet, 'Set { "a", "b" }'],
  ['an Immutable Map', (items) => Immutable.Map(pairs(items)), 'Map { "a" => "A", "b" => "B" }'],
  ['an Immutable Record', (items) => Immutable.Record({ items: [] })({ items }), '{ "items": [ "a", "b" ] }'],
  ['a MobX object', (items) => observable({ items }), '{ "items": [ "a", "b" ] }'],
  ['a MobX Set', (items) => observable.set(items), 'Set { "a", "b" }'],
  ['a MobX Map', (items) => observable.map(pairs(items)), 'Map { "a" => "A", "b" => "B" }'],
  ['URLSearchParams', (items) => new URLSearchParams(pairs(items)), 'URLSearchParams { "a": "A", "b": "B" }'],
  ['Headers', (items) => new Headers(pairs(items)), 'Headers { "a": "A", "b": "B" }'],
  ['FormData', form, 'FormData { "a": "A", "b": "B" }'],
])('%s', (_, make, snapshot) => {
  test('has one snapshot in every order', () => {
    inEveryOrder(['a', 'b'], (items) => expect(show(make(items))).toBe(snapshot));
  });

  test('sorts by what it holds', () => {
    const [low, high] = [
      ['a', 'c'],
      ['b', 'c'],
    ];
    const list = (...lists) => lists.map((items) => inStableOrder(make(items)));
    expect(show([make(high), make(low)])).toBe(show(list(low, high), { ordered: [''] }));
    expect(show(make(low))).not.toBe(show(make(high)));
  });
});

test('keeps the order that equality keeps', () => {
  expect(show(new URLSearchParams('b=1&a=2&a=1'))).toBe('URLSearchParams { "a": [ "2", "1" ], "b": "1" }');
  expect(show({ queue: [2, 1].values() })).toBe('{ "queue": [ 2, 1 ] }');
});

test('shows what a boxed primitive holds', () => {
  expect(show([Object(10), Object(2)])).toBe('[ Number { "value": 2 }, Number { "value": 10 } ]');
});

test('an object that is met twice is no cycle, and is copied once', () => {
  let shared = [2, 1];
  for (let level = 0; level < 100; level++) shared = [shared, shared];
  expect(inStableOrder(shared)).toHaveLength(2);
  const list = [2, 1];
  expect(inStableOrder({ a: list, b: list }, { ordered: ['b'] })).toEqual({ a: [1, 2], b: [2, 1] });
});

test('a cycle is refused by its path, which can be ignored', () => {
  const root = { children: [] };
  root.children.push({ parent: root, n: 1 });
  expect(misuse(() => inStableOrder(root))).toBe(
    'The value refers back to itself at children[*].parent, and a cycle has no stable order. Leave that link out with "ignore".',
  );
  expect(inStableOrder(root, { ignore: ['children[*].parent'] })).toEqual({ children: [{ n: 1 }] });
});

const selfHolding = new Set();
selfHolding.add(new Map([[selfHolding, 1]]));

test.each([
  ['a promise', () => inStableOrder(Promise.resolve([])), 'Await it'],
  ['a cycle through a key', () => inStableOrder(selfHolding), 'refers back to itself'],
  ['a value too deep', () => inStableOrder(times(9000, () => 0).reduce((inner) => [inner], [])), 'limit of 500 levels'],
  ['an option of equality', () => inStableOrder([], { partial: true }), 'Unknown option "partial"'],
  ['ignoring the root', () => inStableOrder([], { ignore: ['**'] }), 'matches the root'],
  ['ignoring every item', () => inStableOrder([1], { ignore: ['*'] }), 'nothing would be left'],
  ['an index into a sorted list', () => inStableOrder([{ id: 1 }], { ignore: ['[0].id'] }), 'has a fixed index'],
  ['a misspelt pattern', () => inStableOrder({ args: [2, 1] }, { ordered: ['arg'] }), "'args'"],
])('%s is a misuse', (_, run, advice) => {
  expect(misuse(run)).toContain(advice);
});

test('a value at the limit of depth is sorted', () => {
  const nest = (leaf) => times(498, () => 0).reduce((inner) => new Set([inner]), leaf);
  expect(inStableOrder([nest(2), nest(1)])).toHaveLength(2);
});

test.each([
  ['a closure', (id, tags) => ({ id, tags, toJSON: () => ({ id, tags }) })],
  ['one with no fields beside it', (id, tags) => ({ toJSON: () => ({ id, tags }) })],
  [
    'one that spreads this',
    (id, tags) => ({
      id,
      tags,
      toJSON() {
        return { ...this };
      },
    }),
  ],
  ["an instance's", (id, tags) => Object.assign(new Point(), { id, tags, toJSON: () => ({ id, tags }) })],
  ["an error's", (id, tags) => failure('m', { toJSON: () => ({ id, tags }) })],
])('an own toJSON does not undo the sort or "ignore": %s', (_, make) => {
  inEveryOrder([make(7, ['d', 'c']), make(8, ['b', 'a'])], (rows) =>
    expect(show(rows, { ignore: ['id'] })).toBe('[ { "tags": [ "a", "b" ] }, { "tags": [ "c", "d" ] } ]'),
  );
});

test('an own toJSON does not bring back an ignored field under another name', () => {
  const row = {
    uid: 7,
    toJSON() {
      return { id: this.uid };
    },
  };
  expect(show(row, { ignore: ['uid'] })).toBe('{ "id": undefined }');
});

test('a Set or a Map keeps its order only if a pattern names it', () => {
  const value = { s: new Set([2, 1]), m: mapOf({ b: [2, 1], a: 0 }) };
  expect(show(value, { ordered: ['s', 'm'] })).toBe('{ "m": Map { "b" => [ 1, 2 ], "a" => 0 }, "s": Set { 2, 1 } }');
  expect(show(value, { ordered: ['**'] })).toBe('{ "m": Map { "a" => 0, "b" => [ 2, 1 ] }, "s": Set { 1, 2 } }');
});

test('a misspelt pattern is refused beside a masked field too', () => {
  expect(misuse(() => inStableOrder(new Account([2, 1]), { ordered: ['role'] }))).toContain("'roles'");
});
