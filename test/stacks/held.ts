// Failures in each format that 0.2.0 added, made by the real libraries. test/data/released-causes-0.2.0.json holds what
// that release gave for each, so these must stay as they are.
import { ApolloServer } from '@apollo/server';
import { Validator } from '@cfworker/json-schema';
import { parseWithZod } from '@conform-to/zod/v4';
import { zodResolver } from '@hookform/resolvers/zod';
import { registerSchema, validate } from '@hyperjump/json-schema/draft-2020-12';
import { FieldApi, FormApi } from '@tanstack/form-core';
import { createTRPCClient, httpBatchLink } from '@trpc/client';
import { fetchRequestHandler } from '@trpc/server/adapters/fetch';
import vine from '@vinejs/vine';
import Ajv from 'ajv';
import ajvErrors from 'ajv-errors';
import Ajv6 from 'ajv6';
import { Effect, Either, ParseResult, Schema } from 'effect';
import { GraphQLError } from 'graphql';
import { err } from 'neverthrow';
import superjson from 'superjson';
import * as v from 'valibot';
import { z } from 'zod';
import { z as zod3 } from 'zod3';
import python from '../data/python-bodies.json';
import { viaJson } from '../support/values';
import { BAD, caught, GOOD, Order, Refined } from './orders';
import { orderRouter } from './trpc-router';

/** Each value under each name, with a prefix: `zod: thrown`. */
const named = (prefix, values) => Object.entries(values).map(([name, value]) => [`${prefix}: ${name}`, value]);

function trees() {
  const { error } = Refined.safeParse(BAD);
  const old = zod3.object({ email: zod3.string().email(), tags: zod3.array(zod3.string()) }).safeParse({ tags: [1] });
  const { issues } = v.safeParse(v.object({ tags: v.array(v.string()), set: v.set(v.string()) }), {
    tags: ['a', 1],
    set: new Set([1]),
  });
  const withCodes = ({ code, message }) => ({ code, message });
  return Object.entries({
    flattenError: z.flattenError(error),
    'flattenError with codes': z.flattenError(error, withCodes),
    treeifyError: z.treeifyError(error),
    'treeifyError with codes': z.treeifyError(error, withCodes),
    formatError: z.formatError(error),
    "zod 3's flatten": old.error.flatten(),
    "zod 3's format": old.error.format(),
    "valibot's flatten": v.flatten(issues),
    fieldErrors: { fieldErrors: z.flattenError(error).fieldErrors },
  }).flatMap(([name, tree]) =>
    named(name, {
      itself: tree,
      'after JSON': viaJson(tree),
      'under error': { success: false, error: tree },
      'under errors': { errors: tree },
      'under details': { message: 'Invalid', details: tree },
      'spread into a result': { success: false, message: 'Invalid', ...tree },
      'a 400': { status: 400, body: tree },
      'in an Error': Object.assign(new Error('Invalid'), { data: { zodError: tree } }),
    }),
  );
}

async function forms() {
  const resolved = await zodResolver(Refined)(BAD, undefined, { fields: {} });
  const pin = z.object({ pin: z.string().min(3).regex(/\d/) });
  const data = new FormData();
  data.set('email', 'x');
  data.set('items[0].qty', '0');
  const submission = parseWithZod(data, { schema: Refined });
  const form = new FormApi({ defaultValues: BAD, validators: { onSubmit: Refined } });
  form.mount();
  new FieldApi({ form, name: 'email' }).mount();
  await form.handleSubmit();
  return [
    ...named('react-hook-form', {
      result: resolved,
      errors: resolved.errors,
      'errors after JSON': viaJson(resolved.errors),
      'all criteria': await zodResolver(pin)({ pin: 'a' }, undefined, { fields: {}, criteriaMode: 'all' }),
    }),
    ...named('Conform', {
      submission,
      reply: submission.reply(),
      'reply with more errors': submission.reply({ formErrors: ['Try later'], fieldErrors: { name: ['is taken'] } }),
      'reply in a 200': { status: 200, body: viaJson(submission.reply()) },
    }),
    ...named('TanStack Form', { state: form.state, errors: form.state.errors }),
  ];
}

