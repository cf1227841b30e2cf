import { expect, test } from 'vitest';
import { matchers } from '../../../src/assertions/adapters/matchers';
import {
  containsAll,
  containsNone,
  hasOrder,
  inEveryOrder,
  inStableOrder,
  unorderedEqual,
} from '../../../src/assertions/index';
import { Money } from '../../support/instances';
import { misuse } from '../../support/outcomes';
import { family, times } from '../../support/values';

expect.extend(matchers);

const pod = (...args) => ({ spec: { args, init: null, volumes: [], containers: [{ command: args }] } });
const itself = (value, ...ordered) => unorderedEqual(value, value, { ordered });

test('a pin whose field was renamed is refused by every function, whatever the order and the verdict', () => {
  const options = { ordered: ['route'] };
  const row = { stops: [1, 2] };
  for (const other of [{ stops: [1, 2] }, { stops: [2, 1] }, { stops: [3] }]) {
    for (const run of [
      () => unorderedEqual(row, other, options),
      () => expect(row).not.toEqualUnordered(other, options),
      () => containsAll([row], [other], options),
      () => expect([row]).not.toContainAll([other], options),
      () => containsNone([row], [other], { ...options, partial: false }),
      () => hasOrder([row, 'end'], [other, 'end'], options),
      () => inStableOrder(other, options),
    ]) {
      expect(misuse(run)).toMatch(/^The pattern 'route' in "ordered" .*stops'.*'\*\*\.'/);
    }
  }
  expect({ row }).not.toEqual({ row: expect.unorderedEqual(row, options) });
  expect({ row }).not.toEqual({ row: expect.not.unorderedEqual(row, options) });
});

test('the refusal lists the arrays as patterns that pin them, the same in every order', () => {
  const shared = { tags: [1] };
  inEveryOrder([{ b: shared }, { a: shared, grid: [[1]] }, { byId: new Map([['x', new Set()]]) }], (rows) => {
    const listed = ['', 'byId', 'grid', 'a.tags', 'byId.x', 'grid[*]'];
    const paths = /are at '(.*?)'\. /.exec(misuse(() => itself(rows, 'route')))[1].split("', '");
    expect(paths).toEqual(listed);
    expect(itself(rows, ...listed)).toBe(true);
  });
  expect(misuse(() => itself(Object.fromEntries(times(99, (n) => [`k${n}`, []])), 'route'))).toContain(', …');
  expect(misuse(() => itself(family(3), 'route'))).toContain("at 'children'.");
});

test.each([
  ['spec.arg', 'spec.args'],
  ['Spec.Args', 'spec.args'],
  ['sepc.args', 'spec.args'],
  ['spec.args[*]', 'spec.args'],
  ['status.args', 'spec.args'],
  ['command', 'spec.containers.command'],
  ['**.agrs', 'spec.args'],
  ['**.sepc.args', 'spec.args'],
  ['**.args[*]', 'spec.args'],
  ['**.volume', 'spec.volumes'],
])('%s is refused, with %s among the arrays', (pattern, meant) => {
  expect(misuse(() => itself(pod('a', 'b'), pattern))).toContain(`'${meant}'`);
});

test.each([
  ['a field that is missing', {}, 'args'],
  ['a field that is no list', { args: 'a b' }, 'args'],
  ['a root that is no list', { args: [1] }, ''],
  ['a field that is null in some rows, and no list in others', [{ args: null }, { args: 1 }], 'args'],
  ['a renamed field beside a null row', [null, { stops: [1] }], 'route'],
  ['a renamed field below a list that only some rows leave empty', [{ a: [] }, { a: [{ stops: [1] }] }], 'a.route'],
  ['an index past the end', [{ args: [1] }], '[5].args'],
  ['a RegExp that matches no array', { stops: [1], note: null }, /route$/],
])('%s is refused', (_, value, pattern) => {
  expect(misuse(() => itself(value, ...(Array.isArray(value) ? [''] : []), pattern))).toContain('pins nothing');
});

test.each([
  ['null', pod(), 'spec.init'],
  ['a field below null', pod(), 'spec.init.args'],
  ['an undefined value', { args: undefined }, 'args'],
  ['a field in an empty list', pod(), 'spec.volumes.paths'],
  ['the items of an empty list', pod(), '**.volumes[*]'],
  ['a field of no rows', [], 'args'],
  ['a field in an empty Map', { byId: new Map() }, 'byId.*.args'],
  ['a field that one row has', [{}, { args: [1] }], 'args'],
  ['a field that is null where it is not missing', [{}, { args: null }], 'args'],
  ['any depth', pod(1), '**.route'],
  ['any depth, with another letter', { roles: [1] }, '**.rules'],
  ['any depth, under another parent', pod(1), '**.status.args'],
  ['every array, of none', { a: 1 }, '**'],
  ['a list behind a getter', new Money([1]), 'cents'],
  ['bytes, which keep their order anyway', { key: Buffer.of(1) }, 'key'],
  ['null, as a RegExp', pod(), /init$/],
  ['a field in an empty list, as a RegExp', pod(), /^spec\.volumes\.paths$/],
])('a pattern may name %s', (_, value, pattern) => {
  expect(itself(value, pattern)).toBe(true);
});

test('an array that only one side has, or a matcher stands for, is a plain difference', () => {
  const options = { ordered: ['args'] };
  for (const expected of [{ args: [1] }, { args: expect.any(Array) }, expect.objectContaining({ args: [1] })]) {
    expect(unorderedEqual({}, expected, options)).toBe(false);
  }
  expect(hasOrder([{ id: 1, args: [1] }, { id: 2 }], [{ id: 1 }, { id: 3 }], options)).toBe(false);
});

test('a pattern may lead into what is ignored', () => {
  expect(inStableOrder({ meta: { args: [1] } }, { ordered: ['meta.args'], ignore: ['meta'] })).toEqual({});
});

test('ignore may not match every property, or every item', () => {
  expect(misuse(() => unorderedEqual({ a: 1 }, { a: 2 }, { ignore: ['*'] }))).toContain('matches every property');
  expect(misuse(() => containsAll([1], [2], { ignore: ['[*]'] }))).toContain('matches every item');
});
