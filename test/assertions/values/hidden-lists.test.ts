import { expect, test } from 'vitest';
import { assertUnorderedEqual, inStableOrder, unorderedEqual } from '../../../src/assertions/index';
import { mismatch } from '../../support/outcomes';
import { times } from '../../support/values';

/** Instances of a class with this `toString`. */
function writtenAs(toText) {
  class Written {
    toString() {
      return toText(this);
    }
  }
  return (numbers, more?) => Object.assign(new Written(), { numbers }, more);
}

const address = writtenAs(({ numbers }) => numbers.join('.'));

class Host {
  #port = 80;
  constructor(numbers) {
    this.numbers = numbers;
  }
  toString() {
    return `${this.numbers.join('.')}:${this.#port}`;
  }
}
class Version {
  #numbers;
  constructor(numbers) {
    this.#numbers = numbers;
  }
  get numbers() {
    return [...this.#numbers];
  }
  toString() {
    return this.#numbers.join('.');
  }
}

test.each([
  ['is constant', writtenAs(() => 'a role')],
  ['shows the list as a list', writtenAs(({ numbers }) => `Role [${numbers}]`)],
  ['sorts the list', writtenAs(({ numbers }) => numbers.toSorted().join())],
  ['throws', writtenAs(({ missing }) => missing.name)],
])('a list is unordered if the text %s', (_, make) => {
  expect(unorderedEqual(make([1, 2, 3]), make([3, 1, 2]))).toBe(true);
  expect(inStableOrder(make([3, 1, 2])).numbers).toEqual([1, 2, 3]);
});

test('so is one of text, one that an object literal spells out, and one beside a text that differs for another reason', () => {
  expect(unorderedEqual(address(['a', 'b']), address(['b', 'a']))).toBe(true);
  expect(unorderedEqual(address([1, 2], { tags: ['a', 'b'] }), address([1, 2], { tags: ['b', 'a'] }))).toBe(true);
  expect(unorderedEqual(address([1, 2]), { numbers: [2, 1] })).toBe(true);
  const named = writtenAs(({ id }) => `role ${id}`);
  expect(unorderedEqual(named([1, 2], { id: 1 }), named([2, 1], { id: 2 }), { ignore: ['id'] })).toBe(true);
});

test.each([
  ['a key', address],
  ['a key, beside a private field', (numbers) => new Host(numbers)],
  ['a getter', (numbers) => new Version(numbers)],
])('a list of numbers that the text is made of keeps its order: in %s', (_, make) => {
  const others = () => times(30, (n) => make([n, 5, 5, 5]));
  const [a, b] = [() => make([10, 0, 0, 1]), () => make([1, 0, 0, 10])];
  expect(unorderedEqual([a(), b(), ...others()], [...others(), b(), a()])).toBe(true);
  expect(unorderedEqual([a(), ...others()], [...others(), b()])).toBe(false);
  expect(mismatch(() => assertUnorderedEqual([a(), b()], []))).toMatch(/\[1, 0, 0, 10\].*\n.*\[10, 0, 0, 1\]/);
});

test('a failure says that order counts there', () => {
  expect(mismatch(() => assertUnorderedEqual(address([10, 0, 1]), address([1, 0, 10])))).toContain(
    'numbers: the same items in another order, and order counts here',
  );
});

test('a snapshot keeps that order', () => {
  expect(inStableOrder([address([10, 0, 1]), new Host([2, 1])]).map(({ numbers }) => numbers)).toEqual([
    [2, 1],
    [10, 0, 1],
  ]);
});

test.each([
  ['URLSearchParams', () => new URLSearchParams({ b: 'a' }).entries()],
  ['Headers', () => new Headers({ b: 'a' }).entries()],
  ['FormData', () => times(1, () => new FormData()).map((form) => (form.set('b', 'a') ?? form).entries())[0]],
])('the entries of %s are pairs', (_, entries) => {
  expect([unorderedEqual(entries(), [['b', 'a']]), unorderedEqual(entries(), [['a', 'b']])]).toEqual([true, false]);
  expect(inStableOrder(entries())).toEqual([['b', 'a']]);
});

test('so they are inside another value', () => {
  const query = (text) => ({ query: new URLSearchParams(text).entries() });
  expect([unorderedEqual(query('a=b'), query('a=b')), unorderedEqual(query('a=b'), query('b=a'))]).toEqual([
    true,
    false,
  ]);
});
