// Runs code before and after the plugin has rewritten it, with the real `expect` of both runners.
import Ajv from 'ajv';
import { IsEmail, MinLength, validateSync } from 'class-validator';
import { expect as jestExpect } from 'expect';
import Joi from 'joi';
import * as v from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { z as z3 } from 'zod3';
import { matchers } from '../../src/assertions/adapters/matchers';
import { applyFixes, applySuggestions } from './lint';

expect.extend(matchers);
jestExpect.extend(matchers);

class Row {
  id = 1;
}

class Money {
  #cents;
  constructor(cents) {
    this.#cents = cents;
  }
  get cents() {
    return this.#cents;
  }
}

const balances = new WeakMap();
class Account {
  id = 1;
  constructor() {
    balances.set(this, 5);
  }
  get balance() {
    return balances.get(this);
  }
}

/** What the code may call, without showing what it gives. */
const make = { error: () => new Error('a'), money: () => new Money(1), set: () => new Set([1]) };

/** Whether the code passes, for each value of `x`. */
function verdictsOf(code, runnerExpect, values) {
  const run = new Function('expect', 'x', 'Row', 'make', code);
  return values.map((x) => {
    try {
      run(runnerExpect, x, Row, make);
      return true;
    } catch {
      return false;
    }
  });
}

const ITEMS = () => [
  ...['a', 'b', 'B', '1', '10', '2', 1, 2, 10, 0, -0, -1, Number.NaN, null, undefined, Object('a'), new Date(0)],
  ...[[1, 2], [2, 1], ['a'], new Set([1, 2]), new Row(), {}, { id: 1 }, { id: 1, tags: undefined }],
  ...[{ id: 1, tags: [1, 2] }, { id: 1, tags: [2, 1] }, { id: 2 }],
  ...[Object.assign(new Error('a'), { code: 1 }), new Money(2), { tags: new Set([2]) }, new Date(Number.NaN)],
  ...[new Account(), Object.assign(new Money(2), { id: 1 }), { id: '1' }],
];

/** One item of each expected pair below. Two other items together fail for the reason that each does alone. */
const PARTNERS = ['a', 'b', '10', 10, 0];

/** Arrays of up to two items, sparse ones, and things that are no list. New each time, since a sort changes them. */
function inputs() {
  const pairs = ITEMS().flatMap((item) =>
    PARTNERS.flatMap((other) => [
      [item, other],
      [other, item],
    ]),
  );
  const sparse = ITEMS().map((item) => Object.assign([], { 1: item }));
  return [
    [],
    ...ITEMS().map((item) => [item]),
    ...pairs,
    ...sparse,
    ['b', 'a', 'a'],
    'a',
    'ab',
    'b,a',
    undefined,
    null,
    7,
    { a: 1, b: 2 },
  ];
}

const cross = (...lists) => lists.reduce((all, list) => all.flatMap((start) => list.map((end) => start + end)));

const SORTS = cross(
  ['expect([...x].sort())', 'expect(x.slice().sort())', 'expect(x?.toSorted())', 'expect(x.sort())'],
  ['.toEqual', '.toStrictEqual', '.not.toEqual'],
  ["(['a', 'b'])", "(['b', 'a'])", "(['2', '10'].sort())", '([2, 10])'],
);
const CONTAINING = cross(
  ['expect(x)'],
  ['.toEqual', '.toStrictEqual', '.toMatchObject', '.not.toEqual'],
  [
    "'a', 'b'",
    "'a', 'a'",
    '0, -1',
    'undefined',
    '[1, 2]',
    '{ id: 1 }',
    '{ id: 1, tags: [1, 2] }',
    '{ id: 1, tags: undefined }',
    '{}',
    'make.error()',
    'make.money()',
    'expect.objectContaining({ tags: make.set() })',
    'new Row()',
    'new Set([1])',
    'new Date(0)',
    'expect.any(Number)',
    'expect.any(Number), 1',
    'expect.objectContaining({ id: 1 })',
    'expect.objectContaining({ tags: [1, 2] })',
    'expect.objectContaining({ tags: undefined })',
  ].map((items) => `(expect.arrayContaining([${items}]))`),
);
const fixed = [...SORTS, ...CONTAINING]
  .map((code) => [code, applyFixes(code)])
  .filter(([code, after]) => code !== after);

test('of the assertions tried, these many have a fix', () => {
  expect(fixed).toHaveLength(22);
});

describe.each([
  ['Vitest', expect],
  ['Jest', jestExpect],
])('under %s', (_, runnerExpect) => {
  test.each(fixed)('the fix for %s keeps every verdict', (before, after) => {
    const [was, is] = [before, after].map((code) => verdictsOf(code, runnerExpect, inputs()));
    expect(inputs().filter((_, at) => was[at] !== is[at])).toEqual([]);
    expect(new Set(was)).toEqual(new Set([true, false]));
  });

  test.each(['toEqualUnordered', 'toContainAll'])(
    "the suggestion for %s on a mock's calls fails swapped arguments",
    (name) => {
      const before = `expect(x.mock.calls).${name}([['bob', 5]]);`;
      const [right, swapped] = [vi.fn(), vi.fn()];
      right('bob', 5);
      swapped(5, 'bob');
      const verdicts = (code) => verdictsOf(code, runnerExpect, [right, swapped]);
      expect([verdicts(before), verdicts(applySuggestions(before))]).toEqual([
        [true, true],
        [true, false],
      ]);
    },
  );
});

