import { Client as McpClient } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import { createORPCClient, safe } from '@orpc/client';
import { RPCLink } from '@orpc/client/fetch';
import { call, ORPCError, os } from '@orpc/server';
import { RPCHandler } from '@orpc/server/fetch';
import { Client, fetchExchange } from '@urql/core';
import { buildSchema, GraphQLError, graphql } from 'graphql';
import { describe, expect, onTestFinished, test } from 'vitest';
import { causesOf, containsCause, hasExactCauses, readResponse } from '../../src/assertions/index';
import { misuse } from '../support/outcomes';
import { viaJson } from '../support/values';
import { BAD, caught, FAULTS, fields, GOOD, Order, rows } from './orders';

const url = 'http://127.0.0.1';

test("reads oRPC's safe(), its errors and its responses", async () => {
  const router = {
    order: os.input(Order).handler(() => ({ errors: ['is data'] })),
    missing: os.handler(() => Promise.reject(new ORPCError('NOT_FOUND', { message: 'No such order' }))),
  };
  const responses = [];
  const fetch = async (request) => {
    const { response } = await new RPCHandler(router).handle(request);
    responses.push(await readResponse(response));
    return response;
  };
  const client = createORPCClient(new RPCLink({ url, fetch }));

  const invalid = await safe(client.order(BAD));
  for (const held of [
    invalid,
    () => invalid,
    viaJson(invalid),
    invalid.error,
    responses[0],
    await safe(call(router.order, BAD)),
  ])
    expect(fields(held)).toEqual(FAULTS);
  expect(containsCause(invalid, { code: 'BAD_REQUEST' })).toBe(true);
  for (const held of [await safe(client.missing()), responses[1]])
    expect(rows(held)).toEqual([[undefined, 'NOT_FOUND', 'No such order']]);
  const placed = await safe(client.order(GOOD));
  expect([placed, () => placed, viaJson(placed), responses[2]].flatMap(causesOf)).toEqual([]);
});

describe('MCP', () => {
  function createServer() {
    const server = new McpServer({ name: 'shop', version: '1' });
    server.registerTool('order', { inputSchema: Order.shape }, () => ({ content: [{ type: 'text', text: 'placed' }] }));
    onTestFinished(() => server.close());
    return server;
  }

  async function post(method, params) {
    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
    await createServer().connect(transport);
    const headers = { accept: 'application/json, text/event-stream', 'content-type': 'application/json' };
    const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method, params });
    return readResponse(transport.handleRequest(new Request(url, { method: 'POST', headers, body })));
  }

  test("a JSON-RPC error and a tool's error are failures in a 200", async () => {
    const [unknown, invalid, placed] = [
      await post('nothing'),
      await post('tools/call', { name: 'order', arguments: BAD }),
      await post('tools/call', { name: 'order', arguments: GOOD }),
    ];
    expect([unknown, invalid, placed].map(({ status }) => status)).toEqual([200, 200, 200]);
    expect(rows(unknown)).toEqual([[undefined, -32601, 'Method not found']]);
    expect(hasExactCauses(invalid, [{ message: /Invalid email/ }])).toBe(true);
    expect(misuse(() => containsCause(invalid, 'email'))).toContain('one names it');
    expect(causesOf(placed)).toEqual([]);
  });

  test("reads a client's results and errors", async () => {
    const [near, far] = InMemoryTransport.createLinkedPair();
    const client = new McpClient({ name: 'test', version: '1' });
    await Promise.all([createServer().connect(far), client.connect(near)]);
    expect(causesOf(await client.callTool({ name: 'order', arguments: BAD }))).toHaveLength(1);
    expect(causesOf(await client.callTool({ name: 'order', arguments: GOOD }))).toEqual([]);
    expect(hasExactCauses(await caught(client.listPrompts()), [{ code: -32601 }])).toBe(true);
  });
});

test("reads urql's results and errors", async () => {
  const schema = buildSchema('type Query { fine: Int, broken: Int }');
  const rootValue = {
    fine: 1,
    broken: () => Promise.reject(new GraphQLError('Slow down', { extensions: { code: 'RATE' } })),
  };
  const answer = async (_, { body }) =>
    Response.json(await graphql({ schema, rootValue, source: JSON.parse(body).query }));
  const ask = (query, fetch = answer) =>
    new Client({ url, exchanges: [fetchExchange], fetch, preferGetMethod: false }).query(query, {}).toPromise();

  const result = await ask('{ fine broken }');
  for (const held of [result, result.error, () => result])
    expect(rows(held)).toEqual([['broken', 'RATE', 'Slow down']]);
  expect(causesOf(await ask('{ fine }'))).toEqual([]);
  const down = await ask('{ fine }', async () => Response.json({ email: ['m'] }, { status: 502 }));
  expect(hasExactCauses(down, [{ message: /Network/ }])).toBe(true);
  expect(misuse(() => containsCause(down, 'email'))).toContain('have no field');
});
