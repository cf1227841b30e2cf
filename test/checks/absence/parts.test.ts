import { expect, test } from 'vitest';
import { matchers } from '../../../src/adapters/matchers';
import { containsNone, inEveryOrder, satisfying } from '../../../src/index';
import { misuse } from '../../support/outcomes';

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
  expect(misuse(() => containsNone(list, items))).toMatch(/^An instance of (Sealed|Blob) shows nothing to compare/);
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
