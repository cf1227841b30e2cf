import { once } from 'node:events';
import axios from 'axios';
import express from 'express';
import Fastify from 'fastify';
import supertest from 'supertest';
import { afterAll, expect, test } from 'vitest';
import {
  assertContainsCause,
  assertUnorderedEqual,
  causesOf,
  containsCause,
  eventually,
  hasExactCauses,
  readResponse,
} from '../../../../../src/assertions/index';
import { misuse, thrownBy } from '../../../../support/outcomes';

const TOKEN = 's3cret-token';
const BODY = { errors: [{ field: 'name', code: 'required', message: 'm' }] };

const server = express()
  .use((_, response, next) => response.cookie('session', TOKEN) && next())
  .get('/invalid', (_, response) => response.status(422).json(BODY))
  .get('/data', (_, response) => response.json({ report: BODY }))
  .get('/graphql', (_, response) => response.json({ data: null, errors: [{ message: 'm', path: ['user'] }] }))
  .get('/graphql-request', (_, response) => response.json({ errors: [{ message: 'Unknown operation' }] }))
  .get('/graphql-batch', (_, response) =>
    response.json([{ data: {} }, { data: null, errors: [{ message: 'm', code: 'C' }] }]),
  )
  .get('/as-text', (_, response) => response.status(400).type('text').send(JSON.stringify(BODY)))
  .get('/html', (_, response) => response.status(502).send(`<html>${TOKEN}</html>`))
  .get('/empty', (_, response) => response.status(500).end())
  .get('/no-list', (_, response) => response.status(500).json({ errors: [] }))
  .listen(0, '127.0.0.1');
await once(server, 'listening');
afterAll(() => server.close());

const url = `http://127.0.0.1:${server.address().port}`;
const headers = { Authorization: `Bearer ${TOKEN}` };
const viaAxios = (path, options) =>
  axios.get(url + path, { headers, proxy: false, ...options }).catch((error) => error);
const viaSupertest = (path) => supertest(url).get(path).set(headers);

const CLIENTS = Object.entries({
  'an axios error': viaAxios,
  'an axios error with text': (path) => viaAxios(path, { responseType: 'text' }),
  'an axios error with a Buffer': (path) => viaAxios(path, { responseType: 'arraybuffer' }),
  'an axios response': (path) => viaAxios(path, { validateStatus: null }),
  'a supertest response': viaSupertest,
  "a supertest response's error": async (path) => {
    const response = await viaSupertest(path);
    return response.error || response;
  },
  'a superagent error': (path) =>
    viaSupertest(path)
      .ok(({ ok }) => ok)
      .catch((error) => error),
});

test.each(CLIENTS)('reads the body of %s, and takes neither its code nor its URL for a cause', async (_, get) => {
  const held = await get('/invalid');
  expect(hasExactCauses(held, [{ field: 'name', code: 'required' }])).toBe(true);
  expect([containsCause(held, { code: 'ERR_BAD_REQUEST' }), containsCause(held, 'invalid')]).toEqual([false, false]);
  expect(hasExactCauses(new Error('save failed', { cause: held }), ['name'])).toBe(true);
});

test.each(CLIENTS)("does not search a success's data in %s, but reads GraphQL's errors", async (_, get) => {
  expect(causesOf(await get('/data'))).toEqual([]);
  expect(hasExactCauses(await get('/graphql'), ['user'])).toBe(true);
  expect(hasExactCauses(await get('/graphql-request'), [{ message: 'Unknown operation' }])).toBe(true);
  expect(hasExactCauses(await get('/graphql-batch'), [{ code: 'C' }])).toBe(true);
});

test.each(CLIENTS)('never takes a failure that it cannot read in %s for a success', async (_, get) => {
  for (const path of ['/html', '/empty', '/no-list']) {
    const held = await get(path);
    expect(misuse(() => hasExactCauses(held, []))).toMatch(/^Cannot read causes from error\.\S+ \(HTTP 50\d\): it is /);
  }
});

test.each(CLIENTS)('prints no token from %s', async (_, get) => {
  const [invalid, html] = [await get(`/invalid?key=${TOKEN}`), await get('/html')];
  const messages = [
    () => assertContainsCause(invalid, { field: 'other', raw: { x: 1 } }),
    () => assertContainsCause(html, 'name'),
    () => assertUnorderedEqual([invalid], [1]),
    () => assertUnorderedEqual(invalid, { status: 200 }),
    () => assertUnorderedEqual(invalid, new Error('other')),
    () => assertUnorderedEqual(invalid, { config: {}, request: 1, response: { status: 1 } }, { partial: true }),
  ].map((run) => thrownBy(run).message);
  messages.push(await eventually(() => Promise.reject(invalid), { timeout: 0 }).catch((error) => error.message));
  expect(messages.filter((message) => message.includes('s3cret'))).toEqual([]);
});

test('reads JSON that supertest was sent as plain text', async () => {
  expect(hasExactCauses(await viaSupertest('/as-text'), ['name'])).toBe(true);
});

test('an HTML page and an empty body are refused, with their status', async () => {
  const [html, empty] = [await viaAxios('/html'), await viaAxios('/empty')];
  expect(misuse(() => causesOf(html))).toContain('error.response.data (HTTP 502): it is text that is not JSON.');
  expect(misuse(() => causesOf(empty))).toContain('it is an empty string');
});

test('a fetch Response is a misuse, and what it advises works', async () => {
  const response = await fetch(`${url}/invalid`);
  expect(misuse(() => causesOf(response))).toContain('Pass await readResponse(response).');
  expect(hasExactCauses(await readResponse(response), ['name'])).toBe(true);
  expect(hasExactCauses(await response.json(), ['name'])).toBe(true);
});

test("reads Fastify's inject, whose own 400 has only a message", async () => {
  const app = Fastify()
    .get('/invalid', (_, reply) => reply.code(422).send(BODY))
    .post('/', { schema: { body: { type: 'object', required: ['name'] } } }, async () => ({ id: 1 }));
  const post = (payload) => app.inject({ method: 'POST', url: '/', payload });
  const rejected = await post({});
  expect(hasExactCauses(await app.inject('/invalid'), ['name'])).toBe(true);
  expect(hasExactCauses(await post({ name: 1 }), [])).toBe(true);
  expect(hasExactCauses(rejected, [{ code: 'FST_ERR_VALIDATION', message: /required property 'name'/ }])).toBe(true);
  expect(misuse(() => containsCause(rejected, 'name'))).toContain('write { message: ');
});
