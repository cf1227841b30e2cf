import { expect, test } from 'vitest';
import { matchers } from '../../src/adapters/matchers';
import { containsAll, unorderedEqual } from '../../src/index';
import { misuse } from '../support/outcomes';

expect.extend(matchers);

const pod = (...args) => ({ spec: { args, init: null, containers: [{ command: args }] } });
const spec = (...args) => ({ spec: { args } });

test('a pattern that nearly names an array whose order differs is refused', () => {
  const message =
    `The pattern 'args' in "ordered" names no array, so it pins nothing. Did you mean 'spec.args'? ` +
    'The order of that array differs. If its order does not count, remove the pattern.';
  const options = { ordered: ['args'] };
  expect(misuse(() => unorderedEqual(spec('a', 'b'), spec('b', 'a'), options))).toBe(message);
  expect(misuse(() => containsAll([spec('a', 'b')], [spec('b', 'a')], options))).toBe(message);
  expect(misuse(() => expect(spec('a', 'b')).not.toEqualUnordered(spec('b', 'a'), options))).toBe(message);
});

test.each([
  ['spec.arg', 'spec.args'],
  ['spec.agrs', 'spec.args'],
  ['Spec.Args', 'spec.args'],
  ['sepc.args', 'spec.args'],
  ['spec.args[*]', 'spec.args'],
  ['pod.spec.args', 'spec.args'],
  ['**.arg', '**.args'],
  ['command', 'spec.containers.command'],
  ['spec.container.command', 'spec.containers.command'],
])('%s is taken for %s', (pattern, meant) => {
  expect(misuse(() => unorderedEqual(pod('a', 'b'), pod('b', 'a'), { ordered: [pattern] }))).toContain(
    `mean '${meant}'?`,
  );
});

test.each([
  ['a field that this value lacks', 'spec.volumes'],
  ['a field that is null', 'spec.init'],
  ['a field below one that is null', 'spec.init.args'],
  ['the same last name under another parent', 'status.args'],
])('shared options may name %s', (_, pattern) => {
  expect(unorderedEqual(pod('a', 'b'), pod('b', 'a'), { ordered: [pattern] })).toBe(true);
});

test('a name with another letter in it is another name', () => {
  expect(unorderedEqual({ roles: ['b', 'a'] }, { roles: ['a', 'b'] }, { ordered: ['rules'] })).toBe(true);
});

test('a typo for the name of a Set or a Map is refused as for an array', () => {
  for (const hold of [(list) => new Set(list), (list) => new Map(list.map((n) => [n, n]))]) {
    const run = () => unorderedEqual({ queue: hold([1, 2]) }, { queue: hold([2, 1]) }, { ordered: ['qeuue'] });
    expect(misuse(run)).toContain("Did you mean 'queue'?");
  }
});

test('a pattern may lead into an empty list', () => {
  const value = (...tags) => ({ steps: [], step: { tags }, tags });
  expect(unorderedEqual(value(2, 1), value(1, 2), { ordered: ['steps.tags'] })).toBe(true);
  expect(unorderedEqual(value(2, 1), value(1, 2), { ordered: ['steps[*].tags'] })).toBe(true);
});

test.each([
  ['steps.tag', []],
  ['steps.tags[*]', []],
  ['steps.tag', null],
])('%s is still a slip where only some rows hold %j', (pattern, none) => {
  const rows = (...tags) => [{ steps: none }, { steps: [{ tags }] }];
  expect(misuse(() => unorderedEqual(rows(2, 1), rows(1, 2), { ordered: [pattern] }))).toContain("mean 'steps.tags'?");
});

test('a slip is let through where the right spelling would give the same verdict', () => {
  expect(unorderedEqual(spec('a', 'b'), spec('a', 'b'), { ordered: ['args'] })).toBe(true);
  expect(unorderedEqual(spec('a', 'b'), spec('a', 'c'), { ordered: ['args'] })).toBe(false);
});

test('a pattern that pins one array is not taken for another', () => {
  const value = (...inner) => ({ args: [1, 2], spec: { args: inner } });
  expect(unorderedEqual(value('a', 'b'), value('b', 'a'), { ordered: ['args'] })).toBe(true);
});

test('ignore may not match every property, or every item', () => {
  expect(misuse(() => unorderedEqual({ a: 1 }, { a: 2 }, { ignore: ['*'] }))).toContain('matches every property');
  expect(misuse(() => containsAll([1], [2], { ignore: ['[*]'] }))).toContain('matches every item');
});