async function trpc(name, { transformer, zodError }) {
  const app = orderRouter({ transformer, zodError });
  let response = {};
  const fetch = async (...request) => {
    const answer = await fetchRequestHandler({ endpoint: '', req: new Request(...request), router: app });
    response = { status: answer.status, body: await answer.clone().json() };
    return answer;
  };
  const client = createTRPCClient({ links: [httpBatchLink({ url: 'http://127.0.0.1', transformer, fetch })] });
  const [invalid, missing, messageOnly] = await Promise.all([
    caught(client.order.mutate(BAD)),
    caught(client.missing.mutate()),
    caught(client.withValibot.mutate(BAD)),
    client.order.mutate(GOOD),
  ]);
  const onServer = await caught(app.createCaller({}).order(BAD));
  return named(name, { invalid, 'after JSON': viaJson(invalid), missing, messageOnly, batch: response, onServer });
}

async function validators() {
  const validator = vine.compile(
    vine.object({ email: vine.string().email(), items: vine.array(vine.object({ qty: vine.number().min(1) })) }),
  );
  const thrown = await caught(validator.validate(BAD));
  const schema = {
    type: 'object',
    required: ['name'],
    properties: { id: { anyOf: [{ type: 'string' }, { type: 'null' }] }, tags: { items: { type: 'string' } } },
  };
  const invalid = { id: 1, tags: ['a', 2] };
  const called = (check) => (check(invalid) ? null : check);
  registerSchema(schema, 'urn:test:held', 'https://json-schema.org/draft/2020-12/schema');
  const parsed = Schema.decodeUnknownEither(Schema.Struct({ a: Schema.Number }))({});
  const apollo = new ApolloServer({
    typeDefs: 'type Query { broken: Int }',
    resolvers: {
      Query: { broken: () => Promise.reject(new GraphQLError('Slow down', { extensions: { code: 'C' } })) },
    },
  });
  return [
    ...named('VineJS', {
      thrown,
      'after JSON': viaJson(thrown),
      messages: thrown.messages,
      AdonisJS: { status: 422, body: { errors: thrown.messages } },
      tryValidate: await validator.tryValidate(BAD),
    }),
    ...Object.entries({
      cfworker: new Validator(structuredClone(schema), '2020-12', false).validate(invalid),
      'hyperjump, basic': await validate('urn:test:held', invalid, 'BASIC'),
      'hyperjump, detailed': await validate('urn:test:held', invalid, 'DETAILED'),
      'ajv 6': called(new Ajv6({ allErrors: true }).compile(schema)),
      'ajv-errors': called(
        ajvErrors(new Ajv({ allErrors: true, strict: false })).compile({ ...schema, errorMessage: { required: 'm' } }),
      ),
      neverthrow: err(Order.safeParse(BAD).error),
      "Effect's Either": Either.left(Order.safeParse(BAD).error),
      "Effect's Exit": Effect.runSyncExit(Effect.fail(Order.safeParse(BAD).error)),
      "Effect's ArrayFormatter": ParseResult.ArrayFormatter.formatErrorSync(parsed.left),
      'Apollo Server': await apollo.executeOperation({ query: '{ broken }' }),
    }),
  ];
}

export async function everythingHeld() {
  return [
    ...trees(),
    ...(await forms()),
    ...(await trpc('tRPC', {})),
    ...(await trpc('tRPC with zodError', { zodError: z.flattenError })),
    ...(await trpc('tRPC with superjson', { transformer: superjson, zodError: z.treeifyError })),
    ...(await validators()),
    ...Object.entries(python).flatMap(([name, { responses }]) => named(name, responses)),
  ];
}
