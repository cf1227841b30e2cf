import { describe, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import {
  addCauseFormat,
  assertContainsCause,
  causesOf,
  containsCause,
  containsCauses,
  hasExactCauses,
} from '../../../../src/assertions/index';
import { misuse, thrownBy } from '../../../support/outcomes';
import { statuses } from '../../../support/values';
import { failure, http } from '../hand-rolled';

const at = (field, more) => ({ field, message: 'is needed', ...more });
const status = (code, reason, causes) => ({
  kind: 'Status',
  status: 'Failure',
  message: 'Refused',
  reason,
  code,
  details: { causes },
});
/** Runs code from a refusal, as a user who pastes it would. */
const pasted = (code) => new Function('expect', 'addCauseFormat', `return ${code}`)(expect, addCauseFormat);

describe('an unclear part', () => {
  const notFound = failure('Not found', { code: 'NF', details: { name: 'Ann Lee', team: 'red' } });

  test('does not disturb a yes from the causes alone, or a no that it could not change', () => {
    expect([hasExactCauses(notFound, [{ code: 'NF' }]), containsCause(notFound, 'email')]).toEqual([true, false]);
    expect(hasExactCauses(notFound, ['name'])).toBe(false);
  });

  test('gives a yes only if every expectation has a message', () => {
    const [name, team] = [
      { field: 'name', message: 'Ann Lee' },
      { field: 'team', message: /red/ },
    ];
    expect([containsCause(notFound, name), hasExactCauses(notFound, [name, team])]).toEqual([true, true]);
    for (const ask of [() => containsCause(notFound, 'name'), () => hasExactCauses(notFound, [name, 'team'])])
      expect(misuse(ask)).toContain('The answer depends on error.details,');
  });

  test('gives a yes if it is details at 400 or 422', () => {
    const held = http(422, { error: 'Invalid', details: { name: 'm', team: 'n' } });
    expect(
      [['name', 'team'], ['name'], ['name', 'team', { message: 'Invalid' }]].map((one) => hasExactCauses(held, one)),
    ).toEqual([true, false, false]);
    expect([containsCause(held, 'name'), containsCause(held, 'email')]).toEqual([true, false]);
  });

  test('gives no yes if only some of the parts that it needs are details', () => {
    const held = http(400, { error: 'Invalid', details: { name: 'm' }, tags: ['news'] });
    expect(misuse(() => containsCauses(held, ['name', 'tags']))).toContain('could be data');
  });

  test('counts once, although it can be read in two ways', () => {
    const held = { errors: [at('a')], form: { b: ['text'] }, tags: ['news'] };
    expect(
      [
        { field: 'b', message: 'text' },
        { field: 'form.b', message: 'text' },
      ].map((one) => containsCause(held, one)),
    ).toEqual([true, true]);
    expect(containsCauses(held, [{ message: 'text' }, { message: 'text' }])).toBe(false);
    expect(hasExactCauses(held, [at('a'), { message: 'text' }])).toBe(true);
  });

  test.each([
    [
      0,
      [
        { field: 'name', path: ['name'], message: 'Ann Lee' },
        { field: 'team', path: ['team'], message: 'red' },
      ],
    ],
    [1, [{ code: 'NF', message: 'Not found' }]],
  ])('is settled by line %i of its refusal, with its code filled in', (line, causes) => {
    const lines = misuse(() => causesOf(notFound)).match(/addCauseFormat\(.*/g);
    onTestFinished(pasted(lines[line].replace('MY_CODE', 'NF')));
    expect(causesOf(notFound)).toEqual(causes);
  });

  test.each([
    ['error.cause.details', new Error('Outer', { cause: failure('m', { details: { name: 'x' } }) })],
    ['error.data.data', { status: 409, headers: {}, data: { data: { name: 'x' } } }],
    ['error.body', http(409, { name: 'x', requestId: 'r' })],
    ['error.body["the form"]', http(400, { message: 'm', 'the form': { name: ['x'] } })],
    ['error.body.name', http(400, { errors: [at('zip')], name: ['x'] })],
    ['error.data', failure('m', { cause: failure('n', { errors: [at('zip')] }), data: { name: ['x'] } })],
  ])('is named in its refusal: %s', (name, held) => {
    expect(misuse(() => containsCause(held, 'name'))).toContain(`depends on ${name},`);
  });
});

describe('a "no" about a field', () => {
  const flattened = z.flattenError(z.object({ home: z.object({ zip: z.string() }) }).safeParse({ home: {} }).error);

  test.each([
    ['another case', { errors: { FirstName: ['m'] } }, 'first_name'],
    ['another case, for a RegExp', { errors: { Email: ['m'] } }, /^email$/],
    ['spaces around it', [at(' age ')], 'age'],
    ['a separate accent', [at('pre\u0301nom')], 'pr\u00e9nom'],
    ['a word with a separate accent', new Error('Le pre\u0301nom manque'), 'pr\u00e9nom'],
    ['indexes', [at('items[0].qty')], 'items.qty'],
    ['an item of it', [at('tags[1]')], '**.tags'],
    ...['body', 'query', 'params', 'path', 'header', 'headers', 'cookie', 'data.attributes', 'data.relationships'].map(
      (prefix) => [prefix, [at(`${prefix}.email`)], 'email'],
    ),
    ['all three', [at('body.Items[0].unit_price')], 'items.unitPrice'],
    ['a key that ends in Error', http(400, { emailError: 'm', nameError: 'n' }), 'email'],
    ['the key of its map', http(400, { data: { email: ['m'] } }), 'data.email'],
    ["a map's key with dots", [at('.data.a.txt')], 'data[a.txt]'],
    ['a path that was cut', flattened, 'home.zip'],
    [
      'quotes at the root',
      status(422, 'Invalid', [{ field: '<nil>', message: 'Invalid value: "": "spec.pick" must validate one schema' }]),
      'spec.pick',
    ],
    ['a word', new Error("Invalid 'sku' format"), 'items[*].sku'],
    ['words', new Error("First name can't be blank"), 'firstName'],
    ['a word of a constraint', new Error('violates users_email_key'), 'email'],
    ['a word in Japanese text', new Error('emailは必須です'), 'email'],
    ['a word of an outer error', new Error('Bad sku', { cause: new Error('No match') }), 'sku'],
    ['a word of a detail', failure('Not unique', { detail: 'Key (sku)=(1) exists.' }), 'sku'],
    ['a string', failure('Not unique', { code: 'P2002', meta: { target: ['sku'] } }), 'sku'],
    ['a string that is a path', failure('m', { param: 'items[0].sku' }), 'items[*].sku'],
    ['a string in a row', failure('m', { meta: { rows: [{ column: 'sku', n: 1 }] } }), 'sku'],
    ['a pointer', failure('m', { pointer: '/user/email' }), 'user.email'],
    ['a path that ends in an index', failure('m', { fieldName: 'items[0]' }), 'items[0]'],
    ['a key that is a path', failure('m', { keyPattern: { 'profile.email': 1 } }), 'profile.email'],
    ['a usual key, further in', failure('m', { keyPattern: { name: 1 } }), 'name'],
    ['a Map', failure('m', { parts: new Map([['body', new Set([{ key: 'sku' }])]]) }), 'sku'],
    ['a list of names in a map', failure('m', { details: { target: ['email'] } }), 'email'],
    ['a description', http(400, { name: 'Invalid', description: 'email is needed' }), 'email'],
    ['a body that is one entry', http(400, { property: 'email', reason: 'required' }), 'email'],
    ['a key', failure('m', { keyValue: { sku: 'A1' } }), 'sku'],
    ['the only key of a body', http(400, { erreur: 'email invalide' }), 'email'],
    ['a key for a message under errors', { errors: { detail: 'email is taken' } }, 'email'],
    ['the key of its list', { errors: [at('a')], emailErrors: ['is taken'] }, 'email'],
    ["NestJS's body", http(400, { statusCode: 400, message: ['age is low', 'email must be an email'] }), 'email'],
    ["NestJS's body, for another field", http(400, { statusCode: 400, message: ['age is low'] }), 'email'],
    ['a place in a schema', { errors: [{ param: '#/properties/email/format', msg: 'm' }] }, 'email'],
    ['a place in a schema, for a RegExp', { errors: [{ pointer: '#/properties/email', detail: 'm' }] }, /^email$/],
    ['a place deep in a schema', [at('#/properties/items/items/properties/unit_price/minimum')], 'items[*].unitPrice'],
    ['a place in a schema as a key', { errors: { '#/properties/email/format': ['m'] } }, 'email'],
    ['a place in a schema as a key in a tree', http(400, { details: { '#/properties/email/type': ['m'] } }), 'email'],
    ['a crash', () => undefined.parse({}), 'email'],
    ['a crash, for a matcher', new ReferenceError('schema is not defined'), expect.stringContaining('email')],
    ["Spring's entry with no field", { errors: [{ codes: ['Min.age'], defaultMessage: 'm' }] }, 'age'],
    ['a path that cannot be read', { issues: [{ path: [{ name: 'a' }], message: 'm' }] }, ''],
  ])('is refused for %s, and the line that it shows passes', (_, held, field) => {
    const refusal = misuse(() => containsCause(held, { field }));
    const [, line] = /write (\{ .* \}), or /.exec(refusal);
    expect(containsCause(held, pasted(line.replace('…', 'expect.anything()')))).toBe(true);
  });

  test.each([
    [new Error('down'), 'email'],
    [new Error('username is taken'), 'name'],
    [failure('down', { name: 'ServiceError', code: 'E1', path: '/a', status: 500 }), 'name'],
    [failure('m', { input: { email: 'a' }, warnings: ['email'], email: undefined }), 'email'],
    [failure('Not unique', { meta: { target: ['sku'] } }), 'email'],
    [Object.assign(new TypeError('m'), { code: 'ERR_INVALID_ARG_TYPE' }), 'email'],
    [{ formError: 'Try later', fieldErrors: null, fields: { email: 'a' } }, 'email'],
    [[at('billing.email'), at('Name')], 'email'],
    [[at('items[1].qty')], 'items[0].qty'],
    [[at('items[0].tags[1]')], 'items[*].tags'],
    [[at('confirm', { message: 'must equal "password"' })], 'password'],
    [[at('', { message: 'needs an email or a phone' })], 'email'],
    [{ message: 'email is fine', errors: [at('a')] }, 'email'],
    [[at('email'), at('body.email')], { field: 'email', message: 'other' }],
    [flattened, 'work.zip'],
    [[at('#/properties/email/format')], 'name'],
    [[at('properties.name'), at('/properties/name')], 'name'],
    [{ errors: { 'properties.name': ['m'] } }, 'name'],
    [statuses['not-found'], 'spec.replicas'],
    [failure('m', { path: '/users/email', owner: 'ann@example.email' }), 'email'],
    [[at('items[0].qty')], '*.qty'],
    [new AggregateError([failure('m', { field: 'a' }), new Error('Down')], 'Could not save the email'), 'email'],
    [http(400, { confirm: 'must match password', name: 'is needed' }), 'password'],
  ])('is given for %j and %j', (held, field) => expect(containsCause(held, field)).toBe(false));

  test('names the key where the field was seen', () => {
    const held = failure('Not unique', { meta: { target: ['sku'] } });
    expect(misuse(() => containsCause(held, 'sku'))).toContain('{ raw: { meta: … } }');
  });

  test.each([
    ['names the field', new Error('Invalid call\n  select sku from hidden_table')],
    ['is a crash', new TypeError('Not a function\n  select * from hidden_table')],
    ['has no fields', http(500, { message: 'Failed\r\n  select * from hidden_table' })],
    ['has an unclear part', failure('Failed\n  select * from hidden_table', { details: { sku: 'x' } })],
    ['is long', new Error(`sku ${'hidden_table '.repeat(50)}`)],
  ])('does not quote a long message, or one of several lines, where the failure %s', (_, held) => {
    expect(misuse(() => containsCause(held, 'sku'))).not.toContain('hidden_table');
  });

  test("shows none of the values in an error's data", () => {
    const held = failure('m', { keyValue: { token: 's3cret' }, details: { password: 's3cret' } });
    for (const field of ['token', 'password']) expect(misuse(() => containsCause(held, field))).not.toContain('s3cret');
  });
});

describe('the failure around a list', () => {
  const problem = {
    type: 'urn:invalid',
    title: 'Invalid',
    detail: 'See the list',
    code: 'E',
    errors: [{ pointer: '/a', detail: 'm' }],
  };

  test('can be found by its code, reason, type, title and message, and is not counted', () => {
    for (const cause of [{ type: 'urn:invalid' }, { code: 'E' }, { message: 'Invalid' }, { message: /See/ }])
      expect(containsCause(problem, cause)).toBe(true);
    const evicted = status(429, 'TooManyRequests', [{ reason: 'DisruptionBudget', message: 'm' }]);
    expect(containsCause(evicted, { reason: 'TooManyRequests' })).toBe(true);
    expect([hasExactCauses(problem, ['a']), hasExactCauses(evicted, [{ reason: 'DisruptionBudget' }])]).toEqual([
      true,
      true,
    ]);
  });

  test('does not let one fault meet two expectations', () => {
    expect(containsCauses(statuses['pod-resources'], [{ message: /-50m/ }, { message: /-50m/ }])).toBe(false);
    expect(containsCauses(problem, [{ message: 'Invalid' }, { message: 'Invalid' }])).toBe(false);
  });

  test("is not zod's message, which is only its issues again", () => {
    expect(containsCause(z.string().safeParse(1).error, { message: /invalid_type/ })).toBe(false);
  });

  test('does not satisfy a negated matcher by another of its members', () => {
    expect(
      containsCause(http(410, { title: 'Gone', detail: 'm' }), { message: expect.not.stringContaining('m') }),
    ).toBe(false);
  });
});

test.each([
  [{ message: 'Too short' }, 'title'],
  [{ message: /short/ }, 'title'],
  [{ type: 'urn:min' }, 'type'],
  [{ value: 3 }, 'value'],
])('a member that the reader drops is never called absent: %j', (cause, key) => {
  const held = { errors: [{ pointer: '/a', detail: 'm', title: 'Too short', type: 'urn:min', value: 3 }] };
  expect(misuse(() => containsCause(held, { field: 'a', ...cause }))).toContain('{ raw: {');
  expect(containsCause(held, { field: 'a', raw: { [key]: held.errors[0][key] } })).toBe(true);
  expect(containsCause(held, { field: 'a', message: 'other' })).toBe(false);
});

test("an entry's code is not taken for a message that it dropped", () => {
  expect(containsCause(statuses['pod-resources'], { message: 'FieldValueInvalid' })).toBe(false);
});

test("a credential that the server's message repeats is masked", () => {
  const token = 'sk_live_123456789';
  const held = (status, data) => ({ status, data, config: { headers: { Authorization: `Bearer ${token}` } } });
  const message = `Bad key ${token}`;
  const texts = [
    () => assertContainsCause(held(401, { message }), 'email'),
    () => assertContainsCause(held(401, { message }), { message: 'other' }),
    () => assertContainsCause(held(200, { message }), 'email'),
  ].map((run) => thrownBy(run).message);
  expect(texts.filter((text) => text.includes(token) || !text.includes('Bad key <masked>'))).toEqual([]);
});
