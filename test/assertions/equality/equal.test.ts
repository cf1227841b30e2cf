import { createSecretKey } from 'node:crypto';
import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import { unorderedEqual } from '../../../src/assertions/index';
import { family, loop, times } from '../../support/values';

class Point {
  x = 1;
}
class Secret {
  #value;
  constructor(value) {
    this.#value = value;
  }
  toJSON() {
    return this.#value;
  }
}
class Queue {
  #items;
  constructor(...items) {
    this.#items = items;
  }
  *[Symbol.iterator]() {
    yield* this.#items;
  }
}
const key = Symbol('key');
const same = () => {};
const bare = (fields) => Object.assign(Object.create(null), fields);
const coded = (code) => Object.assign(new Error('x'), { code });
const hidden = (fields) => Object.defineProperty({ b: 1 }, 'a', { value: fields.a });

const EQUAL = {
  'nested lists in any order': [{ a: [[1, 2], [3]] }, { a: [[3], [2, 1]] }],
  'repeated inner lists': [
    [
      ['p', 'q'],
      ['p', 'q'],
    ],
    [
      ['q', 'p'],
      ['q', 'p'],
    ],
  ],
  'NaN and invalid dates': [
    [new Date(Number.NaN), Number.NaN],
    [Number.NaN, new Date(Number.NaN)],
  ],
  'undefined and missing': [{ a: 1, b: undefined }, { a: 1 }],
  'a hole and undefined': [Array(1), [undefined]],
  'an instance and a literal': [new Point(), { x: 1 }],
  'a null prototype and a literal': [bare({ k: 1 }), { k: 1 }],
  'keys named like methods': [
    { toString: 'x', valueOf: 3, constructor: 1 },
    { constructor: 1, valueOf: 3, toString: 'x' },
  ],
  'a key named __proto__': [JSON.parse('{"__proto__":1}'), JSON.parse('{"__proto__":1}')],
  'symbol keys': [{ [key]: [1, 2] }, { [key]: [2, 1] }],
  'boxed primitives': [Object('a'), Object('a')],
  'Maps with object keys': [
    new Map([
      [{ k: 1 }, 1],
      [{ k: 1 }, 2],
    ]),
    new Map([
      [{ k: 1 }, 2],
      [{ k: 1 }, 1],
    ]),
  ],
  'query parameters in any order': [new URLSearchParams('a=1&b=2'), new URLSearchParams('b=2&a=1')],
  'headers in any case': [new Headers({ A: '1', b: '2' }), new Headers({ B: '2', a: '1' })],
  'a Buffer and a Uint8Array': [Buffer.from([1, 2]), new Uint8Array([1, 2])],
  'views of the same bytes': [new DataView(new Uint8Array([9, 1]).buffer, 1), new DataView(new Uint8Array([1]).buffer)],
  'aggregate errors in any order': [new AggregateError([coded(1), coded(2)]), new AggregateError([coded(2), coded(1)])],
  'instances by toJSON': [new Secret(1), new Secret(1)],
  'instances by iterating': [new Queue(1, 2), new Queue(1, 2)],
  'the same function': [same, same],
  cycles: [
    [loop(1), 0],
    [0, loop(1)],
  ],
  'a cycle and its unrolling': [loop(1), { id: 1, self: loop(1) }],
  'children that point at their parent': [family(200), family(200)],
  'values from another realm': [
    runInNewContext('[new Date(5), { k: [1] }, new Map([[1, /a/]]), new Error("x")]'),
    [{ k: [1] }, new Error('x'), new Map([[1, /a/]]), new Date(5)],
  ],
};

