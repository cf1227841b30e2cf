import { Cause, Data, Effect, Either, Exit, ParseResult, Schema } from 'effect';
import Joi from 'joi';
import mongoose from 'mongoose';
import * as ss from 'superstruct';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { z as zod3 } from 'zod3';
import { causesOf, containsCause, hasExactCauses } from '../../../../../src/assertions/index';
import { misuse, thrownBy } from '../../../../support/outcomes';
import { nest, viaJson } from '../../../../support/values';

const fields = (held) => causesOf(held).map(({ field }) => field);
const failure = (more) => Object.assign(new Error('Rejected'), { code: 'E_INPUT', ...more });
const http = (status, body) => ({ status, body });
const [A, B] = ['a', 'b'].map((field) => [{ field, message: `${field} is wrong` }]);
const invalid = z.object({ a: z.object({ b: z.string() }) }).safeParse({ a: {} });
const none = undefined;

describe('a list inside a failure', () => {
  test.each([
    { messages: A },
    { fieldErrors: { a: ['m'] } },
    { invalidParams: [{ param: 'a', reason: 'r' }] },
    { validationErrors: A },
    { anyName: A },
    { data: { anyName: A } },
    { data: { errors: { a: 'm' } } },
    { details: { a: ['is needed'] } },
    { fields: { a: { message: 'm', value: 1 } } },
    { originalError: failure({ errors: A }) },
    { text: JSON.stringify({ errors: A }) },
  ])('%j is read, and the wrapper can be found', (more) => {
    for (const held of [failure(more), http(400, { code: 'E_INPUT', message: 'Rejected', ...viaJson(more) })]) {
      expect(fields(held)).toEqual(['a']);
      expect(containsCause(held, { code: 'E_INPUT', message: 'Rejected' })).toBe(true);
    }
  });

  test.each([
    { warnings: A },
    { request: { errors: A } },
    { tags: ['b'] },
    { actual: A, expected: B },
    { validation: { source: 'payload', keys: ['b'] } },
    { meta: { target: ['email'] } },
    { details: { attempts: 3 } },
    { columns: [{ field: 'b', type: 'text' }] },
    { messages: [{ role: 'user', content: 'Hello there' }] },
    { validationErrors: [] },
  ])('%j is data, and the error stays one cause', (more) => {
    expect([fields(failure(more)), containsCause(failure(more), 'a')]).toEqual([[none], false]);
  });

  test('data that is deep, shared or unreadable is still only data', () => {
    const throwing = Object.defineProperty({}, 'a', { enumerable: true, get: () => JSON.parse('') });
    for (const context of [nest(2000, {}, (a) => ({ a })), nest(40, {}, (a) => ({ a, b: a })), throwing]) {
      expect(fields(failure({ context }))).toEqual([none]);
    }
    expect(
      causesOf(
        () =>
          new Proxy({}, { get: (_, key) => (key === 'then' || typeof key === 'symbol' ? undefined : JSON.parse('')) }),
      ),
    ).toEqual([]);
  });

  test('no getter is called in the search', () => {
    expect(fields(Object.defineProperty(failure(), 'secret', { get: () => expect.unreachable() }))).toEqual([none]);
  });

  test("zod's issues are read from a message that was copied", () => {
    expect(fields(new Error(invalid.error.message))).toEqual(['a.b']);
  });

  test('an entry with no field gives way to the list inside it', () => {
    expect(fields(http(200, { errors: [{ message: 'Invalid', extensions: { fieldErrors: { a: ['m'] } } }] }))).toEqual([
      'a',
    ]);
  });
});

describe('two lists', () => {
  test.each([
    [{ errors: A, violations: B }],
    [{ issues: [{ path: ['a'], message: 'm' }], details: B }],
    [{ errors: A, fieldErrors: { b: ['m'] } }],
    [{ error: { errors: A }, errors: B }],
    [failure({ errors: A, cause: failure({ errors: B }) })],
  ])('are both read in %j', (held) => expect(fields(held)).toEqual(['a', 'b']));

  test.each([
    [{ errors: A, issues: structuredClone(A) }, ['a']],
    [{ errors: ['a is wrong'], details: A }, ['a']],
    [{ errors: A, error: { code: 'E', message: 'Invalid' }, status: 400 }, ['a']],
    [{ errors: A, details: { requestId: 'r' }, warnings: B }, ['a']],
    [{ issues: invalid.error.issues, fieldErrors: z.flattenError(invalid.error).fieldErrors }, ['a.b']],
    [failure({ errors: A, cause: new Response('') }), ['a']],
  ])('an echo, a summary and other data are not counted in %j', (held, expected) =>
    expect(fields(held)).toEqual(expected),
  );

  test('if one cannot be read, a cause can be found but none called absent', () => {
    const held = { errors: A, violations: [{ what: 1 }] };
    expect(containsCause(held, 'a')).toBe(true);
    for (const check of [() => containsCause(held, 'b'), () => hasExactCauses(held, ['a']), () => causesOf(held)]) {
      expect(misuse(check)).toContain('Cannot read causes from error.violations');
    }
  });
});

