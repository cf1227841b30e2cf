import 'reflect-metadata';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { AxiosError } from 'axios';
import { ObjectId } from 'bson';
import { Exclude, instanceToPlain, Transform } from 'class-transformer';
import * as Immutable from 'immutable';
import mongoose from 'mongoose';
import { format } from 'pretty-format';
import supertest from 'supertest';
import { describe, expect, onTestFinished, test } from 'vitest';
import { assertContainsAll, assertHasCounts, assertUnorderedEqual, inStableOrder } from '../../../src/assertions/index';
import { mismatch } from '../../support/outcomes';
import { doubled, times } from '../../support/values';
import { testHiddenSsn } from './hidden-ssn';

const explain = (...args) => mismatch(() => assertUnorderedEqual(...args)).replace('\n\n- expected  + received', '');
const snapshot = (value) => format(inStableOrder(value), { min: true });

/** Its `toJSON()` gives only its name. */
class Person {
  constructor(name, fields) {
    Object.assign(this, { name }, fields);
  }
  toJSON() {
    return { name: this.name };
  }
}

class Entity {
  constructor(fields) {
    Object.assign(this, fields);
  }
  toJSON() {
    return instanceToPlain(this);
  }
}
Exclude()(Entity.prototype, 'ssn');
Transform(({ value }) => value.toUpperCase())(Entity.prototype, 'country');

const withoutSsn = { _id: false, toJSON: { transform: (_, { ssn, ...rest }) => rest } };
const Member = new mongoose.Mongoose().model(
  'Member',
  new mongoose.Schema({ name: String, ssn: String, photo: Buffer }, withoutSsn),
);

describe.each([
  ['a class', (name, ssn) => new Person(name, { ssn })],
  ['an object with its own toJSON', (name, ssn) => ({ name, ssn, toJSON: Person.prototype.toJSON })],
  ['class-transformer', (name, ssn) => new Entity({ name, ssn })],
  ['a Mongoose document', (name, ssn) => new Member({ name, ssn })],
])('%s', (_, make) => testHiddenSsn(make));

test.each([
  ['a list', (text) => [text, `${text}b`]],
  ['a list of another length', (text) => times(text.endsWith('1') ? 1 : 3, (n) => text + n)],
  ['records', (text) => [{ id: text, n: 1, deep: { text } }]],
  ['a Set', (text) => new Set([text])],
  ["a Map's keys and values", (text) => new Map([[text, text]])],
  ['lines', (text) => `a\n${text}\nb\n`],
  ['a long text', (text) => `${'x'.repeat(500)}${text}`],
  ['bytes', (text) => Buffer.from(text.repeat(3))],
  ['a boxed string', Object],
  ['a URL', (text) => new URL(`https://example.com/${text}`)],
  ['a query', (text) => new URLSearchParams({ q: text })],
  ['an ObjectId', (text) => new ObjectId(Buffer.from(text.padEnd(12)))],
  ['an error', (text) => new Error(text)],
  ['another model', (text) => new Person(text)],
])('a hidden field is masked when it holds %s', (_, make) => {
  const [a, b] = ['hunter1', 'hunter2'].map((text) => new Person('ada', { hidden: make(text) }));
  const texts = [explain([a], [b]), explain(a, b, { ordered: ['**'] }), explain([a], []), snapshot([a])];
  expect(texts.filter((text) => /hunter|68 ?75 ?6e|104,/.test(text) || !text.includes('hidden'))).toEqual([]);
});

test('a private field is masked where a getter is read', () => {
  class Patient {
    #ssn;
    name = 'ada';
    constructor(ssn) {
      this.#ssn = ssn;
    }
    get ssn() {
      return this.#ssn;
    }
    toJSON() {
      return { name: this.name };
    }
  }
  const patients = [new Patient('hunter1')];
  expect(explain(patients[0], { ssn: 'x' }, { partial: true })).toBe('- ssn: "x"\n+ ssn: "<masked>"');
  expect(mismatch(() => assertHasCounts(patients, (one) => one.ssn, {}))).toContain('"<masked>": unexpected');
});

test('the same text is shown in any other field, and on the other side', () => {
  const [draft, sent] = [new Person('draft', { was: 'sent' }), new Person('sent', { was: 'draft' })];
  expect(explain(draft, sent)).toMatch(/^- name: "sent"\n\+ name: "draft"\n- was: "<masked>"\n\+ was: "<masked>"/);
  expect(explain([draft, { was: 'sent' }, 'sent'], [])).toContain(
    '"sent"\n  { name: "draft", was: "<masked>" }\n  { was: "sent" }',
  );
  expect(snapshot([draft, { was: 'sent' }])).toBe('[{"name": "draft", "was": "<masked>"}, {"was": "sent"}]');
});

test('a key that a function makes is shown, unless it holds a hidden text', () => {
  const people = [new Person('Alexandra Smith', { first: 'Alexandra', ssn: '078-05-1120' })];
  const keyOf = (by) => mismatch(() => assertHasCounts(people, by, {})).match(/"(.*)": unexpected/)[1];
  expect(keyOf((one) => one.name)).toBe('Alexandra Smith');
  expect(keyOf((one) => (one.ssn ? 'known' : 'unknown'))).toBe('known');
  expect(keyOf((one) => `US ${one.ssn}`)).toBe('US <masked>');
});