const DIFFERENT = {
  'numbers of duplicates': [
    [1, 1, 2],
    [1, 2, 2],
  ],
  'a falsy item and none': [[0], []],
  'true and 1': [
    [true, 1],
    [1, 1],
  ],
  'the two zeros': [
    [5, -0],
    [0, 5],
  ],
  'the two zeros in a row': [{ n: -0 }, { n: 0 }],
  'null and undefined': [{ a: null }, { a: undefined }],
  'a list and an object': [[], {}],
  'a date and an object': [new Date(1), {}],
  'a boxed and a bare primitive': [Object(1), 1],
  Sets: [new Set(['r']), new Set(['w'])],
  'numbers of equal Set members': [new Set([[7], [7], [8]]), new Set([[7], [8], [8]])],
  'a Set and a list below the top': [{ a: new Set([1]) }, { a: [1] }],
  'Map values': [
    new Map([
      ['a', 1],
      ['b', 2],
    ]),
    new Map([
      ['a', 2],
      ['b', 1],
    ]),
  ],
  'properties of a Map': [Object.assign(new Map(), { a: 1 }), new Map()],
  RegExps: [/a/, /b/],
  'RegExp flags': [/a/g, /a/],
  URLs: [new URL('https://example.com/a'), new URL('https://example.com/b')],
  'query parameters': [new URLSearchParams('p=1'), new URLSearchParams('p=2')],
  headers: [new Headers({ a: '1' }), new Headers({ a: '2' })],
  'the order of bytes': [new Uint8Array([1, 2]), new Uint8Array([2, 1])],
  'array buffers': [new Uint8Array([1]).buffer, new Uint8Array([2]).buffer],
  'types of typed array': [new Int8Array([-1]), new Uint8Array([255])],
  'error causes': [new Error('x', { cause: 1 }), new Error('x', { cause: 2 })],
  'error codes': [coded(1), coded(2)],
  'error names': [new TypeError('x'), new Error('x')],
  'an error and a literal': [new Error('x'), { name: 'Error', message: 'x' }],
  'values under a symbol key': [
    { a: 1, [key]: 1 },
    { a: 1, [key]: 2 },
  ],
  'a further symbol key': [{ a: 1, [key]: 1 }, { a: 1 }],
  'a hidden and a listed property': [hidden({ a: 1 }), { a: 1 }],
  'what toJSON gives': [new Secret(1), new Secret(2)],
  'the order of an unknown collection': [new Queue(1, 2), new Queue(2, 1)],
  functions: [() => {}, () => {}],
  promises: [[Promise.resolve()], [Promise.resolve()]],
  blobs: [new Blob(['a']), new Blob(['b'])],
  'secret keys': [createSecretKey('a'), createSecretKey('b')],
  'number formats': [new Intl.NumberFormat('en'), new Intl.NumberFormat('de')],
  'weak collections': [new WeakSet(), new WeakSet()],
  cycles: [loop(1), loop(2)],
  'the parents of equal children': [family(200).children, family(200, 'other').children],
  'a getter that throws and a value': [
    {
      get a() {
        throw new Error('no');
      },
    },
    { a: 1 },
  ],
};

// Among many rows, a value goes through the hashes and indexes that a short list skips.
const SETTINGS = {
  alone: (value) => value,
  'among rows with ids': (value, order) => order([...times(40, (id) => ({ id, value: 1 })), { id: 40, value }]),
  'among flat rows': (value, order) => order([...times(40, (n) => ({ a: n % 7, b: n % 9 })), value]),
};

describe.each(Object.entries(SETTINGS))('%s', (_, place) => {
  const verdicts = ([a, b]) =>
    [
      [a, b],
      [b, a],
    ].map(([x, y]) =>
      unorderedEqual(
        place(x, (list) => list.reverse()),
        place(y, (list) => list),
      ),
    );

  test.each(Object.entries(EQUAL))('these are equal: %s', (_name, pair) =>
    expect(verdicts(pair)).toEqual([true, true]),
  );
  test.each(Object.entries(DIFFERENT))('these differ: %s', (_name, pair) =>
    expect(verdicts(pair)).toEqual([false, false]),
  );
});

test('any iterable object may stand for the array at the top, but a string may not', () => {
  expect(unorderedEqual(new Set([2, 1]), [1, 2])).toBe(true);
  expect(unorderedEqual(new Map([['a', 1]]), [['a', 1]])).toBe(true);
  expect(unorderedEqual('ab', ['a', 'b'])).toBe(false);
});

test('a generator can be asserted on twice', () => {
  const items = (function* () {
    yield* [2, 1];
  })();
  expect([unorderedEqual(items, [1, 2]), unorderedEqual(items, []), unorderedEqual(items, [1, 2])]).toEqual([
    true,
    false,
    true,
  ]);
});

test('a sample that makes a field look distinct does not change the verdict', () => {
  const rows = () => times(2000, (n) => ({ id: n % 1009, tag: n < 1009 ? 'first' : 'second' }));
  expect(unorderedEqual(rows().reverse(), rows())).toBe(true);
  expect(unorderedEqual(rows().with(5, { id: 5, tag: 'second' }), rows())).toBe(false);
});

test('what was equal only on an assumption that then failed is not remembered as equal', () => {
  const child = (name) => {
    const parent = { child: { padding: new Uint8Array(1000) }, name };
    parent.child.parent = parent;
    return parent.child;
  };
  const [a, b, otherA, otherB] = [child('a'), child('b'), child('a'), child('b')];
  const parents = (...children) => children.map(({ parent }) => parent);
  // Pairing the parents tries a's against otherB's, during which the two children seem equal.
  expect(unorderedEqual({ first: parents(a, b), second: a }, { first: parents(otherB, otherA), second: otherB })).toBe(
    false,
  );
});