test.each([
  [{ errors: [{ code: 'required', detail: 'm', where: 'name' }] }],
  [{ issues: [{ message: 'm', where: 'name' }] }],
  [{ errors: [...A, { where: 'name', message: 'm' }] }],
  [{ errors: [{ field: 'home', message: 'm', errors: [{ field: 'name', message: 'm' }] }] }],
])('%j may hide a field, so none is called absent', (held) => {
  expect(misuse(() => containsCause(held, 'name'))).toMatch(/do not name their field|one names it/);
  expect(misuse(() => containsCause(held, 'other'))).toContain('do not name their field');
  expect(containsCause(held, { message: 'm' })).toBe(true);
});

describe('lists of text beside errors that name their fields', () => {
  const beside = { name: ['is too short'], address: { zip: ['Enter a number.'] } };

  test.each([
    { errors: A, ...beside },
    { errors: { a: ['is wrong'] }, ...beside },
    { message: 'Invalid input', errors: A, ...beside },
    http(400, JSON.stringify({ errors: A, ...beside })),
  ])('in %j may be causes, so they cannot be called absent', (held) => {
    for (const cause of ['name', 'address.zip']) {
      expect(misuse(() => containsCause(held, cause))).toMatch(/\.address, error\S*\.name, which could be/);
    }
    expect(containsCause(held, { message: /short/ })).toBe(true);
    expect(misuse(() => hasExactCauses(held, ['a', 'name', 'address.zip']))).toContain('could be data');
    expect([fields(held), containsCause(held, 'a'), containsCause(held, 'b')]).toEqual([['a'], true, false]);
  });

  test.each([
    { errors: A, name: 'Ada Lovelace' },
    { errors: A, values: { name: ['Ada Lovelace'] } },
    { errors: A, warnings: ['Ada Lovelace is taken'] },
    { errors: [{ message: 'Not allowed', path: ['a'] }], data: { name: ['Ada Lovelace'] } },
    failure({ errors: A, name: ['Ada Lovelace'] }),
  ])('%j has only data there', (held) => {
    expect([containsCause(held, 'name'), containsCause(held, { message: /Ada|admin/ })]).toEqual([false, false]);
  });
});

describe('what a function returns', () => {
  const joi = Joi.object({ a: Joi.string().required() });
  test.each([
    ['success: false', invalid, 'a.b'],
    ['Standard Schema issues', z.string()['~standard'].validate(1), ''],
    ['an Error', new Error('m'), none],
    ["joi's result", joi.validate({}), 'a'],
    ["superstruct's pair", ss.validate({}, ss.object({ a: ss.string() })), 'a'],
    ['ok: false', { ok: false, error: 'Room is taken' }, none],
    ['a Left', Either.left(invalid.error), 'a.b'],
  ])('%s is a failure', (_, result, field) => expect(fields(() => result)).toEqual([field]));

  test.each([[joi.validate({ a: 'a' })], [Either.right(invalid)], [JSON.stringify(invalid)], [new Response('')]])(
    '%j is a success',
    (result) => expect(causesOf(() => result)).toEqual([]),
  );

  test.each([[{ success: false }], [new Response('', { status: 400 })]])('%j is refused', (result) => {
    expect(misuse(() => causesOf(() => result))).toContain('Cannot read causes from error()');
  });
});

