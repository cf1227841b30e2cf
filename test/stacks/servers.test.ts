import { ApolloServer } from '@apollo/server';
import { zValidator } from '@hono/zod-validator';
import { createTRPCClient, httpBatchLink, httpLink } from '@trpc/client';
import { createHTTPHandler } from '@trpc/server/adapters/standalone';
import express from 'express';
import { middleware } from 'express-openapi-validator';
import { GraphQLError } from 'graphql';
import { Hono } from 'hono';
import ky from 'ky';
import { ofetch } from 'ofetch';
import createClient from 'openapi-fetch';
import superjson from 'superjson';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { causesOf, containsCause, hasExactCauses, readResponse } from '../../src/assertions/index';
import { misuse } from '../support/outcomes';
import { viaJson } from '../support/values';
import { BAD, caught, FAULTS, fields, GOOD, Order, rows } from './orders';
import { serve } from './serve';
import { orderRouter } from './trpc-router';

const post = (body) => ({
  method: 'POST',
  body: JSON.stringify(body),
  headers: { 'content-type': 'application/json' },
});

describe.each([
  ['as it comes', {}],
  ['with a flattened zodError', { zodError: z.flattenError }],
  ['with superjson and a treeified zodError', { transformer: superjson, zodError: z.treeifyError }],
])('tRPC %s', (_, { transformer, zodError }) => {
  const app = orderRouter({ transformer, zodError });

  async function connect(link) {
    const responses = [];
    const spy = async (...request) => {
      const response = await fetch(...request);
      responses.push(await readResponse(response));
      return response;
    };
    const url = await serve(createHTTPHandler({ router: app }));
    return { responses, client: createTRPCClient({ links: [link({ url, transformer, fetch: spy })] }) };
  }

  test.each([httpLink, httpBatchLink])('gives each issue once, at its whole path', async (link) => {
    const { client, responses } = await connect(link);
    const error = await caught(client.order.mutate(BAD));
    for (const held of [
      error,
      viaJson(error),
      responses[0],
      responses[0].body,
      await caught(app.createCaller({}).order(BAD)),
    ]) {
      expect(fields(held)).toEqual(FAULTS);
    }
    expect([containsCause(error, { code: 'BAD_REQUEST' }), containsCause(error, 'order')]).toEqual([true, false]);
    await client.order.mutate(GOOD);
    expect([responses[1], responses[1].body].flatMap(causesOf)).toEqual([]);
  });

  test('in a batch, an error has only its own causes, and the response has them all', async () => {
    const { client, responses } = await connect(httpBatchLink);
    const [missing] = await Promise.all([
      caught(client.missing.mutate()),
      caught(client.order.mutate(BAD)),
      client.order.mutate(GOOD),
    ]);
    expect(rows(missing)).toEqual([[undefined, 'NOT_FOUND', 'No such order']]);
    expect([responses[0].status, fields(responses[0])]).toEqual([207, [undefined, ...FAULTS]]);
  });

  test('where only a message came, a field cannot be asked for', async () => {
    const error = await caught((await connect(httpLink)).client.withValibot.mutate(BAD));
    expect(misuse(() => containsCause(error, 'email'))).toContain('write { message: ');
  });
});

