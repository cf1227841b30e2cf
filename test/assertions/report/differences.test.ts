import sinon from 'sinon';
import { describe, expect, test } from 'vitest';
import {
  assertCalledInAnyOrder,
  assertContainsAll,
  assertContainsCause,
  assertContainsNone,
  assertHasMaxBy,
  assertHasOrder,
  assertIsSortedBy,
  assertUnorderedEqual,
  satisfying,
} from '../../../src/assertions/index';
import { mismatch, thrownBy } from '../../support/outcomes';
import { random, shuffleDeep } from '../../support/random';
import { doubled, family, loop, nest, times } from '../../support/values';

const LEGEND = '\n\n- expected  + received';
const explain = (...args) => mismatch(() => assertUnorderedEqual(...args));

const rows = () =>
  times(1000, (id) => ({
    id,
    name: `row-${id}`,
    containers: [
      {
        name: 'web',
        ports: [
          { name: 'http', port: 8080 },
          { name: 'tls', port: 443 },
        ],
      },
      { name: 'proxy', ports: [] },
    ],
  }));

test('one changed field, two lists deep in 1,000 shuffled rows, is all that is shown', () => {
  const actual = rows();
  actual[512].containers[0].ports[0].port = 8081;
  expect(explain(shuffleDeep(actual, random(1)), rows())).toBe(`999 of 1,000 items matched. 1 differs:

  the item with id: 512
    containers: 1 of 2 items matched. 1 differs:
      the item with name: "web"
        ports: 1 of 2 items matched. 1 differs:
          the item with name: "http"
            - port: 8080
            + port: 8081${LEGEND}`);
});

test('a row whose id changed is named by another field', () => {
  const actual = rows();
  actual[512].id = 9999;
  expect(explain(shuffleDeep(actual, random(1)), rows())).toBe(`999 of 1,000 items matched. 1 differs:

  the item with name: "row-512"
    - id: 512
    + id: 9999${LEGEND}`);
});

test.each([
  ['an array', [59.9, 10.7], '[59.9, 10.7]'],
  ['rows', [{ id: 2 }, { id: 1 }], '[{ id: 2 }, { id: 1 }]'],
  ['a Set', new Set(['b', 'a']), 'Set ["b", "a"]'],
  ['a Map', new Map(Object.entries({ b: 1, a: 2 })), 'Map ["b" => 1, "a" => 2]'],
])('%s is printed in its own order, in every message', (_, value, text) => {
  const item = { id: 1, value };
  const messages = [
    () => assertUnorderedEqual([item], []),
    () => assertUnorderedEqual([], [item]),
    () => assertUnorderedEqual(item, { id: 1 }),
    () => assertContainsNone([item], [item]),
    () => assertHasMaxBy([item], 'id', { id: 2 }),
    () => assertHasOrder([item], [{ id: 2 }, { id: 3 }]),
    () => assertIsSortedBy([item, { other: 1 }], 'other'),
    () => assertCalledInAnyOrder(sinon.spy(), [[item]]),
    () => assertContainsCause({ errors: [{ field: 'a', message: 'm', value }] }, { value: 1 }),
  ].map((run) => thrownBy(run).message);
  expect(messages.filter((message) => !message.includes(text))).toEqual([]);
});

test('of equal items that print differently, the same one is shown in every order', () => {
  const items = [[1, 2], [2, 1], [3]];
  for (const expected of [[], [[1, 2]]]) expect(explain(items, expected)).toBe(explain(items.toReversed(), expected));
});

test('items are listed by their numbers, whatever order their own lists have', () => {
  const items = [{ n: [10, 11] }, { n: [12, 9] }];
  expect(explain(items, [])).toContain('{ n: [12, 9] }\n  { n: [10, 11] }');
});

test('only the surplus item is blamed', () => {
  expect(explain([10, 20, 30], [20, 10])).toBe(
    '2 of 2 expected items matched. Received 3 items.\n\nUnexpected (1):\n  30',
  );
});

test('duplicates are given as counts', () => {
  expect(explain([1, 1, 2], [1, 2, 2])).toBe(`2 of 3 items matched.

Missing (1):
  2  (expected 2, received 1)

Unexpected (1):
  1  (expected 1, received 2)`);
});

test('unrelated leftovers are listed, not diffed', () => {
  expect(explain([{ id: 1, name: 'a', kind: 'x' }], [{ id: 2, name: 'b', kind: 'x' }])).toBe(`0 of 1 item matched.

Missing (1):
  { id: 2, name: "b", kind: "x" }

Unexpected (1):
  { id: 1, name: "a", kind: "x" }`);
});

