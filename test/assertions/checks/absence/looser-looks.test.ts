import Big from 'big.js';
import { ObjectId } from 'bson';
import { expect, test } from 'vitest';
import { matchers } from '../../../../src/assertions/adapters/matchers';
import { containsNone, inEveryOrder, satisfying } from '../../../../src/assertions/index';
import { misuse } from '../../../support/outcomes';
import { times } from '../../../support/values';

expect.extend(matchers);

class Sealed {
  #cents;
  constructor(cents) {
    this.#cents = cents;
  }
  amount() {
    return this.#cents;
  }
}
class User {
  id = 1;
  get role() {
    return 'admin';
  }
}

const users = [
  { id: 1, role: 'admin', prefs: { theme: 'dark', mail: true }, tags: [{ name: 'a', n: 1 }] },
  { id: 2, role: 'admin' },
  { id: 3, role: 'user' },
];
const [one, two] = [new Sealed(1), new Sealed(2)];

test.each([
  ['a part that no item has', users, [{ role: 'owner' }]],
  ['a whole row that is gone', users, [{ id: 4, role: 'user' }]],
  ['fields of two different rows', users, [{ id: 3, role: 'admin' }]],
  ['a row with more fields', users, [{ id: 3, role: 'user', banned: true }]],
  ['an empty object', users, [{}]],
  ['an empty DTO', users, [new (class Dto {})()]],
  ['a row that holds an empty object', users, [{ id: 1, prefs: {} }]],
  ['a shorter list', [[1, 2]], [[1]]],
  ['anything in an empty list', [], [{ role: 'admin' }, one]],
  ['a matcher that nothing fits', users, [expect.objectContaining({ role: 'owner' })]],
  ['a sealed instance among other things', [1, new User()], [one]],
  ['a sealed instance in a row that differs anyway', [{ id: 1, price: one }], [{ id: 2, price: two }]],
])('%s is absent', (_, list, items) => {
  expect(list).toContainNone(items);
  expect(list).not.toContainAll(items);
});

test.each([
  ['one field', users, [{ role: 'admin' }]],
  ['a nested field', users, [{ prefs: { theme: 'dark' } }]],
  ['a field in a nested list', users, [{ tags: [{ name: 'a' }] }]],
  ['a matcher in a field', users, [{ role: expect.stringMatching(/^ad/) }]],
  ['a getter', [new User()], [{ role: 'admin' }]],
  ["a Map's value", new Map([['a', users[1]]]), [['a', { id: 2 }]]],
])('%s that is a part of an item is refused, until partial says what is meant', (_, list, items) => {
  expect(misuse(() => containsNone(list, items))).toContain('pass { partial: true }');
  expect(misuse(() => expect(list).not.toContainAll(items))).toContain('pass { partial: true }');
  expect([true, false].map((partial) => containsNone(list, items, { partial }))).toEqual([false, true]);
  expect(list).not.toContainAll(items, { partial: false });
});

test('the refusal shows the part and its item, the same in every order', () => {
  inEveryOrder(users, (list) =>
    expect(misuse(() => containsNone(list, [{}, { role: 'user', id: 9 }, { id: 3 }]))).toBe(
      '{ id: 3 } is a part of { id: 3, role: "user" } in the list, but whole items are compared. ' +
        'To look for parts, pass { partial: true }. If whole items are meant, pass { partial: false }.',
    ),
  );
  const refusals = new Set();
  inEveryOrder(users, (list) => void refusals.add(misuse(() => containsNone(list, [{ role: 'admin' }, { id: 3 }]))));
  expect(refusals.size).toBe(1);
});

test('the other options, and testers, hold in the looser search', () => {
  expect(misuse(() => containsNone(users, [{ id: 9, prefs: { mail: true } }], { ignore: ['id'] }))).toContain(
    'a part of',
  );
  expect(containsNone([{ id: 1, path: [1, 2] }], [{ path: [2, 1] }], { ordered: ['path'] })).toBe(true);
  const context = { customTesters: [(a, b) => (a === 'user' && b === 'USER' ? true : undefined)] };
  expect(misuse(() => matchers.toContainNone.call(context, users, [{ role: 'USER' }]))).toContain('a part of');
});

test('a negated containsAll stands if it would with partial too', () => {
  expect(users).not.toContainAll([{ role: 'admin' }, { role: 'owner' }]);
  expect(users).not.toContainAll([{ role: 'user' }, { role: 'user' }]);
  expect(users).not.toContainAll([{ role: 'admin' }, {}]);
  expect([one, two]).not.toContainAll([one, 5]);
  expect([one, two]).not.toContainAll([one, one]);
});

test.each([
  ['an instance', [one], [new Sealed(1)]],
  ['a field', [{ id: 1, prices: [one] }], [{ id: 1, prices: [new Sealed(1)] }]],
  ['a field of a part', [{ id: 1, price: one }], [{ price: new Sealed(1) }]],
  ['a Blob', [new Blob(['a'])], [new Blob(['a'])]],
])('%s that equals only itself is refused beside another of its class', (_, list, items) => {
  expect(misuse(() => containsNone(list, items))).toContain('look for satisfying((item) => …)');
  expect(misuse(() => expect(list).not.toContainAll(items))).toContain('pass { partial: false }');
  expect(containsNone(list, items, { partial: false })).toBe(true);
});

test('a sealed instance can be found by identity, or by a predicate', () => {
  expect([containsNone([one], [one]), containsNone([one], [satisfying((item) => item.amount() === 1)])]).toEqual([
    false,
    false,
  ]);
});