describe('Hono, and the clients on top of fetch', () => {
  const app = new Hono()
    .post('/orders', zValidator('json', Order), (c) => c.json({ notes: [{ field: 'a', message: 'is data' }] }, 201))
    .post('/nothing', (c) => c.body(null, 204))
    .post('/down', (c) => c.body(null, 503));
  const fetch = async (...request) => app.request(...request);
  const baseUrl = 'http://127.0.0.1';
  const settled = (promise) => promise.catch((error) => error);

  test.each(
    Object.entries({
      'app.request, through readResponse': (path, body) => readResponse(app.request(path, post(body))),
      "ky's promise, through readResponse": (path, json) => readResponse(ky.post(baseUrl + path, { json, fetch })),
      "ky's error, through readResponse": async (path, json) =>
        readResponse(await settled(ky.post(baseUrl + path, { json, fetch }))),
      ofetch: (path, body) => settled(ofetch.create({}, { fetch }).raw(baseUrl + path, { method: 'POST', body })),
      'ofetch, through readResponse': (path, body) =>
        readResponse(ofetch.create({}, { fetch }).raw(baseUrl + path, { method: 'POST', body })),
      'openapi-fetch': (path, body) => createClient({ baseUrl, fetch }).POST(path, { body }),
      'openapi-fetch, through readResponse': (path, body) =>
        readResponse(createClient({ baseUrl, fetch }).POST(path, { body })),
    }),
  )('%s', async (_, send) => {
    expect(fields(await send('/orders', BAD))).toEqual(FAULTS);
    expect([await send('/orders', GOOD), await send('/nothing', {})].flatMap(causesOf)).toEqual([]);
    const down = await send('/down', {});
    expect(misuse(() => causesOf(down))).toContain('(HTTP 503): it is ');
  });

  test("ky's error by itself is refused, with the way to read it", async () => {
    const error = await caught(ky.post(`${baseUrl}/orders`, { json: BAD, fetch }));
    expect(misuse(() => containsCause(error, 'email'))).toContain('Pass await readResponse(response).');
  });
});

describe('Apollo Server', () => {
  const server = new ApolloServer({
    typeDefs: `type Query { fine: Int, broken: Int, checked: Int, create(email: String): Payload }
      type Payload { id: Int, userErrors: [UserError] } type UserError { field: [String], message: String }`,
    resolvers: {
      Query: {
        fine: () => 1,
        broken: () => Promise.reject(new GraphQLError('Slow down', { extensions: { code: 'RATE_LIMITED' } })),
        checked: () =>
          Promise.reject(new GraphQLError('Invalid', { extensions: { issues: Order.safeParse(BAD).error.issues } })),
        create: (_, { email }) => ({
          id: 1,
          userErrors: email ? [] : [{ field: ['input', 'email'], message: 'is needed' }],
        }),
      },
    },
  });
  const run = (query) => server.executeOperation({ query });

  test("reads executeOperation's response, its body and its result", async () => {
    const forms = (response) => [response, response.body, response.body.singleResult];
    for (const held of forms(await run('{ fine broken }')))
      expect(rows(held)).toEqual([['broken', 'RATE_LIMITED', 'Slow down']]);
    expect(forms(await run('{ fine }')).flatMap(causesOf)).toEqual([]);
    expect(hasExactCauses(await run('{ nothing }'), [{ code: 'GRAPHQL_VALIDATION_FAILED' }])).toBe(true);
  });

  test("issues in an error's extensions can be found", async () => {
    const response = await run('{ checked }');
    expect([fields(response), containsCause(response, 'items[1].qty')]).toEqual([['checked'], true]);
  });

  test("a payload's userErrors are read when it is passed, and never searched for", async () => {
    const response = await run(
      '{ bad: create { id userErrors { field message } } good: create(email: "a") { id userErrors { message } } }',
    );
    const { bad, good } = response.body.singleResult.data;
    expect([bad, good, response].map(fields)).toEqual([['input.email'], [], []]);
  });
});

test('reads express-openapi-validator, thrown and sent', async () => {
  const schema = { type: 'object', required: ['name'], properties: { age: { type: 'integer' } } };
  const operation = {
    requestBody: { content: { 'application/json': { schema } } },
    responses: { 201: { description: 'Made' } },
  };
  const apiSpec = { openapi: '3.0.3', info: { title: 't', version: '1' }, paths: { '/users': { post: operation } } };
  const thrown = [];
  const app = express()
    .use(express.json(), middleware({ apiSpec, validateRequests: { allErrors: true } }))
    .use((error, _request, response, _next) => {
      thrown.push(error);
      response.status(error.status).json({ message: error.message, errors: error.errors });
    });
  const response = await readResponse(fetch(`${await serve(app)}/users`, post({ age: 'x' })));
  for (const held of [thrown[0], response]) {
    expect(hasExactCauses(held, [{ field: 'body.name', code: 'required.openapi.validation' }, 'body.age'])).toBe(true);
  }
});
