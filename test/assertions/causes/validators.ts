// Each validator, run for real on the same order, with every way that a user might hold its answer.
import 'reflect-metadata';
import { Type } from '@sinclair/typebox';
import { Value as OldValue } from '@sinclair/typebox/value';
import Ajv from 'ajv';
import { type as ark3 } from 'arktype';
import { type as ark2 } from 'arktype2';
import { Type as Nested, plainToInstance } from 'class-transformer';
import * as cv from 'class-validator';
import { Schema } from 'effect';
import * as ev from 'express-validator';
import Fastify from 'fastify';
import { buildSchema, graphql } from 'graphql';
import Joi from 'joi';
import mongoose from 'mongoose';
import * as ss from 'superstruct';
import Value from 'typebox/value';
import * as v from 'valibot';
import * as yup from 'yup';
import { z as zod4 } from 'zod';
import { z as zod3 } from 'zod3';
import { viaJson } from '../../support/values';

export const GOOD = { name: 'a', items: [{ qty: 1 }, { qty: 2 }] };
/** Its name is missing, and its second quantity is too small. */
export const BAD = { items: [{ qty: 1 }, { qty: -1 }] };

const JSON_SCHEMA = {
  type: 'object',
  required: ['name'],
  properties: {
    name: { type: 'string' },
    items: { type: 'array', items: { type: 'object', properties: { qty: { type: 'number', minimum: 1 } } } },
  },
};

/** What `run` throws or rejects with; `undefined` if it does not. */
export async function caught(run) {
  try {
    await run();
  } catch (error) {
    return error;
  }
}

const withJson = (forms) => ({
  ...forms,
  ...Object.fromEntries(Object.entries(forms).map(([name, value]) => [`${name} after JSON`, value && viaJson(value)])),
});

const zod = (z) => async (data) => {
  const schema = z.object({ name: z.string(), items: z.array(z.object({ qty: z.number().min(1) })) });
  const result = schema.safeParse(data);
  const thrown = await caught(() => schema.parse(data));
  return {
    ...withJson({ result, thrown, list: result.error?.issues }),
    standard: schema['~standard'].validate(data),
    call: () => schema.parse(data),
  };
};

const arktype = (type) => async (data) => {
  const schema = type({ name: 'string', items: type({ qty: 'number >= 1' }).array() });
  const errors = schema.allows(data) ? undefined : schema(data);
  return {
    ...withJson({ result: errors, list: errors?.issues }),
    thrown: await caught(() => schema.assert(data)),
    standard: schema['~standard'].validate(data),
  };
};

class Item {}
cv.Min(1)(Item.prototype, 'qty');
export class Order {}
cv.IsString()(Order.prototype, 'name');
cv.ValidateNested()(Order.prototype, 'items');
Nested(() => Item)(Order.prototype, 'items');

const Model = new mongoose.Mongoose().model(
  'Order',
  new mongoose.Schema({ name: { type: String, required: true }, items: [{ qty: { type: Number, min: 1 } }] }),
);

