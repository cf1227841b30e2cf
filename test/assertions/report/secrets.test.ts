import { once } from 'node:events';
import { createServer } from 'node:http';
import axios from 'axios';
import { Window } from 'happy-dom';
import * as Immutable from 'immutable';
import mongoose from 'mongoose';
import { format } from 'pretty-format';
import { afterAll, expect, test } from 'vitest';
import {
  assertContainsAll,
  assertContainsNone,
  assertUnorderedEqual,
  inStableOrder,
} from '../../../src/assertions/index';
import { Secrets } from '../../../src/assertions/report/secrets';
import { mismatch } from '../../support/outcomes';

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
  ["happy-dom's Headers", (pairs) => new new Window().Headers(pairs)],
  ['names and values', (pairs) => pairs.map(([name, value]) => ({ name, value }))],
  ['lines', (pairs) => pairs.map((pair) => pair.join(': '))],
  ['one text', (pairs) => pairs.map((pair) => pair.join(': ')).join('\n')],
  ['a Map', (pairs) => new Map(pairs)],
  ['an Immutable.js Map', (pairs) => Immutable.Map(pairs)],
  ['pairs', (pairs) => pairs],
  ['a flat list', (pairs) => pairs.flat()],
  ['the text of a request', (pairs) => `GET / HTTP/1.1\r\n${pairs.map((pair) => `${pair.join(': ')}\r\n`).join('')}`],
])('credential headers in %s are masked, and the others shown', (_, make) => {
  for (const [name, prefix] of [
    ['Authorization', 'Bearer '],
    ['proxy-authorization', 'Digest user="a", key='],
    ['cookie', 'sid='],
    ['X-API-Key', ''],
    ['authorization', ''],
    ['X-Vault-Token', ''],
    ['stripe-signature', 't=1,v1='],
    ['client_secret', ''],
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
  const headers = new Headers({ authorization: 'Bearer hunter2', apikey: 'hunter' });
  expect(explain(headers, [])).not.toContain('hunter');
  expect(mismatch(() => assertContainsNone(headers, [['apikey', 'hunter']]))).not.toContain('hunter');
  expect(mismatch(() => assertContainsAll(headers, [['authorization', 'Bearer hunter3']]))).not.toContain('hunter');
});

test('the list checks and snapshots mask the entries of a query', () => {
  const query = new URLSearchParams('auth_token=hunter&page=2');
  expect(explain(query, [])).toContain('["auth_token", "<masked>"]\n  ["page", "2"]');
  expect({ ...inStableOrder(query) }).toEqual({ auth_token: '<masked>', page: '2' });
});

test('a difference in a credential is named, though not shown', () => {
  expect(explain({ authorization: 'Bearer a1' }, { authorization: 'Bearer b2' })).toBe(
    '- authorization: "Bearer <masked>"\n+ authorization: "Bearer <masked>" (prints the same, but is not equal)\n' +
      '  because they differ in what is masked',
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

test.each([
  { authorization: 'approved' },
  { method: 'card', authorization: 'approved' },
  { apiKey: 'approved' },
  { status: 200, headers: {}, body: { authorization: 'approved' } },
  { steps: ['authorization', 'approved 2'] },
  { name: 'authorization', value: 'approved' },
  { note: 'authorization: approved' },
  { message: 'x-api-key: must be approved' },
  { url: '/search?key=name', passwordHash: 'approved' },
  { allowedHeaders: ['authorization', 'x-approved'] },
  { headers: { cookie: 'state=approved' }, state: 'approved' },
  { nextPageToken: 'approved' },
  { method: 'POST', body: { signature: 'approved' } },
  { files: ['db-secret', 'approved-2'] },
  { headers: { 'x-token-type': 'approved' }, url: '/a?token_type=approved' },
])('ordinary data is shown: %j', (value) => {
  expect(explain([value], [])).toContain('approved');
});

test.each([
  { sent: { authorization: 'Basic hunter2' } },
  { 'x-api-key': 'hunter2' },
  { cookie: 'theme=dark; sid=hunter2' },
  { 'content-type': 'text/plain', authorization: 'hunter2' },
  { method: 'GET', params: { apiKey: 'hunter2' } },
  { requestHeaders: [['authorization', 'hunter']] },
  { rawHeaders: ['Authorization', 'hunter'] },
  { database: 'postgres://ada:hunter2@localhost/shop' },
  { link: new URL('https://ada:hunter2@example.com/?api_key=hunter3') },
  { 'x-hub-signature': 'hunter2' },
  { headers: { authorization: 'hunter-secret' } },
  { url: '/a?token=hunter&b=1' },
  { url: 'https://example.com/a?X-Amz-Signature=hunter2&user[authToken]=hunter3' },
  { method: 'GET', params: { webhook_secret: 'hunter2' } },
  { form: new URLSearchParams('a=1&auth_token=hunter2') },
  { log: `curl -H 'Authorization: Bearer hunter2' /` },
])('a credential is masked: %j', (value) => {
  expect(explain([value], [])).toMatch(/<masked>/);
  expect(explain([value], [])).not.toContain('hunter');
});

test("a cookie's attributes are shown", () => {
  const cookies = (more) => ({ headers: { 'set-cookie': [`sid=hunter2; Expires=Wed, 21 Oct 2026; Path=/${more}`] } });
  const message = explain(cookies(''), cookies('; Secure'));
  expect(message).toContain('"sid=<masked>; Expires=Wed, 21 Oct 2026; Path=/; Secure"');
  expect(message).not.toContain('hunter');
});

/** An instance with these fields, whose `toJSON()` gives only its name. */
function account(fields) {
  class Account {
    toJSON() {
      return { name: this.name };
    }
  }
  return Object.assign(new Account(), { name: 'ada' }, fields);
}

class Login {
  #secret;
  constructor(secret) {
    this.#secret = secret;
  }
  get name() {
    return 'ada';
  }
  get apiKey() {
    return this.#secret;
  }
}
class Wrapped {
  #text;
  constructor(text) {
    this.#text = text;
  }
  toString() {
    return this.#text;
  }
}
class Redacted {
  constructor(value) {
    this.value = value;
  }
  toJSON() {
    return '***';
  }
}
const Member = new mongoose.Mongoose().model(
  'Member',
  new mongoose.Schema(
    { _id: Number, name: String, passwordHash: String },
    { toJSON: { transform: (_, { name }) => ({ name }) } },
  ),
);

test.each([
  ['a field that toJSON leaves out', (secret) => account({ passwordHash: secret })],
  ['a nested one', (secret) => account({ auth: { refresh_tokens: [{ value: secret }] } })],
  ['one in a long list', (secret) => account({ keys: Array.from({ length: 101 }, () => ({ secret })) })],
  ['bytes', (secret) => account({ salt: Buffer.from(secret.repeat(3)) })],
  ['a field that an own toJSON leaves out', (token) => ({ name: 'ada', token, toJSON: () => ({ name: 'ada' }) })],
  ['a field of a mongoose document', (passwordHash) => new Member({ _id: 1, name: 'ada', passwordHash })],
  ['a getter', (secret) => new Login(secret)],
  ['the text of an instance under such a name', (secret) => ({ name: 'ada', password: new Wrapped(secret) })],
  ['the field of a value object under such a name', (secret) => ({ name: 'ada', password: new Redacted(secret) })],
])('what a runner would not show is masked: %s', (_, make) => {
  const SECRET = /hunter|68 75 6e|104,/;
  const [actual, expected] = [make('hunter2'), make('hunter3')];
  const messages = [explain([actual], [expected]), explain({ actual }, { actual: expected }), explain([actual], [])];
  for (const message of messages) expect(message).not.toMatch(SECRET);
  expect(format(inStableOrder([actual]))).not.toMatch(SECRET);
});

test('so is a getter that only partial reads', () => {
  const message = explain(Object.assign(new Login('hunter2'), { id: 1 }), { apiKey: 'other' }, { partial: true });
  expect(message).toBe('- apiKey: "other"\n+ apiKey: "<masked>"');
});

test('a field with the name of a secret is masked wherever its text occurs', () => {
  const user = account({ apiKey: 'hunter2-key' });
  expect(explain([user, { log: 'sent hunter2-key' }], [])).toContain('{ log: "sent <masked>" }');
});

test('what a runner shows too is not masked', () => {
  class Session {
    token = 'approved';
    toJSON() {
      return { id: this.token };
    }
  }
  for (const value of [new Session(), { tokens: [new Wrapped('approved')] }]) {
    expect(explain([value], [])).toContain('approved');
  }
});

test('a snapshot masks a concealed field in its place, and its order does not rest on it', () => {
  const rows = [account({ name: 'bob', apiKey: 'a', password: 'bob' }), account({ apiKey: 'b', role: 1 })];
  expect(inStableOrder(rows).map((row) => ({ ...row }))).toEqual([
    { apiKey: '<masked>', name: 'ada', role: 1 },
    { apiKey: '<masked>', name: 'bob', password: '<masked>' },
  ]);
  expect(rows[0].apiKey).toBe('a');
});

test('a snapshot masks credential headers in a Headers or an error, and leaves those that the runner shows', () => {
  const pairs = { accept: 'text/html', authorization: 'hunter2' };
  const error = Object.assign(new Error('m'), { config: { headers: pairs } });
  for (const value of [new Headers(pairs), new new Window().Headers(pairs), error]) {
    expect(format(inStableOrder({ value }))).toMatch(/text\/html.*<masked>/s);
    expect(format(inStableOrder({ value }))).not.toContain('hunter');
  }
  expect(inStableOrder({ error, headers: pairs }).headers).toEqual(pairs);
});

test('a password is masked though the name that is shown equals it', () => {
  expect(explain([account({ name: 'admin', password: 'admin' })], [])).toContain('password: "<masked>"');
});

test('an object that cannot be read does not end the search for credentials', () => {
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  const broken = [proxy, ...[Headers, Map, Set].map(({ prototype }) => Object.create(prototype))];
  const secrets = new Secrets();
  secrets.learnFrom({ broken, later: [{ headers: { authorization: 'hunter2' } }] });
  expect(secrets.mask('hunter2')).toBe('<masked>');
});
