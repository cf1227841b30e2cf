// Failures and successes in every format and carrier that 0.1.0 reads. test/data/released-causes.json holds what it
// gave for each, so these must stay as they are.
import { once } from 'node:events';
import { ApiException } from '@kubernetes/client-node';
import { ValidationPipe } from '@nestjs/common';
import axios from 'axios';
import express from 'express';
import Fastify from 'fastify';
import supertest from 'supertest';
import { z } from 'zod';
import { statuses } from '../../support/values';
import { BAD, caught, GOOD, Order, VALIDATORS } from './validators';

const LIST = [
  { field: 'name', code: 'required', message: 'm' },
  { path: ['items', 1], reason: 'min', message: 'n', value: -1 },
];

const BODIES = {
  'RFC 9457': { title: 'Invalid', errors: [{ pointer: '#/a/0', detail: 'm', code: 'c' }] },
  'RFC 7807': { title: 'Invalid', 'invalid-params': [{ name: 'age', reason: 'm' }] },
  'JSON:API': { errors: [{ code: 'c', source: { pointer: '/data/id' }, detail: 'm' }, { title: 't' }] },
  'google.rpc': {
    error: {
      code: 400,
      details: [{ '@type': 'ErrorInfo' }, { fieldViolations: [{ field: 'to[1]', reason: 'R', description: 'm' }] }],
    },
  },
  'google.rpc with no violations': {
    error: { code: 404, message: 'Gone', status: 'NOT_FOUND', details: [{ '@type': 'ErrorInfo', domain: 'd' }] },
  },
  FastAPI: { detail: [{ loc: ['body', 0], type: 'int_parsing', msg: 'm', input: 'x' }] },
  'ASP.NET': { title: 'Invalid', status: 400, errors: { '$.about': ['m'], $: ['n'], 'Items[0].Qty': ['o'] } },
  Laravel: { message: 'Invalid', errors: { 'users.0.email': ['m', 'n'] } },
  Rails: { errors: { base: ['m'], name: 'n' } },
  Spring: { path: '/orders', errors: [{ field: 'a', code: 'Min', defaultMessage: 'm', rejectedValue: 0 }] },
  GitHub: { message: 'Failed', errors: [{ resource: 'Issue', field: 'title', code: 'missing_field' }, 'm'] },
  NestJS: { statusCode: 400, error: 'Bad Request', message: ['m', 'n'] },
  GraphQL: { data: null, errors: [{ message: 'm', path: ['user'], extensions: { code: 'C' } }] },
  'a problem with no list': { title: 'Gone', status: 410, detail: 'm', type: 'about:blank' },
  'a message with data beside it': { statusCode: 405, message: 'Not allowed', allowed: ['GET', 'HEAD'] },
  ...Object.fromEntries(
    ['errors', 'issues', 'causes', 'details', 'violations'].map((key) => [`a list under ${key}`, { [key]: LIST }]),
  ),
};

async function validatorAnswers() {
  const held = [];
  for (const { name, forms } of VALIDATORS) {
    for (const [outcome, data] of Object.entries({ fails: BAD, passes: GOOD })) {
      held.push(...Object.entries(await forms(data)).map(([form, value]) => [`${name} ${outcome}: ${form}`, value]));
    }
  }
  return held;
}

async function responses() {
  const server = express()
    .get('/:status/:name', ({ params }, response) => response.status(Number(params.status)).json(BODIES[params.name]))
    .listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const viaAxios = (options) => (path) => axios.get(url + path, { proxy: false, ...options }).catch((error) => error);
  const clients = {
    axios: viaAxios({}),
    'axios with bytes': viaAxios({ responseType: 'arraybuffer', validateStatus: null }),
    supertest: (path) => supertest(url).get(path),
    "supertest's error": async (path) => (await supertest(url).get(path)).error || null,
    superagent: (path) =>
      supertest(url)
        .get(path)
        .ok(({ ok }) => ok)
        .catch((error) => error),
  };
  const held = [];
  for (const name of Object.keys(BODIES)) {
    held.push([`${name}: axios, 400`, await clients.axios(`/400/${encodeURIComponent(name)}`)]);
  }
  for (const [client, get] of Object.entries(clients)) {
    for (const path of ['/200/GitHub', '/422/GitHub', '/200/GraphQL'])
      held.push([`${client}: ${path}`, await get(path)]);
  }
  server.close();
  return held;
}

async function wrappers() {
  const invalid = z.object({ a: z.string() }).safeParse({}).error;
  const app = Fastify().post('/', { schema: { body: { type: 'object', required: ['a'] } } }, async () => ({}));
  return Object.entries({
    "Fastify's inject": await app.inject({ method: 'POST', url: '/', payload: {} }),
    'a NestJS exception': await caught(() => new ValidationPipe().transform(BAD, { type: 'body', metatype: Order })),
    'a Kubernetes ApiException': new ApiException(422, 'Invalid', JSON.stringify(statuses['pod-resources']), {}),
    'a plain error': Object.assign(new Error('m'), { code: 'ENOENT', path: '/file', details: { id: 'x' } }),
    'an error with a field': Object.assign(new Error('m'), { field: 'a.b' }),
    'a chain of causes': new Error('outer', { cause: new Error('inner', { cause: invalid }) }),
    'an AggregateError': new AggregateError([new Error('x'), 'y', invalid], 'all'),
    'a list of errors': [null, invalid, new Error('x')],
    'a function that returns data': () => ({ errors: LIST }),
  });
}

export async function everythingHeld() {
  const bodies = Object.entries({ ...BODIES, ...statuses });
  return [...(await validatorAnswers()), ...bodies, ...(await responses()), ...(await wrappers())];
}

/** What a snapshot of `causesOf` would hold, on one line. */
export const recorded = ({ causesOf }, held) => JSON.stringify(causesOf(held));