test('numbers, booleans, dates and empty text are shown', () => {
  expect(explain([new Person('ada', { a: 41, b: true, c: new Date(0), d: '' })], [])).toContain(
    'a: 41, b: true, c: Date(1970-01-01T00:00:00.000Z), d: ""',
  );
});

test.each([
  ['under another name', { text: 'approved' }, ({ text }) => ({ a: [{ b: text }] })],
  ['as a key', { map: new Map([['approved', 1]]) }, ({ map }) => ({ map: Object.fromEntries(map) })],
  ['inside an object that it holds', { error: new Error('m', { cause: 'approved' }) }, ({ error }) => ({ error })],
  ['as the text of a URL', { url: new URL('https://a.example/approved') }, ({ url }) => ({ url: url.href })],
  ['in no record', { text: 'approved' }, () => [1]],
  ['nowhere, since it throws', { text: 'approved' }, () => JSON.parse('')],
])('text is shown if toJSON() gives it %s', (_, fields, toJSON) => {
  const value = Object.assign(Object.create(Object.create({ toJSON: () => toJSON(fields) })), fields);
  expect(explain([value], [])).toContain('approved');
});

test('bytes are shown if toJSON() gives a copy of them', () => {
  const [a, b] = [1, 2].map((byte) => ({ name: 'ada', photo: Buffer.from([byte]) }));
  for (const Model of [Entity, Member]) expect(explain(new Model(a), new Model(b))).toContain('<01>');
});

test('an Immutable.js Map hides nothing', () => {
  expect(snapshot(Immutable.Map([[{ a: 'x' }, 'y']]))).toBe('Map {{"a": "x"} => "y"}');
});

test("an error's name and message are shown, and what else its toJSON() leaves out is masked", () => {
  class Refused extends Error {
    sql = 'hunter2';
    toJSON() {
      return { code: 1 };
    }
  }
  expect(explain([new Refused('no')], [])).toContain('name: "Error", message: "no", sql: "<masked>"');
});

test("a response's body is shown, though axios and supertest leave it out", async () => {
  const error = new AxiosError('m', 'E', {}, {}, { status: 400, headers: {}, data: { state: 'late' } });
  expect(explain(error, { response: { data: { state: 'ok' } } }, { partial: true })).toContain('"late"');
  const server = createServer((_, reply) =>
    reply.setHeader('content-type', 'application/json').end('{"state":"late"}'),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const response = await supertest(server).get('/');
  expect(explain(response, { body: { state: 'ok' } }, { partial: true })).toContain('"late"');
});

describe('among rows that link to their parent', () => {
  function family({ ssn = 'hunter1', address = 'hunter1', size = 5 }) {
    const parent = { address };
    parent.rows = times(size, (n) => new Person(`row ${n}`, { ssn: n === 4 ? ssn : `hunter${n}`, parent }));
    return parent.rows;
  }

  test.each([
    ['a row differs', { ssn: 'hunter2' }, /name: "row 4"\n *- ssn: "<masked>"/],
    ['the parent differs', { address: 'hunter2' }, /parent.address: "<masked>"/],
    ['a row is surplus', { size: 6 }, /name: "row 5", ssn: "<masked>"/],
  ])('where %s', (_, change, shown) => {
    expect(explain(family(change), family({}))).toMatch(shown);
    expect(explain(family(change), family({}))).not.toContain('hunter');
    expect(mismatch(() => assertContainsAll(family(change), family({})))).not.toContain('hunter');
  });
});

test('a snapshot does not rest on hidden text, in its order either', () => {
  const people = (first, second) => [new Person('bob', { alias: first }), new Person('ada', { alias: second })];
  expect(snapshot(people('a', 'b'))).toBe(
    '[{"alias": "<masked>", "name": "ada"}, {"alias": "<masked>", "name": "bob"}]',
  );
  expect(snapshot(people('b', 'a'))).toBe(snapshot(people('a', 'b')));
});

test("a snapshot checks a field as toJSON() rewrites it, as the runner's own would", () => {
  const boss = new Entity({ name: 'bob', ssn: 'hunter2' });
  expect(snapshot(new Entity({ country: 'no', boss }))).toBe(
    '{"boss": {"name": "bob", "ssn": "<masked>"}, "country": "NO"}',
  );
});

test('an own toJSON is given the fields as they are', () => {
  const row = {
    name: 'ada',
    toJSON() {
      return { initial: this.name[0] };
    },
  };
  expect(snapshot(row)).toBe('{"initial": "a"}');
});

test("a snapshot masks the items that an array's own toJSON leaves out", () => {
  expect(snapshot(Object.assign(['ada', 'hunter2'], { toJSON: () => ({ name: 'ada' }) }))).toBe('["<masked>", "ada"]');
});

test('an object that a hidden field holds many times is copied once', () => {
  expect(inStableOrder(new Person('ada', { tree: doubled(60, 'x') })).tree).toHaveLength(2);
});
