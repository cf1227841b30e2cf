import { once } from 'node:events';
import { createServer } from 'node:http';
import axios from 'axios';
import { afterAll, expect, test } from 'vitest';
import { assertContainsAll, assertContainsNone, assertUnorderedEqual } from '../../src/index';
import { mismatch } from '../support/outcomes';

const explain = (...args) => mismatch(() => assertUnorderedEqual(...args)).replace('\n\n- expected  + received', '');

const server = createServer((_, response) => response.writeHead(400, { 'Set-Cookie': 'sid=hunter2-c' }).end()).listen(
  0,
  '127.0.0.1',
);
await once(server, 'listening');
afterAll(() => server.close());

const call = (path, options) =>
  axios.get(`http://127.0.0.1:${server.address().port}${path}`, { proxy: false, ...options }).catch((error) => error);

test('ordinary data that looks like a response is shown', () => {
  expect(explain({ status: 200, req: { url: '/a' } }, { status: 200, req: { url: '/b' } })).toBe(
    '- req.url: "/b"\n+ req.url: "/a"',
  );
  expect(explain({ cookie: 'oat' }, 1)).toBe('- 1\n+ { cookie: "oat" }');
  expect(explain(['authorization', 'content-type'], 1)).toBe('- 1\n+ ["authorization", "content-type"]');
});

test.each([
  ['Headers', (pairs) => new Headers(pairs)],
  ['an object', Object.fromEntries],
  ['a Map', (pairs) => new Map(pairs)],
  ['pairs', (pairs) => pairs],
  ['a flat list', (pairs) => pairs.flat()],
  ['the text of a request', (pairs) => `GET / HTTP/1.1\r\n${pairs.map((pair) => `${pair.join(': ')}\r\n`).join('')}`],
])('credential headers in %s are masked, and the others shown', (_, make) => {
  for (const [name, prefix] of [
    ['Authorization', 'Bearer '],
    ['proxy-authorization', 'Digest user="a", key='],
    ['cookie', 'sid='],
    ['X-API-Key', ''],
  ]) {
    const headers = (secret, accept) => make(Object.entries({ accept, [name]: prefix + secret }));
    const received = { headers: headers('hunter2', 'text/html') };
    for (const expected of [{ headers: headers('hunter3', 'text/css') }, { headers: null }]) {
      expect(explain(received, expected)).not.toContain('hunter');
      expect(explain(received, expected)).toContain('text/html');
    }
    expect(explain([received], [])).not.toContain('hunter');
    expect(mismatch(() => assertContainsNone([received], [received]))).not.toContain('hunter');
  }
});

test('the list checks mask the entries of Headers', () => {
  const headers = new Headers({ authorization: 'Bearer hunter2' });
  expect(explain(headers, [])).not.toContain('hunter');
  expect(mismatch(() => assertContainsAll(headers, [['authorization', 'Bearer hunter3']]))).not.toContain('hunter');
});

test('a difference in a credential is named, though not shown', () => {
  expect(explain({ authorization: 'Bearer a1' }, { authorization: 'Bearer b2' })).toBe(
    '- authorization: "Bearer <masked>"\n+ authorization: "Bearer <masked>" (prints the same, but is not equal)\n' +
      '  because they differ in a credential, which is masked',
  );
});

test.each([
  ['a token', (secret) => ['', { headers: { Authorization: `Bearer ${secret}` } }]],
  ['a password', (secret) => ['', { auth: { username: 'ada', password: secret } }]],
  ['a key in the URL', (secret) => [`?api_key=${secret}`]],
])("no part of axios's error shows %s", async (_, make) => {
  const [[query, options], [otherQuery, otherOptions]] = [make('hunter2-a'), make('hunter2-b')];
  const [error, other] = [await call(`/left${query}`, options), await call(`/right${otherQuery}`, otherOptions)];
  const encoded = Buffer.from('ada:hunter2').toString('base64').slice(0, 12);
  for (const part of [(one) => one, (one) => one.config, (one) => one.request, (one) => one.response]) {
    for (const expected of [part(other), {}, null]) {
      expect(explain(part(error), expected)).not.toMatch(new RegExp(`hunter|${encoded}`));
    }
  }
  expect(explain(error.config, other.config)).toMatch(/- url: .*\/right.*\n\+ url: .*\/left/);
});
