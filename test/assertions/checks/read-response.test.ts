import { expect, test } from 'vitest';
import { causesOf, readResponse, UsageError } from '../../../src/assertions/index';
import { misuse } from '../../support/outcomes';

const body = { errors: [{ field: 'größe', message: 'm' }] };
const rejected = () => Response.json(body, { status: 422 });
const holding = (response) => Object.assign(new Error('m'), { response });

test('takes a Response, a promise of one, and an error that holds one', async () => {
  for (const source of [rejected(), Promise.resolve(rejected()), holding(rejected())]) {
    expect(await readResponse(source)).toEqual({ status: 422, body });
  }
  expect(await readResponse(Promise.reject(holding(rejected())))).toEqual({ status: 422, body });
});

test('leaves the body to be read', async () => {
  const response = rejected();
  expect(await readResponse(response)).toEqual(await readResponse(response));
  expect(await response.json()).toEqual(body);
});

test('parses JSON whatever its type says, and keeps other text', async () => {
  expect((await readResponse(new Response(`\ufeff ${JSON.stringify(body)}\r\n`))).body).toEqual(body);
  const page = await readResponse(new Response('<html>', { status: 502 }));
  expect([page.body, misuse(() => causesOf(page))]).toEqual(['<html>', expect.stringContaining('not JSON')]);
});

test('a success has no causes, with or without a body', async () => {
  for (const response of [Response.json({ id: 1 }, { status: 201 }), new Response(null, { status: 204 })]) {
    expect(causesOf(await readResponse(response))).toEqual([]);
  }
});

test('any other rejection is passed on', async () => {
  const refused = new TypeError('fetch failed');
  await expect(readResponse(Promise.reject(refused))).rejects.toBe(refused);
});

test('anything else, and a body that has been read, are misuses', async () => {
  const used = rejected();
  await used.text();
  for (const source of [undefined, { status: 422, body }, new Error('m'), used]) {
    await expect(readResponse(source)).rejects.toThrow(UsageError);
  }
  expect(misuse(() => causesOf(used))).toContain('Its body has been read');
});