test('each leftover is diffed against its closest counterpart', () => {
  const row = (id, zone, up) => ({ id, zone, kind: 'pod', up });
  expect(
    explain([row(2, 'b', false), row(1, 'a', false)], [row(1, 'a', true), row(2, 'b', true)]),
  ).toBe(`0 of 2 items matched. 2 differ:

  the item with id: 1
    - up: true
    + up: false
  the item with id: 2
    - up: true
    + up: false${LEGEND}`);
});

test('says when the only match was needed by another expectation', () => {
  expect(explain([1, 'a'], [expect.any(Number), satisfying((n) => n === 1, 'one')])).toContain(
    '(what it fits is already matched)',
  );
});

test('an item inserted into an ordered list is all that is blamed', () => {
  expect(explain({ args: ['a', 'new', 'b', 'c', 'd'] }, { args: ['a', 'b', 'c', 'd'] }, { ordered: ['args'] })).toBe(
    `args: expected 4 items in order, received 5\n  …\n    "a"\n  + "new"\n    "b"${LEGEND}`,
  );
});

test('what the options skip is not shown', () => {
  expect(explain({ a: 1, uid: 1, more: 1 }, { a: 2, uid: 2 }, { partial: true, ignore: ['uid'] })).toBe(
    `- a: 2\n+ a: 1${LEGEND}`,
  );
});

test.each([assertUnorderedEqual, assertContainsAll])('a deeper field with an ignored name gets a note: %o', (check) => {
  const order = (id, qty) => [{ id, at: id, lines: [{ id, qty }] }];
  expect(mismatch(() => check(order(1, 1), order(2, 1), { ignore: ['at', 'id'] }))).toContain("write '**.id'");
  expect(mismatch(() => check(order(1, 1), order(2, 5), { ignore: ['at', '**.id'] }))).not.toContain('**');
});

class Point {}
const coded = (code) => Object.assign(new Error('x'), { code });
const long = (middle) => `${'x'.repeat(5000)}${middle}${'y'.repeat(5000)}`;

test.each(
  [
    ["an error's code", coded('B'), coded('A'), '- code: "A"\n+ code: "B"'],
    ["an error's cause", new Error('x', { cause: 2 }), new Error('x', { cause: 1 }), '- cause: 1\n+ cause: 2'],
    ['a matcher at the top', 1, expect.stringMatching(/a/), '- StringMatching(/a/)\n+ 1'],
    [
      'a field in objectContaining',
      [{ id: 1, a: 2, b: 3 }],
      [expect.objectContaining({ id: 1, a: 1 })],
      '- a: 1\n    + a: 2',
    ],
    ['the sign of zero', { n: -0 }, { n: 0 }, '- n: 0\n+ n: -0'],
    ['a type', { n: 1n }, { n: '1' }, '- n: "1"\n+ n: 1n'],
    ['a missing and a surplus key', { b: 1 }, { a: 1 }, '- a: 1\n+ b: 1'],
    ['a symbol key', { [Symbol.for('k')]: 2 }, { [Symbol.for('k')]: 1 }, '- [Symbol("k")]: 1'],
    ['the middle of a long string', [long('B')], [long('A')], `- …${'x'.repeat(30)}Ayyy`],
    ['one line of a text', 'a\nb\nc\nD\ne', 'a\nb\nc\nd\ne', '+ "a\\nb\\nc\\nD\\ne"'],
    ['the middle of a long URL', new URL(`x:${long('B')}`), new URL(`x:${long('A')}`), 'xxxByyy'],
    ['an invisible character', 'a\u200bb\u00a0', 'ab ', '+ "a\\u200bb\\u00a0"'],
    ['two spellings of an accent', ['e\u0301'], ['\u00e9'], '- "\\u00e9"\n    + "e\\u0301"'],
    [
      'a late byte',
      new Uint8Array(999).with(900, 255),
      new Uint8Array(999),
      '+ Uint8Array(999 bytes) <from byte 900: ff 00',
    ],
    ['a header', new Headers({ a: '2' }), new Headers({ a: '1' }), '- Headers([["a","1"]])'],
    [
      'a value in a Map',
      new Map([['k', 2]]),
      new Map([['k', 1]]),
      'the item with key: "k"\n    - value: 1\n    + value: 2',
    ],
    ['which function it is', { f() {} }, { f() {} }, '+ f: [Function f] (prints the same, but is not equal)'],
    ['a field in a cycle', loop(2), loop(1), '- id: 1\n  + id: 2'],
    [
      'a getter that throws',
      {
        get a() {
          throw new Error('no');
        },
      },
      { a: 1 },
      '+ a: [getter threw "no"]',
    ],
    ['a class', new Point(), {}, '- {}\n+ Point {}', { strict: true }],
    ['undefined', { a: undefined }, {}, '+ a: undefined', { strict: true }],
    [
      'order',
      { a: [2, 1] },
      { a: [1, 2] },
      'a: the same items in another order, and order counts here\n- a[0]: 1\n+ a[0]: 2',
      { ordered: ['a'] },
    ],
  ].map(([name, actual, expected, shown, options]) => ({ name, actual, expected, shown, options })),
)('a difference in $name can be seen', ({ actual, expected, shown, options }) => {
  expect(explain(actual, expected, options)).toContain(shown);
});

