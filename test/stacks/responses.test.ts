import 'reflect-metadata';
import Hapi from '@hapi/hapi';
import { BadRequestException, Body, Controller, Module, Post, ValidationPipe } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import express from 'express';
import Fastify from 'fastify';
import fetch3, { Response as Response3 } from 'node-fetch';
import fetch2 from 'node-fetch2';
import { request } from 'playwright-core';
import supertest from 'supertest';
import { describe, expect, onTestFinished, test } from 'vitest';
import { causesOf, containsCause, hasExactCauses, readResponse } from '../../src/assertions/index';
import * as dto from '../assertions/causes/validators';
import { misuse } from '../support/outcomes';
import { times } from '../support/values';
import { BAD, FAULTS, fields, GOOD, Order } from './orders';
import { serve } from './serve';

const errors = (amount) => ({ errors: times(amount, (n) => ({ field: `items[${n}]`, message: 'is needed' })) });
const app = express().get('/:status/:amount', ({ params }, response) =>
  response.status(Number(params.status)).json(errors(Number(params.amount))),
);

test("readResponse reads Playwright's APIResponse, and the checks say so", async () => {
  const context = await request.newContext({ baseURL: await serve(app) });
  onTestFinished(() => context.dispose());
  const response = await context.get('/422/1');
  for (const held of [response, () => response])
    expect(misuse(() => causesOf(held))).toContain('Pass await readResponse(response).');
  expect([fields(await readResponse(response)), await response.json()]).toEqual([['items[0]'], errors(1)]);
  expect(causesOf(await readResponse(context.get('/200/0')))).toEqual([]);
});

describe.each([
  [2, fetch2],
  [3, fetch3],
])('node-fetch %i', (_, fetch) => {
  test.each([1, 50_000])(
    'readResponse reads %i causes, and leaves the body to be read',
    async (amount) => {
      const response = await fetch(`${await serve(app)}/422/${amount}`);
      for (const _time of [1, 2]) expect(causesOf(await readResponse(response))).toHaveLength(amount);
      expect((await response.json()).errors).toHaveLength(amount);
    },
    30_000,
  );
});

test('a node-fetch Response that was made by hand keeps its body too', async () => {
  const response = new Response3(JSON.stringify(errors(1)), { status: 422 });
  expect([fields(await readResponse(response)), await response.json()]).toEqual([['items[0]'], errors(1)]);
});

test("reads hapi's inject", async () => {
  const handler = ({ payload }, h) => {
    const { error } = Order.safeParse(payload);
    return error ? h.response({ issues: error.issues }).code(422) : { id: 1 };
  };
  const server = Hapi.server();
  server.route([
    { method: 'POST', path: '/', handler },
    { method: 'GET', path: '/', handler: () => null },
  ]);
  const post = (payload) => server.inject({ method: 'POST', url: '/', payload });
  expect(fields(await post(BAD))).toEqual(FAULTS);
  expect([await post(GOOD), await server.inject('/')].flatMap(causesOf)).toEqual([]);
  expect(hasExactCauses(await server.inject('/nothing'), [{ message: 'Not Found' }])).toBe(true);
});

describe('NestJS', () => {
  async function post(options) {
    class Orders {
      place() {}
    }
    Reflect.defineMetadata('design:paramtypes', [dto.Order], Orders.prototype, 'place');
    Body()(Orders.prototype, 'place', 0);
    Post()(Orders.prototype, 'place', Object.getOwnPropertyDescriptor(Orders.prototype, 'place'));
    Controller()(Orders);
    class Shop {}
    Module({ controllers: [Orders] })(Shop);
    const nest = await NestFactory.create(Shop, { logger: false });
    const packages = {
      validatorPackage: await import('class-validator'),
      transformerPackage: await import('class-transformer'),
    };
    await nest.useGlobalPipes(new ValidationPipe({ ...packages, ...options })).listen(0, '127.0.0.1');
    onTestFinished(() => nest.close());
    return supertest(await nest.getUrl())
      .post('/')
      .send(dto.BAD);
  }

  test('its stock body is checked by message', async () => {
    const response = await post();
    expect(misuse(() => containsCause(response, 'name'))).toContain("write { message: 'name must be a string' }");
    expect(hasExactCauses(response, [{ message: 'name must be a string' }, { message: /^items\.1\.qty / }])).toBe(true);
  });

  test('an exceptionFactory gives it fields', async () => {
    const response = await post({ exceptionFactory: (faults) => new BadRequestException(faults) });
    expect(fields(response)).toEqual(['items[1].qty', 'name']);
  });
});

describe('Fastify', () => {
  const schema = { body: { type: 'object', required: ['name'] } };
  const post = (server) =>
    server.post('/', { schema }, async () => ({})).inject({ method: 'POST', url: '/', payload: {} });

  test('its stock body is checked by message', async () => {
    const response = await post(Fastify());
    expect(misuse(() => containsCause(response, 'name'))).toContain(
      `write { message: "body must have required property 'name'" }`,
    );
    expect(containsCause(response, { message: "body must have required property 'name'" })).toBe(true);
  });

  test('an error handler gives it fields', async () => {
    const server = Fastify().setErrorHandler((error, _, reply) =>
      reply.code(error.statusCode).send({ message: error.message, errors: error.validation }),
    );
    expect(hasExactCauses(await post(server), [{ field: 'name', code: 'required' }])).toBe(true);
  });
});
