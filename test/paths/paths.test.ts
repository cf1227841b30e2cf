import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fieldPathMatch, UsageError } from '../../src/index';
import { parsePath } from '../../src/paths/parse-path';
import { printPath } from '../../src/paths/print-path';
import { misuse } from '../support/outcomes';

const NOTATIONS = [
  'items[1].qty',
  'items.1.qty',
  '.items[1].qty',
  '$.items[1].qty',
  "$['items'][1].qty",
  '/items/1/qty',
  '#/items/1/qty',
  ['items', 1, 'qty'],
  ['items', '1', 'qty'],
];

test.each(NOTATIONS.map((path) => [path]))('%j is the same path as every other spelling of it', (path) => {
  expect(NOTATIONS.filter((pattern) => !fieldPathMatch(path, pattern))).toEqual([]);
});

test.each([
  ['resources.requests[cpu]', 'resources.requests', false],
  ['portName', 'port', false],
  ['spec.containers[0].resources.requests[cpu]', 'spec.containers[*].**.cpu', true],
  ['spec', 'spec.**', true],
  ['a.b.c', 'a.*', false],
  ['a', 'a.*', false],
  ['/a/0/b', '/a/*/b', true],
  ['', '', true],
  ['<nil>', '', true],
  ['a', '', false],
  ['/', [''], true],
  ['$ref', ['$ref'], true],
  ['a.01', 'a[1]', false],
  ['limits[nvidia.com/gpu]', ['limits', 'nvidia.com/gpu'], true],
  [['labels', 'app.tier'], 'labels["app.tier"]', true],
  [['labels', 'app.tier'], 'labels.app.tier', false],
  ['/labels/team~1name~01', ['labels', 'team/name~1'], true],
  ['#/a%20b', ['a b'], true],
  ['/a%20b', ['a%20b'], true],
  ['data[x[0]]', ['data', 'x[0]'], true],
  ['data[a]b]', ['data', 'a]b'], true],
  ['data[]', ['data', ''], true],
  ['.containers[name="server"].image', 'containers[name="server"].image', true],
  ['data[*]', 'data.a', false],
  ['data[*]', 'data["*"]', true],
  ['data.a', 'data["*"]', false],
  ['data.a', ['data', '*'], false],
  ['a[', 'a', false],
  [[{ key: 'a' }, 0], 'a[0]', true],
  ['/items/1/qty', /^items\[\d\]\.qty$/, true],
  [Array(60).fill('a'), `${'**.a.'.repeat(25)}b`, false],
])('%j against %s is %s', (path, pattern, verdict) => {
  expect(fieldPathMatch(path, pattern)).toBe(verdict);
});

test('a global RegExp is neither stateful nor changed', () => {
  const pattern = Object.freeze(/a/g);
  expect([fieldPathMatch('a', pattern), fieldPathMatch('a', pattern)]).toEqual([true, true]);
});

test.each([
  ['a[', 'never closed'],
  ['item*', 'a star must be a whole segment'],
  ['a..b', 'a dot has no name after it'],
  ['a]', 'closes nothing'],
  ['a["b]', 'a quoted key is malformed'],
  [undefined, 'A pattern is a string'],
  [[{}], 'A pattern is a string'],
])('the pattern %j is a misuse', (pattern, advice) => {
  expect(misuse(() => fieldPathMatch('a', pattern))).toContain(advice);
});

test('what is not a path is a misuse', () => {
  expect(misuse(() => fieldPathMatch(undefined, 'a'))).toContain('It is undefined');
});

const text = fc.oneof(
  fc.string({
    unit: fc.constantFrom(...'ab01.[]"\'*/\\~$#% \n', '<nil>', '**', 'Symbol(', ')', '\ud800'),
    maxLength: 8,
  }),
  fc.string({ unit: 'binary', maxLength: 4 }),
);
const paths = fc.array(fc.oneof(text, fc.nat(11), fc.double(), text.map(Symbol)), { maxLength: 4 });
const SETTINGS = { seed: 1, numRuns: 10_000 };
const spelled = (path) => path.map((step) => (typeof step === 'symbol' ? [step.description] : String(step)));

test('a printed path reads back as itself, and as a pattern matches no other path', () => {
  const property = fc.property(paths, paths, (path, other) => {
    const printed = printPath(parsePath(path));
    expect(spelled(parsePath(printed))).toEqual(spelled(path));
    expect(fieldPathMatch(path, printed)).toBe(true);
    expect(fieldPathMatch(other, printed)).toBe(JSON.stringify(spelled(other)) === JSON.stringify(spelled(path)));
  });
  fc.assert(property, SETTINGS);
});

test('no string throws as a path, and none throws anything but a UsageError as a pattern', () => {
  const property = fc.property(text, (given) => {
    expect(fieldPathMatch(given, '**')).toBe(true);
    try {
      expect(fieldPathMatch(given, given)).toBe(true);
    } catch (error) {
      expect(error).toBeInstanceOf(UsageError);
    }
  });
  fc.assert(property, SETTINGS);
});

test('wildcards match as the same pattern would as a RegExp', () => {
  const letters = (...choices) => fc.array(fc.constantFrom(...choices), { maxLength: 6 });
  const property = fc.property(letters('a', 'b'), letters('a', 'b', '*', '**'), (path, steps) => {
    const regExp = new RegExp(`^${steps.map((step) => ({ '*': '.', '**': '.*' })[step] ?? step).join('')}$`);
    expect(fieldPathMatch(path, steps.join('.'))).toBe(regExp.test(path.join('')));
  });
  fc.assert(property, SETTINGS);
});