describe('the body of a 2xx response', () => {
  const limited = { type: 'RATE_LIMITED', message: 'm' };
  test.each([
    [{ errors: [limited] }],
    [{ errors: [{ code: 'C', message: 'm' }], cost: 5 }],
    [{ errors: [{ ...limited, retryAfter: 3 }] }],
    [{ data: { a: null }, errors: [{ message: 'm', path: ['a'], hint: 1 }], requestId: 'r' }],
    [{ errors: [{ message: 'm', locations: [], field: 'a' }], requestId: 'r' }],
    [
      [
        { data: {}, id: 1 },
        { errors: [{ message: 'm', locations: [] }], id: 2 },
      ],
    ],
    [{ success: false, errors: A }],
    [{ success: false, message: 'm' }],
    [{ success: false, data: { errors: A } }],
    [{ ok: false, error: 'channel_not_found' }],
    [{ ok: false, error: { code: 'C', message: 'm' } }],
  ])('%j is a failure', (body) => expect(causesOf(http(200, body))).toHaveLength(1));

  test.each([[[{ id: 1, errors: [{ message: 'm' }] }]], [{ success: false, count: 0 }], [{ name: ['is needed'] }]])(
    '%j is data',
    (body) => expect(causesOf(http(200, body))).toEqual([]),
  );
});

describe('Effect', () => {
  const User = Schema.Struct({ a: Schema.Number, b: Schema.Number });
  const decoding = Schema.decodeUnknown(User, { errors: 'all' })({});
  const error = thrownBy(() => Schema.decodeUnknownSync(User, { errors: 'all' })({}));

  test('a ParseError is refused however it is held, and what the refusal advises works', () => {
    const forms = [
      error,
      Schema.decodeUnknownEither(User)({}),
      Effect.runSyncExit(decoding),
      thrownBy(() => Effect.runSync(decoding)),
    ];
    for (const held of [...forms, ...forms.map(viaJson), () => forms[1], new Error('m', { cause: error })]) {
      expect(misuse(() => containsCause(held, 'a'))).toContain('ArrayFormatter');
    }
    expect(fields(ParseResult.ArrayFormatter.formatErrorSync(error))).toEqual(['a', 'b']);
    expect(containsCause(error, { message: /is missing/ })).toBe(true);
  });

  test('other failures are followed, and successes have no causes', () => {
    class Rejected extends Data.TaggedError('Rejected') {}
    const both = Cause.parallel(Cause.fail(new Rejected({ errors: A })), Cause.die(failure({ errors: B })));
    expect([Exit.failCause(both), thrownBy(() => Effect.runSync(Effect.failCause(both)))].map(fields)).toEqual(
      Array(2).fill(['a', 'b']),
    );
    expect([Either.right(A), Exit.succeed(A), viaJson(Either.right(A))].flatMap(causesOf)).toEqual([]);
  });
});

test("zod's bare issues keep their values, and zod 3's function errors their issues", () => {
  const schema = z.object({ a: z.enum(['x']), b: z.number().multipleOf(2), c: z.any().refine(() => false) });
  for (const issue of schema.safeParse({ a: 'y', b: 3, c: 4 }, { reportInput: true }).error.issues) {
    expect(causesOf([issue])[0].value).toBe({ a: 'y', b: 3, c: 4 }[issue.path[0]]);
  }
  const run = zod3
    .function()
    .args(zod3.object({ a: zod3.string() }))
    .returns(zod3.string())
    .implement(() => 1);
  expect([() => run({}), () => run({ a: '' })].map(fields)).toEqual([['[0].a'], ['']]);
  expect(containsCause(() => run({}), { code: 'invalid_arguments' })).toBe(true);
});

test("mongoose's CastError by itself has its path and kind", () => {
  const Model = mongoose.model('Cast', new mongoose.Schema({ age: Number }));
  expect(hasExactCauses(() => Model.find({ age: 'x' }).cast(), [{ field: 'age', code: 'Number', value: 'x' }])).toBe(
    true,
  );
});

test.each([
  [
    'problem details by parameter and header',
    {
      title: 'Bad',
      errors: [
        { detail: 'm', parameter: 'a' },
        { detail: 'm', header: 'b' },
      ],
    },
    ['a', 'b'],
  ],
  [
    'invalidParams with no status',
    { title: 'Bad', invalidParams: [{ param: '/a', reason: 'r' }, { param: '/b' }] },
    ['a', 'b'],
  ],
  ['a problem with no status', { type: 'about:blank', title: 'Gone' }, [none]],
  [
    'drf-standardized-errors',
    {
      errors: [
        { attr: 'a.0.b', code: 'c', detail: 'm' },
        { attr: 'non_field_errors', code: 'c', detail: 'm' },
        { attr: null, code: 'c', detail: 'm' },
      ],
    },
    [none, '', 'a[0].b'],
  ],
  ['JSON:API errors with few members', { errors: [{ status: '422' }, { code: 'c' }] }, [none, none]],
])('reads %s', (_, body, expected) => expect(fields(body)).toEqual(expected));