test('the search ends on rows that link back to their parent', () => {
  const family = (...ids) => {
    const parent = { rows: [] };
    parent.rows = ids.map((id) => ({ id, parent }));
    return parent.rows;
  };
  expect(containsNone(family(1, 2), family(3, 4))).toBe(true);
});

const AT = new Date('2026-01-01');
const HEX = '507f1f77bcf86cd799439011';
class Tag {
  constructor(name, colour) {
    Object.assign(this, { name, colour });
  }
  toString() {
    return this.name;
  }
}

/** Alone, and among enough other rows to be indexed. */
const listsWith = (item) => [[item], [...times(40, (n) => ({ other: n })), item]];

test.each([
  ['a date for its JSON', { id: 1, at: AT.toJSON() }, { id: 1, at: AT }],
  ['the JSON for a date', { at: AT }, { at: AT.toJSON() }],
  ['a number for its text, in a part', { id: '1', name: 'a' }, { id: 1 }],
  ['zero for its text', { id: 1, sum: '0' }, { id: 1, sum: 0 }],
  ['a number for a bigint', { id: 1n }, { id: 1 }],
  ['a text for an ObjectId', { _id: new ObjectId(HEX) }, { _id: HEX }],
  ['an ObjectId for its text', { _id: HEX }, { _id: new ObjectId(HEX) }],
  ['a decimal for its text', { price: '1.5' }, { price: new Big('1.5') }],
  ['a value far down', { a: [{ b: new Set(['1', 2]) }] }, { a: [{ b: new Set([2, 1]) }] }],
  ["a Map's key", { m: new Map([['1', 'a']]) }, { m: new Map([[1, 'a']]) }],
  ['a value in a tuple', ['a', '1'], ['a', 1]],
  ['a value beside an empty object', { id: '1', prefs: {} }, { id: 1, prefs: {} }],
  ['a field of an instance that has a text', new Tag('a', '1'), { colour: 1 }],
  ['a field of objectContaining', { id: 1, at: AT.toJSON() }, expect.objectContaining({ at: AT })],
  ['a value and a missing key at once', { id: '1' }, { id: 1, deletedAt: undefined }],
])('%s is refused, unless partial is false', (_, item, unwanted) => {
  for (const list of listsWith(item)) {
    for (const options of [undefined, { partial: true }]) {
      expect(misuse(() => containsNone(list, [unwanted], options))).toContain('pass { partial: false }');
      expect(misuse(() => expect(list).not.toContainAll([unwanted], options))).toContain('as the list holds it');
    }
    expect(containsNone(list, [unwanted], { partial: false })).toBe(true);
    expect({ list }).not.toEqual({ list: expect.containsNone([unwanted]) });
  }
});

test.each([
  ['a row with the same id that really differs', { id: '1', role: 'user' }, { id: 1, role: 'admin' }],
  ['another date', { at: AT.toJSON() }, { at: new Date(0) }],
  ['the text of null or of a boolean', { a: 'null', b: 'true' }, { a: null, b: true }],
  ['null for undefined', { id: 1, deletedAt: null }, { id: 1, deletedAt: undefined }],
  ['zero for minus zero', { n: 0 }, { n: -0 }],
  ['an instance with the same text that differs', { tag: new Tag('a', 'red') }, { tag: new Tag('a', 'blue') }],
  ['the text of an error or of a list', { a: 'Error: x', b: '1' }, { a: new Error('x'), b: [1] }],
  ['a nested part in objectContaining', { a: { b: 1, c: 2 } }, expect.objectContaining({ a: { b: 1 } })],
  ['another order in objectContaining', { a: [1, 2] }, expect.objectContaining({ a: [2, 1] })],
  ['a missing key under strict', { id: 1 }, { id: 1, at: undefined }, { strict: true }],
  ['another order under ordered', { a: ['1', '2'] }, { a: [2, 1] }, { ordered: ['a'] }],
])('%s stays absent', (_, item, unwanted, options) => {
  for (const list of listsWith(item)) {
    expect(list).toContainNone([unwanted], options);
    expect(list).toContainNone([unwanted], { ...options, partial: true });
    expect(list).not.toContainAll([unwanted], options);
  }
});

test('under partial, an undefined whose key is missing is refused, and one whose key is there is found', () => {
  const run = (row) => containsNone([row], [{ deletedAt: undefined }], { partial: true });
  expect(misuse(() => run({ id: 1 }))).toContain('{ deletedAt: undefined } is not in the list as it is written');
  expect([run({ deletedAt: undefined }), run({ deletedAt: 5 })]).toEqual([false, true]);
});

test('a negated containsAll is refused for the item that only looks absent', () => {
  const list = [{ id: 1 }, { id: '2' }];
  expect(misuse(() => expect(list).not.toContainAll([{ id: 1 }, { id: 2 }]))).toContain('but { id: "2" } is');
  expect(list).not.toContainAll([{ id: 2 }, { id: 3 }]);
  expect([1, 'a', { id: 1 }]).not.toContainAll(['1', { id: 1 }]);
});

test('a step or a greatest item that only looks absent is refused under .not', () => {
  const rows = [
    { id: '1', n: 1 },
    { id: '2', n: 2 },
  ];
  expect(misuse(() => expect(rows).not.toHaveOrder([{ id: 1 }, { id: 2 }]))).toContain('as the list holds it');
  expect(misuse(() => expect(rows).not.toHaveMaxBy('n', { n: 2, error: undefined }))).toContain('a key is missing');
  expect(rows).not.toHaveMaxBy('n', { id: 1 });
});

test('the refusal shows no credential', () => {
  const headers = { authorization: 'Bearer s3cret-token' };
  expect(misuse(() => containsNone([{ id: '1', headers }], [{ id: 1, headers }]))).not.toContain('s3cret');
});
