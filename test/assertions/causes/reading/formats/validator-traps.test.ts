import { ValidationPipe } from '@nestjs/common';
import { Type } from '@sinclair/typebox';
import { Value as OldValue } from '@sinclair/typebox/value';
import Ajv from 'ajv';
import JtdAjv from 'ajv/dist/jtd.js';
import { type as ark3 } from 'arktype';
import { type as ark2 } from 'arktype2';
import * as ev from 'express-validator';
import { GraphQLError } from 'graphql';
import Joi from 'joi';
import mongoose from 'mongoose';
import * as ss from 'superstruct';
import Value from 'typebox/value';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import * as yup from 'yup';
import { z as zod4 } from 'zod';
import { z as zod3 } from 'zod3';
import { assertContainsCause, causesOf, containsCause, hasExactCauses } from '../../../../../src/assertions/index';
import { mismatch, misuse } from '../../../../support/outcomes';
import { viaJson } from '../../../../support/values';
import { BAD, caught, Order } from '../../validators';

const fieldsOf = (error) => causesOf(error).map((cause) => cause.field);

function ajvErrors(schema, data, options = { allErrors: true }) {
  const validate = new Ajv({ ...options, strict: false }).compile(schema);
  validate(data);
  return validate.errors;
}

async function expressErrors(body, ...rules) {
  const request = { body };
  for (const rule of rules) await rule.run(request);
  return ev.validationResult(request);
}

const EMPTY = { pay: {} };
const UNION = { properties: { pay: { anyOf: [{ required: ['card'] }, { required: ['iban'] }] } } };
const zodUnion = (z) =>
  z.object({ pay: z.union([z.object({ card: z.string() }), z.object({ iban: z.string() })]) }).safeParse(EMPTY);
const arkUnion = (type) => type({ pay: type({ card: 'string' }).or({ iban: 'string' }) })(EMPTY);

test.each([
  ['zod 4', zodUnion(zod4)],
  ['zod 4 after JSON', viaJson(zodUnion(zod4))],
  ['zod 3', zodUnion(zod3)],
  ['arktype 3', arkUnion(ark3)],
  ['arktype 2', arkUnion(ark2)],
  ['arktype 2 after JSON', viaJson(arkUnion(ark2))],
  [
    'valibot',
    v.safeParse(v.object({ pay: v.union([v.object({ card: v.string() }), v.object({ iban: v.string() })]) }), EMPTY),
  ],
  ['ajv', ajvErrors(UNION, EMPTY)],
  ['TypeBox 1', Value.Errors(UNION, EMPTY)],
  [
    'TypeBox 0.34',
    OldValue.Errors(
      Type.Object({ pay: Type.Union([Type.Object({ card: Type.String() }), Type.Object({ iban: Type.String() })]) }),
      EMPTY,
    ),
  ],
  ['joi', Joi.object({ pay: Joi.alternatives({ card: Joi.required() }, { iban: Joi.required() }) }).validate(EMPTY)],
  [
    'superstruct',
    ss.validate(
      EMPTY,
      ss.object({ pay: ss.union([ss.object({ card: ss.string() }), ss.object({ iban: ss.string() })]) }),
    ),
  ],
])('the branches of a union in %s can be found, but are not counted', (_, error) => {
  expect(fieldsOf(error)).toEqual(['pay']);
  expect([containsCause(error, 'pay.card'), containsCause(error, 'pay.iban')]).toEqual([true, true]);
  expect([hasExactCauses(error, ['pay']), hasExactCauses(error, ['pay.card'])]).toEqual([true, false]);
});

test("express-validator's alternatives can be found, but are not counted", async () => {
  const error = await expressErrors({}, ev.oneOf([ev.body('card').exists(), ev.body('iban').exists()]));
  expect([fieldsOf(error), containsCause(error, 'iban')]).toEqual([[''], true]);
});

const EXTRA = { at: { x: 1, 'y.z': 2 } };
const CLOSED = { properties: { at: { additionalProperties: false } } };

test.each([
  ['zod 4', zod4.object({ at: zod4.strictObject({}) }).safeParse(EXTRA)],
  ['zod 3', zod3.object({ at: zod3.object({}).strict() }).safeParse(EXTRA)],
  ['arktype 3', ark3({ at: { '+': 'reject', 'k?': 'string' } })(EXTRA)],
  ['arktype 2', ark2({ at: { '+': 'reject', 'k?': 'string' } })(EXTRA)],
  ['valibot', v.safeParse(v.object({ at: v.objectWithRest({}, v.never()) }), EXTRA)],
  ['ajv', ajvErrors(CLOSED, EXTRA)],
  ['TypeBox 1', Value.Errors(CLOSED, EXTRA)],
  ['TypeBox 0.34', OldValue.Errors(Type.Object({ at: Type.Object({}, { additionalProperties: false }) }), EXTRA)],
  ['joi', Joi.object({ at: Joi.object({}) }).validate(EXTRA, { abortEarly: false })],
  ['superstruct', ss.validate(EXTRA, ss.object({ at: ss.object({}) }))],
  ['express-validator', await expressErrors(EXTRA, ev.checkExact([ev.body('at.k').optional()]))],
])('each unknown key in %s is one cause, at the key', (_, error) => {
  expect(fieldsOf(error)).toEqual(['at.x', 'at["y.z"]']);
});

test.each([
  ['zod', zod4.string().safeParse(1)],
  ['valibot', v.safeParse(v.string(), 1)],
  ['ajv', ajvErrors({ type: 'string' }, 1)],
  ['joi', Joi.string().validate(1)],
  ['yup', await caught(() => yup.number().validate('x'))],
])("a fault at the root in %s has the field ''", (_, error) => {
  expect(fieldsOf(error)).toEqual(['']);
});