test.each([
  ['functions', () => () => 1],
  ['symbols', () => Symbol('s')],
  ['opaque objects', () => new WeakMap()],
  ['classes with one name', () => new (class Row {})(), { strict: true }],
])('two sides that print the same come with a reason: %s', (_, make, options) => {
  expect(explain([make()], [make()], options)).toMatch(/prints the same.*\n *because .* equals only itself/);
});

test('under strict, undefined and missing are counted apart, in every order', () => {
  const items = [{ a: undefined }, {}, [undefined], Array(1)];
  for (const actual of [items, items.toReversed()]) {
    expect(explain(actual, [], { strict: true })).toContain('[<empty>]\n  [undefined]\n  { a: undefined }\n  {}');
  }
});

test('under partial, an expected undefined is shown', () => {
  expect(explain([{ a: 1 }], [{ a: undefined }], { partial: true })).toContain('Missing (1):\n  { a: undefined }');
});

test('under partial, a missing key for an expected undefined is shown', () => {
  expect(explain({ a: 1 }, { a: 1, b: undefined }, { partial: true })).toBe(`- b: undefined${LEGEND}`);
  expect(explain([{ a: 1 }], [{ a: 1, b: undefined }], { partial: true })).toContain('\n    - b: undefined\n');
});

test.each([
  ['nested fields', (name, up) => ({ node: { name, zone: name, up } }), 'with node.name: "b"'],
  ['a list', (name, up) => ({ tags: [name, 'x'], up }), '{ tags: ["b", "x"], up: false }'],
  ['an id that is an object', (name, up) => ({ id: new URL(`x:${name}`), up, down: !up }), 'id: URL("x:b")'],
])('leftovers are paired by %s', (_, row, name) => {
  const message = explain([row('b', false), row('a', false)], [row('a', true), row('b', true)]);
  expect(message).toContain('2 differ:');
  expect(message).toContain(name);
  expect(message.match(/^ *[-+] .*"/gm)).toBeNull();
});

test('the last two leftovers are diffed if they are too long to list', () => {
  const ids = times(100, (n) => 1000 + n);
  expect(explain([{ ids: [...ids, 1] }], [{ ids: [...ids, 2] }])).toMatch(/Missing \(1\):\n *2\n/);
});

test("users' text cannot add lines or colours", () => {
  const text = 'a\n\u001b[31m\u009b\u202e$&';
  const message = explain([{ [text]: text }, Symbol(text), new Error(text)], [satisfying(() => false, text), /\n/]);
  expect(message).not.toMatch(/[^\n -~…]/);
  expect(message).toContain('"a\\n\\u001b[31m\\u009b\\u202e$&"');
});

describe('the size cap', () => {
  const wide = (leaf) => Object.fromEntries(times(100, (n) => [`key ${n} ${'k'.repeat(500)}`, leaf.repeat(500)]));
  const tower = (leaf) => nest(4, leaf, (inner) => times(8, (id) => ({ id, inner })));

  test.each([
    ['huge strings', (leaf) => [leaf.repeat(500_000), '\n\u0000'.repeat(100_000) + leaf]],
    ['huge lists', (leaf) => times(2000, (n) => `${leaf}${n}`)],
    ['huge lists of near misses', (leaf) => times(2000, (id) => ({ id, leaf }))],
    ['wide objects', (leaf) => times(12, (id) => ({ id, ...wide(leaf) }))],
    ['lists within lists', tower],
    ['shared lists', (leaf) => doubled(30, leaf)],
    ['shared objects', (leaf) => nest(40, leaf, (inner) => ({ left: inner, right: inner }))],
    ['cycles', (leaf) => family(300, leaf)],
  ])('holds for %s', (_, make) => {
    const message = `assertUnorderedEqual(received, expected)\n\n${explain(make('a'), make('b'))}`;
    expect(message.length).toBeLessThanOrEqual(8000);
    expect(message.split('\n').length).toBeLessThanOrEqual(100);
    expect(message).not.toContain('cannot be shown');
  });

  test('counts what it leaves out', () => {
    expect(
      explain(
        times(5000, (n) => n),
        [],
      ),
    ).toMatch(/Unexpected \(5,000\):\n {2}0\n[\s\S]* {2}9\n {2}… and 4,990 more$/);
  });
});
