import { once } from 'node:events';
import { createServer } from 'node:http';
import { inspect } from 'node:util';
import axios from 'axios';
import { expect, onTestFinished, test } from 'vitest';
import { consistently, eventually, inEveryOrder } from '../../../src/assertions/index';
import { failureOf } from './promises';

const SECRET = ['hunter2', 'hunter2'].join('');
const URL_TEXT = `postgres://app:${SECRET}@db/shop`;

const WAITS = [
  (check) => eventually(check, { timeout: 0 }),
  (check) => consistently(check),
  (check) => inEveryOrder([1], (_) => check()),
];

const everythingIn = (error) => inspect(error, { depth: null, showHidden: true, maxStringLength: null });

test.each([
  ['its message', new Error(`cannot reach ${URL_TEXT}`)],
  ['its cause', new TypeError('fetch failed', { cause: new Error(URL_TEXT) })],
  ['a late one of its errors', new AggregateError([1, 2, 3, new Error(URL_TEXT)], 'failed')],
  ['a property', Object.assign(new Error('failed'), { options: new Map([['url', new URL(URL_TEXT)]]) })],
  ['text that a header explains', Object.assign(new Error(`${SECRET} expired`), { headers: { 'x-api-key': SECRET } })],
  ['a Headers', Object.assign(new Error('failed'), { sent: new Headers({ authorization: `Bearer ${SECRET}` }) })],
  ['a coloured message', new Error('postgres://app:hunter2\u001b[7mhunter2\u001b[27m@db')],
  ['a line that is cut short', new Error(`${'a'.repeat(370)} ${URL_TEXT}`)],
  ['a thrown string', URL_TEXT],
  ['a thrown object', { url: URL_TEXT }],
])('a credential in %s is in neither the message nor the cause, and the error is unchanged', async (_, thrown) => {
  const before = everythingIn(thrown);
  for (const wait of WAITS)
    expect(everythingIn(await failureOf(wait(() => Promise.reject(thrown))))).not.toMatch(/hunter/);
  expect(everythingIn(thrown)).toBe(before);
});

test('the masked cause still says what failed, and where', async () => {
  function connect() {
    throw new RangeError(`cannot reach ${URL_TEXT}`);
  }
  const { message, cause } = await failureOf(eventually(connect, { timeout: 0 }));
  for (const text of [message, cause.message])
    expect(text).toContain('RangeError: cannot reach postgres://app:<masked>@db/shop');
  expect(cause.stack.split('\n')[1]).toMatch(/at connect .*failure-report\.test\.ts/);
});

test("a client's error is the cause itself, unless its request had a credential", async () => {
  const server = createServer((_, response) => response.writeHead(503).end()).listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const failureWith = (headers) =>
    failureOf(consistently(() => axios.get(`http://127.0.0.1:${server.address().port}`, { headers, proxy: false })));
  expect((await failureWith({})).cause.response.status).toBe(503);
  const masked = everythingIn(await failureWith({ authorization: `Bearer ${SECRET}` }));
  expect(masked).toContain('status code 503');
  expect(masked).not.toContain(SECRET);
});

test("a credential that an item names is masked where the check's error quotes it bare", async () => {
  const requests = [{ headers: { 'x-api-key': SECRET } }, { headers: {} }];
  const error = await failureOf(
    inEveryOrder(requests, async ([first]) => expect(first.headers['x-api-key']).toBe(undefined)),
  );
  expect(error.message).toContain("expected '<masked>' to be undefined");
  expect(everythingIn(error)).not.toContain(SECRET);
});