test.each([
  ['ajv', ajvErrors({ required: ['a', 'b'] }, {}, {}), 'allErrors: true'],
  ['joi', Joi.object({ a: Joi.required(), b: Joi.required() }).validate({}), 'abortEarly: false'],
  ['yup', await caught(() => yup.object({ a: yup.string().required() }).validate({})), 'abortEarly: false'],
])('a failure hints that %s stopped early', (_, error, hint) => {
  expect(mismatch(() => assertContainsCause(error, 'b'))).toMatch(new RegExp(`\nHint: .*${hint}`));
});

test('arktype 2 gives each fault of an intersection', () => {
  expect(causesOf(ark2({ n: 'number.integer > 0' })({ n: -1.5 })).map((cause) => cause.code)).toEqual([
    'divisor',
    'min',
  ]);
});

test('the value is the rejected one, never its parent', async () => {
  const valuesOf = (error) => causesOf(error).map((cause) => cause.value);
  expect(valuesOf(ark2({ a: 'string', '+': 'reject' })({ b: 5 }))).toEqual([undefined, 5]);
  expect(valuesOf(zod4.strictObject({}).safeParse({ b: 5 }, { reportInput: true }))).toEqual([5]);
  expect(valuesOf(ark3({ a: 'string', '+': 'reject' })({ b: 5 }))).toEqual([undefined, 5]);
  expect(valuesOf(await caught(() => yup.object({ n: yup.number().min(9) }).validate({ n: 5 })))).toEqual([5]);
});

test("joi's missing peers are at their keys", () => {
  const schema = Joi.object().with('a', 'b').and('a', 'c', 'd');
  expect(fieldsOf(schema.validate({ a: 1 }, { abortEarly: false }))).toEqual(['b', 'c', 'd']);
});

test('a symbol in a path prints as something that can be pasted back', () => {
  const error = zod4
    .any()
    .refine(() => false, { path: [Symbol('id')] })
    .safeParse(1);
  expect(fieldsOf(error)).toEqual(['[Symbol("id")]']);
  expect(containsCause(error, '[Symbol("id")]')).toBe(true);
});

test("zod 3's type is not taken for its code", () => {
  expect(containsCause(zod3.string().min(3).safeParse(''), { type: 'string' })).toBe(false);
});

test("mongoose's subdocuments are counted once", async () => {
  const inner = new mongoose.Schema({ city: { type: String, required: true } });
  const Person = mongoose.model('Person', new mongoose.Schema({ age: Number, home: inner }));
  expect(fieldsOf(await caught(() => new Person({ age: 'old', home: {} }).validate()))).toEqual(['age', 'home.city']);
});

test('NestJS gives messages, and asking it for a field is a misuse', async () => {
  const error = await caught(() => new ValidationPipe().transform(BAD, { type: 'body', metatype: Order }));
  for (const held of [error, error.getResponse()]) {
    expect(
      hasExactCauses(held, [{ message: /qty must not be less than 1/ }, { message: 'name must be a string' }]),
    ).toBe(true);
    expect(misuse(() => containsCause(held, 'name'))).toContain("write { message: 'name must be a string' }");
    expect(misuse(() => containsCause(held, 'email'))).toContain('have no field');
  }
});

test("superstruct's error is unreadable after JSON, which loses its failures", () => {
  expect(misuse(() => causesOf(viaJson(ss.validate(1, ss.string()))))).toContain('Cannot read causes');
});

const TWO_FAULTS = {
  zod: zod4.object({ a: zod4.string(), b: zod4.string() }).safeParse({}).error,
  joi: Joi.object({ a: Joi.required(), b: Joi.required() }).validate({}, { abortEarly: false }).error,
  yup: await caught(() =>
    yup.object({ a: yup.string().required(), b: yup.string().required() }).validate({}, { abortEarly: false }),
  ),
  superstruct: ss.validate({}, ss.object({ a: ss.string(), b: ss.string() }))[0],
};

test.each(Object.entries(TWO_FAULTS))('a whole %s error keeps its causes wherever it is held', (_, error) => {
  const wrap = (fields) => Object.assign(new Error('x'), fields);
  const holders = [
    [error],
    [undefined, error],
    [error, undefined],
    { errors: [error] },
    wrap({ error }),
    wrap({ causes: [error] }),
    wrap({ errors: new Set([error]) }),
  ];
  expect(holders.map(fieldsOf)).toEqual(holders.map(() => ['a', 'b']));
});

test.each([
  ["arktype 3's list on an error", Object.assign(new Error('x'), { errors: ark3({ a: 'string' })({}) })],
  ["TypeBox 0.34's Decode", await caught(() => OldValue.Decode(Type.Object({ a: Type.String() }), { a: 1 }))],
  ['a lone GraphQLError', new GraphQLError('m', { path: ['a'] })],
  ["ajv's JSON Type Definition", ((ajv) => ajv.validate({ properties: {} }, { a: 1 }) || ajv.errors)(new JtdAjv())],
])('the field is read from %s', (_, error) => {
  expect(fieldsOf(error)).toEqual(['a']);
});

test("mongoose's invalidate takes any error", async () => {
  const note = new (mongoose.model('Note', new mongoose.Schema({ a: Number })))();
  note.invalidate('a', new Error('custom'));
  expect(hasExactCauses(await caught(() => note.validate()), [{ field: 'a', message: 'custom' }])).toBe(true);
});

test('a schema is not taken for a function that does not throw', () => {
  for (const schema of [ark3('string'), ark2('string'), new Ajv().compile({ $async: true, type: 'string' })]) {
    expect(misuse(() => causesOf(schema))).toContain('Pass what it gives or throws');
  }
});