test('the suggestion for calls keeps a pattern in ordered working', () => {
  const before = "expect(x.mock.calls).toEqualUnordered([[1, { tags: [1, 2] }]], { ordered: ['[*][*].tags'] });";
  const [right, swapped] = [vi.fn(), vi.fn()];
  right(1, { tags: [1, 2] });
  swapped({ tags: [1, 2] }, 1);
  expect(verdictsOf(applySuggestions(before), expect, [right, swapped])).toEqual([true, false]);
});

test.each([
  "expect(x.errors[1].code).toBe('b');\nexpect(x.errors[1].limit).toBeUndefined();",
  "expect(x.errors[1]).toEqual({ code: 'b', message: 'no', limit: undefined });",
  'expect(x.errors[1].message).toMatch(/^n/);',
  "expect(x.errors).toMatchObject([{ code: 'a' }, { code: 'b' }]);",
])('a test that passes still does after the suggestions: %s', (before) => {
  const errors = [
    { code: 'a', message: 'bad' },
    { code: 'b', message: 'no' },
  ];
  expect([before, applySuggestions(before)].flatMap((code) => verdictsOf(code, expect, [{ errors }]))).toEqual([
    true,
    true,
  ]);
});

test('the suggestion for entries fails a swapped key and value', () => {
  const before = "expect(Object.entries(x)).toEqualUnordered([['from', 'to']]);";
  const verdicts = (code) => verdictsOf(code, expect, [{ from: 'to' }, { to: 'from' }]);
  expect([verdicts(before), verdicts(applySuggestions(before))]).toEqual([
    [true, true],
    [true, false],
  ]);
});

test('the suggestion for a whole list of errors frees its order, and not that of a path', () => {
  const before = "expect(x.errors.map((e) => e.path)).toEqual([['a', 'b'], ['c']]);";
  const lists = [
    ['ab', 'c'],
    ['c', 'ab'],
    ['ba', 'c'],
  ].map((paths) => paths.map((path) => ({ path: [...path] })));
  const verdicts = (code) =>
    verdictsOf(
      code,
      expect,
      lists.map((errors) => ({ errors })),
    );
  expect([verdicts(before), verdicts(applySuggestions(before))]).toEqual([
    [true, false, false],
    [true, true, false],
  ]);
});

class User {
  name = 'a';
  email = 'a';
}
MinLength(3)(User.prototype, 'name');
IsEmail()(User.prototype, 'email');

const ajv = new Ajv({ allErrors: true }).compile({
  type: 'object',
  properties: { a: { type: 'string' } },
  required: ['b'],
});
ajv({ a: 1 });

test.each([
  [
    'zod 4',
    z.object({ a: z.string(), b: z.number().min(2) }).safeParse({ b: 1 }).error.issues,
    'issues',
    ['code', 'path', 'minimum'],
  ],
  [
    'zod 4, an unknown key',
    z.strictObject({ a: z.string() }).safeParse({ b: 1 }).error.issues,
    'issues',
    ['code', 'path'],
  ],
  [
    'zod 3',
    z3.object({ a: z3.string(), b: z3.number().min(2) }).safeParse({ b: 1 }).error.issues,
    'issues',
    ['code', 'type', 'message'],
  ],
  [
    'valibot',
    v.safeParse(v.object({ a: v.string(), b: v.number() }), { a: 1, b: '' }).issues,
    'issues',
    ['type', 'message'],
  ],
  [
    'Joi',
    Joi.object({ a: Joi.string(), b: Joi.number() }).validate({ a: 1, b: 'b' }, { abortEarly: false }).error.details,
    'details',
    ['type', 'path'],
  ],
  ['ajv', ajv.errors, 'errors', ['keyword', 'instancePath']],
  ['class-validator', validateSync(new User()), 'errors', ['property', 'constraints']],
  [
    'Kubernetes',
    [
      { field: 'data[a]', reason: 'FieldValueInvalid', message: 'a' },
      { field: 'data[*]', reason: 'FieldValueInvalid', message: 'b' },
    ],
    'causes',
    ['reason', 'field'],
  ],
])('the suggestion for errors of %s passes in both orders, and fails without that error', (_, list, name, keys) => {
  const lines = keys.map((key) => `expect(error.${name}[1].${key}).toEqual(${JSON.stringify(list[1][key])});`);
  const before = `const error = x;\n${lines.join('\n')}`;
  const verdicts = (code) =>
    verdictsOf(
      code,
      expect,
      [list, list.toReversed(), [list[0], list[0]]].map((one) => ({ [name]: one })),
    );
  expect(verdicts(before)).toEqual([true, false, false]);
  expect(verdicts(applySuggestions(before))).toEqual([true, true, false]);
});
