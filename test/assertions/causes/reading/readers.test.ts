import { validateSync } from 'class-validator';
import { buildSchema, graphqlSync } from 'graphql';
import { describe, expect, test } from 'vitest';
import '../../../../src/assertions/adapters/vitest';
import { assertContainsCause, causesOf, hasExactCauses } from '../../../../src/assertions/index';
import { mismatch, misuse } from '../../../support/outcomes';
import { statuses } from '../../../support/values';
import { http } from '../hand-rolled';
import { Order } from '../validators';

const rows = (held) => causesOf(held).map(({ field, code }) => [field, code]);
const review = (response) => ({
  kind: 'AdmissionReview',
  apiVersion: 'admission.k8s.io/v1',
  response: { uid: 'u', ...response },
});
const none = undefined;

describe('what says that it failed', () => {
  test.each([
    [statuses['not-found'], [[none, 'NotFound']]],
    [review({ allowed: false }), [[none, none]]],
    [review({ allowed: false, status: { code: 403, reason: 'Forbidden', message: 'm' } }), [[none, 'Forbidden']]],
    [review({ allowed: false, status: { details: { causes: [{ field: 'spec', message: 'm' }] } } }), [['spec', none]]],
    [{ jsonrpc: '2.0', id: 1, error: { code: -32602, message: 'm' } }, [[none, -32602]]],
    [
      [
        { jsonrpc: '2.0', id: 1, result: { errors: ['m'] } },
        { jsonrpc: '2.0', id: 2, error: { code: -32601, message: 'm' } },
      ],
      [[none, -32601]],
    ],
  ])('%j is a failure, also when it is returned or is a 2xx body', (value, expected) => {
    expect([value, () => value, http(200, value)].map(rows)).toEqual(Array(3).fill(expected));
  });

  test.each([
    [review({ allowed: true, warnings: ['m'] })],
    [{ metadata: {}, status: 'Success' }],
    [{ jsonrpc: '2.0', id: 1, result: { errors: ['m'] } }],
  ])('%j is a success', (value) => expect([value, () => value, http(200, value)].flatMap(rows)).toEqual([]));

  test("class-validator's list is a failure when it is returned, and data in a 2xx body", () => {
    const list = validateSync(Object.assign(new Order(), { name: 1, items: [] }));
    expect([causesOf(() => list).map(({ field }) => field), causesOf(http(200, list))]).toEqual([['name'], []]);
  });

  test('a GraphQL result with errors is a failure when it is returned', () => {
    const run = (source) => () => graphqlSync({ schema: buildSchema('type Query { a: Int! b: Int }'), source });
    expect([rows(run('{ a }')), rows(run('{ b }'))]).toEqual([[['a', none]], []]);
  });

  test.each([
    { statusCode: 400, body: JSON.stringify({ errors: { email: ['m'] } }) },
    { status: 422, data: { email: ['m'] }, headers: {} },
    { response: { status: 422, data: { errors: [{ field: 'email', message: 'm' }] } } },
    { status: 404, message: 'm' },
  ])('the response %j has the same causes when it is returned', (response) => {
    expect(rows(response)).toHaveLength(1);
    expect(causesOf(() => response)).toEqual(causesOf(response));
  });

  test.each([{ statusCode: 500 }, { statusCode: 400, body: '' }, { status: 502, body: 'Bad gateway' }])(
    'the response %j is refused when it is returned',
    (response) => expect(misuse(() => hasExactCauses(() => response, []))).toContain('Cannot read causes'),
  );

  test.each([
    [{ valid: true, ok: true }],
    [{ coupon: { valid: false } }],
    [[{ id: 1, valid: false }]],
    [{ valid: 0, ok: null, isValid: undefined }],
    [{ _tag: 'Success', success: false }],
    [{ statusCode: 201, body: '{}' }],
    [{ statusCode: 302, headers: { location: '/' } }],
    [{ url: '/gone', status: 404 }],
    [{ code: 450 }],
    [[{ constraints: { min: 'm' } }]],
    [{ kind: 'Job', status: 'Failure', reason: 'Deadline' }],
  ])('%j is data when it is returned', (value) => expect(causesOf(() => value)).toEqual([]));
});

describe.each(['valid', 'isValid'])('%s', (flag) => {
  const errors = [{ field: 'a', message: 'm' }];

  test('false, beside errors, is a failure when it is returned', () => {
    for (const more of [{ errors }, { errors: { a: 'm' } }, { fieldErrors: { a: ['m'] }, value: 1 }])
      expect(hasExactCauses(() => ({ [flag]: false, ...more }), ['a'])).toBe(true);
  });

  test('false, beside a message, is one cause when it is returned', () => {
    expect(hasExactCauses(() => ({ [flag]: false, message: 'm' }), [{ message: 'm' }])).toBe(true);
  });

  test.each([
    {},
    { errors: {} },
    { errors: [], warnings: errors },
    { errors: { a: null, b: [] }, value: { errors } },
    { error: null, message: 'Looks good', details: { score: ['high'] }, messages: ['Try v2'] },
  ])('true is a success beside %j', (more) => {
    const result = { [flag]: true, ...more };
    expect([result, () => result, http(200, result)].flatMap(rows)).toEqual([]);
  });

  test('true is no success beside errors, on an Error, or inside a failure', () => {
    expect(rows({ [flag]: true, errors })).toEqual([['a', none]]);
    expect(rows({ success: false, error: { [flag]: true, details: errors } })).toEqual([['a', none]]);
    expect(rows(Object.assign(new Error('m'), { [flag]: true }))).toHaveLength(1);
    expect(rows(http(400, { [flag]: true, errors: [], message: 'm' }))).toHaveLength(1);
  });
});

describe('under .rejects, the value is a failure, as if a function had thrown it', () => {
  test('a message or text is one cause', async () => {
    await expect(Promise.reject({ message: 'Down', code: 'E1' })).rejects.toHaveExactCauses([{ code: 'E1' }]);
    await expect(Promise.reject('Down')).rejects.toHaveExactCauses([{ message: 'Down' }]);
  });

  test.each([[{ data: 1 }], [null], [[]], [() => 1]])('%j is no success', async (value) => {
    await expect(expect(Promise.reject(value)).rejects.toHaveExactCauses([])).rejects.toThrow('Cannot read causes');
  });
});

test('a check that fails on a success shows the status and the start of the body', () => {
  expect(mismatch(() => assertContainsCause(http(201, '{"id":7}'), 'email'))).toBe(
    '0 of 1 expected cause matched. Read no causes: the response is a success (HTTP 201).\nBody: { id: 7 }\n\nMissing { field: "email" }',
  );
  expect(mismatch(() => assertContainsCause(http(200, 'x'.repeat(9000)), 'email')).length).toBeLessThan(400);
});
