import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { z as zod3 } from 'zod3';
import { causesOf, containsCause, hasExactCauses } from '../../../../../src/assertions/index';
import python from '../../../../data/python-bodies.json';
import { misuse } from '../../../../support/outcomes';
import { viaJson } from '../../../../support/values';

const fields = (held) => causesOf(held).map(({ field }) => field);
const rows = (held) => causesOf(held).map(({ field, code, message }) => [field, code, message]);
const none = undefined;

const order = (zod) =>
  zod
    .object({ email: zod.string().min(3), items: zod.array(zod.object({ qty: zod.number().min(1) })) })
    .refine(() => false, 'must match')
    .safeParse({ email: 'x', items: [{ qty: 1 }, { qty: 0 }] }).error;

const valibotIssues = v.safeParse(
  v.pipe(
    v.object({ items: v.array(v.object({ qty: v.pipe(v.number(), v.minValue(1)) })) }),
    v.check(() => false),
  ),
  { items: [{ qty: 1 }, { qty: 0 }] },
).issues;

describe.each([
  ["zod's flattenError", z.flattenError(order(z)), ['', 'email', 'items']],
  ["zod's treeifyError", z.treeifyError(order(z)), ['', 'email', 'items[1].qty']],
  ["zod's formatError", z.formatError(order(z)), ['', 'email', 'items[1].qty']],
  ["zod 3's flatten()", order(zod3).flatten(), ['', 'email', 'items']],
  ["zod 3's format()", order(zod3).format(), ['', 'email', 'items[1].qty']],
  ["valibot's flatten", v.flatten(valibotIssues), ['', 'items[1].qty']],
])('%s', (_, tree, expected) => {
  test.each(
    Object.entries({
      itself: tree,
      'after JSON': viaJson(tree),
      'under error': { success: false, error: tree },
      'under errors': { errors: tree },
      'under details': { message: 'Invalid', details: tree },
      'spread into a result': { success: false, message: 'Invalid', ...tree },
      'what an action returns': () => ({ success: false, errors: tree }),
      'a 400': { status: 400, body: tree },
      'a 200 that says it failed': { status: 200, body: { ok: false, errors: tree } },
      'two levels into an Error': Object.assign(new Error('Invalid'), { data: { zodError: tree } }),
    }),
  )('is read as %s', (_, held) => expect(fields(held)).toEqual(expected));

  test('has no codes to ask for', () => {
    expect(misuse(() => containsCause(tree, { code: 'too_small' }))).toContain('have no code');
  });
});

test.each(['errors', 'items', 'properties', 'details', 'message', 'fieldErrors', 'value', 'a.b'])(
  "a field may be called %s in zod's trees",
  (name) => {
    const { error } = z.object({ [name]: z.object({ [name]: z.string() }), id: z.string() }).safeParse({ [name]: {} });
    const paths = (held) =>
      causesOf(held)
        .map(({ path }) => path.join(' '))
        .sort();
    expect([z.treeifyError(error), z.formatError(error)].map(paths)).toEqual(
      Array(2).fill([`${name} ${name}`, 'id'].sort()),
    );
    expect(paths(z.flattenError(error))).toEqual([name, 'id'].sort());
  },
);

test("reads a server action's fieldErrors, and its message can be found", () => {
  const state = { message: 'Missing fields', fieldErrors: z.flattenError(order(z)).fieldErrors };
  expect(fields(state)).toEqual(['email', 'items']);
  expect(containsCause(state, { message: 'Missing fields' })).toBe(true);
});

test("keeps the codes that a formatter's mapper kept", () => {
  for (const format of [z.flattenError, z.treeifyError, z.formatError]) {
    for (const mapper of [(issue) => issue, ({ code, message }) => ({ code, message })]) {
      expect(causesOf(format(order(z), mapper)).map(({ code }) => code)).toEqual(['custom', 'too_small', 'too_small']);
    }
  }
});

test.each([undefined, 'Pick one'])(
  "valibot's flatten of a union with the message %s calls no field absent",
  (message) => {
    const contact = v.union([v.object({ email: v.string() }), v.object({ phone: v.string() })], message);
    const flat = v.flatten(v.safeParse(contact, { email: 1 }).issues);
    const forms = [flat, { errors: flat }, { success: false, error: flat }, { message: 'm', details: flat }];
    for (const held of [...forms, ...forms.map((body) => ({ status: 400, body }))]) {
      expect(misuse(() => containsCause(held, 'email'))).toContain('no field can be called absent');
      expect(hasExactCauses(held, [{ message: flat.root[0] }])).toBe(true);
    }
    expect(containsCause({ ...flat, nested: { name: ['m'] } }, 'email')).toBe(false);
  },
);

test("each part of valibot's flatten is optional", () => {
  const flattened = (schema, value) => v.flatten(v.safeParse(schema, value).issues);
  expect(fields(flattened(v.string(), 1))).toEqual(['']);
  expect(fields(flattened(v.object({ a: v.string() }), {}))).toEqual(['a']);
  expect(fields(flattened(v.set(v.string()), new Set([1])))).toEqual([none]);
});

test.each([
  [{ formErrors: [], fieldErrors: {} }],
  [{ _errors: [] }],
  [{ errors: {} }],
  [{ errors: {}, message: null }],
])('%j has no causes', (tree) => {
  expect(causesOf(tree)).toEqual([]);
});