export const VALIDATORS = [
  { name: 'zod 4', format: 'zod', code: 'too_small', forms: zod(zod4) },
  { name: 'zod 3', format: 'zod', code: 'too_small', forms: zod(zod3) },
  { name: 'arktype 3', format: 'arktype', code: 'min', forms: arktype(ark3) },
  { name: 'arktype 2', format: 'arktype', code: 'min', forms: arktype(ark2) },
  {
    name: 'valibot',
    format: 'valibot',
    code: 'min_value',
    async forms(data) {
      const schema = v.object({
        name: v.string(),
        items: v.array(v.object({ qty: v.pipe(v.number(), v.minValue(1)) })),
      });
      const result = v.safeParse(schema, data);
      const thrown = await caught(() => v.parse(schema, data));
      return withJson({ result, thrown, list: result.issues, standard: schema['~standard'].validate(data) });
    },
  },
  {
    name: 'Effect',
    format: 'Standard Schema',
    async forms(data) {
      const item = Schema.Struct({ qty: Schema.Number.pipe(Schema.greaterThan(0)) });
      const result = Schema.standardSchemaV1(Schema.Struct({ name: Schema.String, items: Schema.Array(item) }))[
        '~standard'
      ].validate(data);
      return withJson({ result, list: result.issues });
    },
  },
  {
    name: 'ajv',
    format: 'ajv or TypeBox',
    code: 'minimum',
    async forms(data) {
      const ajv = new Ajv({ allErrors: true });
      const validate = ajv.compile(JSON_SCHEMA);
      validate(data);
      const thrown = await caught(() => ajv.compile({ ...JSON_SCHEMA, $async: true })(data));
      return { validate, ...withJson({ list: validate.errors, thrown }) };
    },
  },
  {
    name: 'Fastify',
    format: 'ajv or TypeBox',
    code: 'minimum',
    async forms(data) {
      const app = Fastify({ ajv: { customOptions: { allErrors: true } } });
      let thrown: Error & { validation?: unknown };
      app.addHook('onError', async (_request, _reply, error) => {
        thrown = error;
      });
      app.post('/', { schema: { body: JSON_SCHEMA } }, async () => ({}));
      await app.inject({ method: 'POST', url: '/', payload: data });
      return withJson({ thrown, list: thrown?.validation });
    },
  },
  {
    name: 'TypeBox 1',
    format: 'ajv or TypeBox',
    code: 'minimum',
    forms: async (data) => ({
      ...withJson({ list: Value.Errors(JSON_SCHEMA, data) }),
      thrown: await caught(() => Value.Assert(JSON_SCHEMA, data)),
    }),
  },
  {
    name: 'TypeBox 0.34',
    format: '@sinclair/typebox',
    code: 39,
    // It reports a missing key as absent, and again as being of the wrong type.
    fields: ['items[1].qty', 'name', 'name'],
    async forms(data) {
      const schema = Type.Object({
        name: Type.String(),
        items: Type.Array(Type.Object({ qty: Type.Number({ minimum: 1 }) })),
      });
      const thrown = await caught(() => OldValue.Assert(schema, data));
      return {
        iterator: OldValue.Errors(schema, data),
        thrown,
        ...withJson({ list: [...OldValue.Errors(schema, data)] }),
      };
    },
  },
  {
    name: 'joi',
    format: 'joi',
    code: 'number.min',
    async forms(data) {
      const schema = Joi.object({
        name: Joi.string().required(),
        items: Joi.array().items({ qty: Joi.number().min(1) }),
      }).prefs({ abortEarly: false });
      const result = schema.validate(data);
      return withJson({ result, thrown: await caught(() => schema.validateAsync(data)), list: result.error?.details });
    },
  },
  {
    name: 'yup',
    format: 'yup',
    code: 'min',
    async forms(data) {
      const schema = yup.object({
        name: yup.string().required(),
        items: yup.array(yup.object({ qty: yup.number().min(1) })),
      });
      const thrown = await caught(() => schema.validate(data, { abortEarly: false }));
      return withJson({ thrown, list: thrown?.inner });
    },
  },
  {
    name: 'class-validator',
    format: 'class-validator',
    code: 'min',
    async forms(data) {
      const order = plainToInstance(Order, data);
      return withJson({ list: await cv.validate(order), thrown: await caught(() => cv.validateOrReject(order)) });
    },
  },
  {
    name: 'superstruct',
    format: 'superstruct',
    code: 'min',
    async forms(data) {
      const schema = ss.object({ name: ss.string(), items: ss.array(ss.object({ qty: ss.min(ss.number(), 1) })) });
      const result = ss.validate(data, schema);
      return {
        result,
        thrown: await caught(() => ss.assert(data, schema)),
        ...withJson({ list: result[0]?.failures() }),
      };
    },
  },
  {
    name: 'express-validator',
    format: 'express-validator',
    async forms(body) {
      const request = { body };
      for (const rule of [ev.body('name').exists(), ev.body('items.*.qty').isInt({ min: 1 })]) await rule.run(request);
      const result = ev.validationResult(request);
      return withJson({ result, list: result.array(), thrown: await caught(() => result.throw()) });
    },
  },
  {
    name: 'mongoose',
    format: 'mongoose',
    code: 'min',
    async forms(data) {
      const thrown = await caught(() => new Model(data).validate());
      return withJson({ thrown, map: thrown?.errors });
    },
  },
  {
    name: 'graphql',
    format: 'GraphQL',
    code: 'TOO_SMALL',
    async forms(data) {
      const schema = buildSchema('type Query { name: String, items: [Item] } type Item { qty: Int }');
      const fail = (code) => {
        throw Object.assign(new Error(code), { extensions: { code } });
      };
      const items = data.items.map(({ qty }) => ({ qty: () => (qty > 0 ? qty : fail('TOO_SMALL')) }));
      const result = await graphql({
        schema,
        source: '{ name items { qty } }',
        rootValue: { name: () => data.name ?? fail('MISSING'), items },
      });
      return withJson({ result, list: result.errors });
    },
  },
];
