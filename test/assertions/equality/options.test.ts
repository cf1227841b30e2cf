import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { unorderedEqual } from '../../../src/assertions/index';
import { misuse } from '../../support/outcomes';
import { loop, where } from '../../support/values';

class Account {
  get balance() {
    return 5;
  }
}
const args = (...list) => ({ c: [{ args: list }] });

test.each([
  [
    'ordered pins only the arrays it names',
    true,
    { env: [1, 2], args: ['a', 'b'] },
    { env: [2, 1], args: ['a', 'b'] },
    { ordered: ['args'] },
  ],
  ['ordered may leave out [*]', false, args('a', 'b'), args('b', 'a'), { ordered: ['c.args'] }],
  ['ordered may spell out [*]', false, args('a', 'b'), args('b', 'a'), { ordered: ['c[*].args'] }],
  ['ordered takes **', false, args('a', 'b'), args('b', 'a'), { ordered: ['**.args'] }],
  ['ordered takes segments', false, args('a', 'b'), args('b', 'a'), { ordered: [['c', 'args']] }],
  ['ordered takes a RegExp with [*]', false, args('a', 'b'), args('b', 'a'), { ordered: [/^c\[\*\]\.args$/g] }],
  ['ordered takes a RegExp without [*]', false, args('a', 'b'), args('b', 'a'), { ordered: [/^c\.args$/] }],
  ["'' pins the root", false, [1, 2], [2, 1], { ordered: [''] }],
  ["'' pins nothing but the root", true, [[1, 2], [3]], [[2, 1], [3]], { ordered: [''] }],
  [
    'an index may pick from an ordered array',
    true,
    [{ a: 1 }, { a: 2 }],
    [{ a: 9 }, { a: 2 }],
    { ordered: [''], ignore: ['[0].a'] },
  ],
  [
    'an index picks only its own item',
    false,
    [{ a: 1 }, { a: 2 }],
    [{ a: 1 }, { a: 9 }],
    { ordered: [''], ignore: ['[0].a'] },
  ],
  ['a number may be a key', true, { ports: { 80: 'a' } }, { ports: { 80: 'b' } }, { ignore: ['ports[80]'] }],
  [
    'ignore skips both sides',
    true,
    [
      { n: 'a', uid: 1 },
      { n: 'b', uid: 2 },
    ],
    [{ n: 'b', uid: 8 }, { n: 'a' }],
    { ignore: ['uid'] },
  ],
  ['ignore does not reach deeper names', false, { a: { uid: 1 } }, { a: { uid: 2 } }, { ignore: ['uid'] }],
  ['ignore reaches the keys of a Map', true, new Map([['uid', 1]]), new Map(), { ignore: ['uid'] }],
  ['ignore wins over a matcher', true, { uid: 1 }, { uid: where(() => false) }, { ignore: ['uid'] }],
  ['ignore wins over strict', true, { uid: undefined }, {}, { ignore: ['uid'], strict: true }],
  ['ignore holds only at its own turn of a cycle', false, loop(1), loop(2), { ignore: ['id'] }],
  ['a RegExp ends on a cycle', true, loop(1), loop(2), { ignore: [/id$/] }],
  [
    'partial does not pair greedily',
    true,
    [
      { f: 'x', c: 1 },
      { f: 'x', c: 2 },
    ],
    [{ f: 'x' }, { f: 'x', c: 1 }],
    { partial: true },
  ],
  [
    'partial allows more only in what was received',
    false,
    { rows: [{ k: 1 }] },
    { rows: [{ k: 1, ok: true }] },
    { partial: true },
  ],
  ['partial keeps lengths', false, { a: [1, 2] }, { a: [1] }, { partial: true }],
  ['partial reads getters', true, new Account(), { balance: 5 }, { partial: true }],
  ['partial reads a platform object', true, new Blob(['ab']), { size: 2 }, { partial: true }],
  ['partial reads an error', true, new TypeError('x'), { message: 'x' }, { partial: true }],
  [
    'partial needs the key of an expected undefined',
    false,
    { deletedAt: 5 },
    { deleted_at: undefined },
    { partial: true },
  ],
  ['partial needs it at any depth', false, [{ a: {} }], [{ a: { b: undefined } }], { partial: true }],
  [
    'partial finds it in a getter',
    true,
    Object.create({
      get a() {
        return undefined;
      },
    }),
    { a: undefined },
    { partial: true },
  ],
  ['partial does not need an ignored key', true, {}, { a: undefined }, { partial: true, ignore: ['a'] }],
  ['partial takes undefined at its word', false, { a: 1 }, { a: undefined }, { partial: true }],
  [
    'deep: false pins tuples',
    false,
    [
      [1, 2],
      [3, 4],
    ],
    [
      [3, 4],
      [2, 1],
    ],
    { deep: false },
  ],
  ['deep: false leaves outer arrays free', true, { a: [[1, 2], [3]] }, { a: [[3], [1, 2]] }, { deep: false }],
  ['deep: false reaches through objects', false, args(1, 2), args(2, 1), { deep: false }],
  ['strict tells undefined from missing', false, [{ a: 1, b: undefined }], [{ a: 1 }], { strict: true }],
  ['strict tells a hole from undefined', false, Array(1), [undefined], { strict: true }],
  ['strict tells classes apart', false, new Account(), {}, { strict: true }],
  ['strict takes other realms', true, runInNewContext('[{ a: new Date(1) }]'), [{ a: new Date(1) }], { strict: true }],
])('%s', (_, verdict, actual, expected, options) => {
  expect(unorderedEqual(actual, expected, options)).toBe(verdict);
});

test('a fixed index into an unordered array is a misuse, even if the lengths already differ', () => {
  const message =
    'The pattern [0].a in "ignore" has a fixed index into a list whose order does not count. Write [*] for every item, or name that array in "ordered".';
  expect(misuse(() => unorderedEqual([{ a: 1 }], [{ a: 2 }], { ignore: ['[0].a'] }))).toBe(message);
  expect(misuse(() => unorderedEqual([{ a: 1 }], [], { ignore: ['[0].a'] }))).toBe(message);
});

test.each([
  [
    { orderd: ['a'] },
    'Unknown option "orderd". Did you mean "ordered"? Use any of ordered, ignore, partial, deep, strict.',
  ],
  [{ ordered: true }, 'must be an array of patterns'],
  [{ ignore: 'uid' }, 'must be an array of patterns'],
  [{ ignore: [undefined] }, 'A pattern is a string'],
  [{ ignore: ['**'] }, 'nothing would be compared'],
  [{ partial: 'yes' }, 'must be true or false'],
  [['uid'], 'Options must be an object'],
])('the options %j are a misuse', (options, advice) => {
  expect(misuse(() => unorderedEqual([1], [1], options))).toContain(advice);
});