const DRF = {
  'a valid order': [],
  'an invalid order': ['items[1].qty', 'name'],
  'full details': ['items[1].qty', 'name'],
  'many orders': ['[1].items[1].qty', '[1].name'],
  'many orders with full details': ['[1].items[1].qty', '[1].name'],
  'a list field and a nested non-object': ['home', 'tags[1]'],
  'an error of the whole': [''],
  'fields called details and issues': ['details', 'issues', 'name'],
  'fields called message, errors and detail': ['detail', 'errors', 'message'],
  'fields called value and data': ['data', 'value'],
  'a field called body': ['body'],
  'raised with text': [none],
  'raised with text by field': ['room'],
  'not found': [none],
};
const FASTAPI = {
  'a valid order': [],
  'an invalid order': ['body.items[1].qty', 'body.name'],
  'an invalid query': ['query.limit'],
  'malformed JSON': ['body[1]'],
  'an unknown route': [none],
  'a list as the detail': ['age', 'name'],
  'messages as the detail': [none, none],
  'a code and a message as the detail': [none],
  'a field map as the detail': ['age', 'name'],
};

describe.each([
  ['Django REST Framework', DRF],
  ['FastAPI', FASTAPI],
])('what %s really answered', (name, expected) => {
  test.each(Object.entries(python[name].responses))('%s', (label, response) => {
    expect(fields(response)).toEqual(expected[label]);
    expect(fields({ ...response, body: JSON.stringify(response.body) })).toEqual(expected[label]);
  });
});

test('recorded codes are kept', () => {
  const { 'full details': full } = python['Django REST Framework'].responses;
  const { body } = python.FastAPI.responses['a code and a message as the detail'];
  expect(
    hasExactCauses(full, [
      { field: 'name', code: 'required' },
      { field: '**.qty', code: 'min_value' },
    ]),
  ).toBe(true);
  expect(rows(body)).toEqual([[none, 'room_taken', 'The room is taken']]);
});

test.each([
  [
    "Rails's errors.details",
    { errors: { name: [{ error: 'blank' }, { error: 'too_short', count: 3 }] } },
    [
      ['name', 'blank', none],
      ['name', 'too_short', none],
    ],
  ],
  ['the same, bare', { name: [{ error: 'blank' }] }, [['name', 'blank', none]]],
  [
    "Laravel's errors as an array",
    { message: 'Invalid', errors: [['m'], ['n']] },
    [
      ['[0]', none, 'm'],
      ['[1]', none, 'n'],
    ],
  ],
  [
    'nested texts',
    { errors: { home: { zip: 'm' }, tags: [null, 'n'] } },
    [
      ['home.zip', none, 'm'],
      ['tags[1]', none, 'n'],
    ],
  ],
  [
    'a tree with a status and an id added',
    { status: 400, body: { name: ['m'], status_code: 400, requestId: 'r' } },
    [['name', none, 'm']],
  ],
  [
    'a nested object called details',
    { status: 400, body: { details: { zip: ['m'] }, name: ['n'] } },
    [
      ['details.zip', none, 'm'],
      ['name', none, 'n'],
    ],
  ],
  [
    'a tree under data',
    { status: 422, body: { success: false, message: 'Invalid', data: { name: ['m'] } } },
    [['name', none, 'm']],
  ],
  ['a wrapper that is no field', { status: 422, body: { result: { errors: { name: ['m'] } } } }, [['name', none, 'm']]],
  [
    'a bare tree with an error of the whole',
    { non_field_errors: ['m'], name: ['n'] },
    [
      ['', none, 'm'],
      ['name', none, 'n'],
    ],
  ],
  [
    '_errors beside plain lists',
    { errors: { _errors: ['f'], home: { zip: ['m'] } } },
    [
      ['', none, 'f'],
      ['home.zip', none, 'm'],
    ],
  ],
  ["zod's format() with no root", { validationErrors: { name: { _errors: ['m'] } } }, [['name', none, 'm']]],
  [
    'a flat map with errors of the whole',
    { errors: { _errors: ['f'], name: ['m'] } },
    [
      ['', none, 'f'],
      ['name', none, 'm'],
    ],
  ],
  [
    'fields called causes and warning_text',
    { status: 400, body: { causes: ['m'], warning_text: ['n'] } },
    [
      ['causes', none, 'm'],
      ['warning_text', none, 'n'],
    ],
  ],
  ['formErrors alone', { formErrors: ['m'] }, [['', none, 'm']]],
])('reads %s', (_, held, expected) => expect(rows(held)).toEqual(expected));

test.each([
  ['a bare map', { name: ['is needed'] }, '{ errors: map }'],
  ['a bare map of texts', { name: 'is needed' }, '{ errors: map }'],
  ['leaves of an unknown kind', { errors: { name: { rule: 'min', text: 'm' } } }, 'addCauseFormat'],
  ['a leaf that is no message', { errors: { name: ['m'], age: true } }, 'from error.errors'],
  ['entries of an unknown kind', { errors: [{ where: 'name', what: 'm' }] }, 'from error.errors'],
  ['an id on a 500', { status: 500, body: { requestId: 'r' } }, '(HTTP 500)'],
  [
    'a list of text beside a message',
    { status: 400, body: { message: 'Invalid', name: ['is needed'] } },
    'depends on error.body.name',
  ],
])('refuses %s', (_, held, advice) => expect(misuse(() => causesOf(held))).toContain(advice));
