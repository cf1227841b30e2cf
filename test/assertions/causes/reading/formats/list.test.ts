// The shapes follow each format's specification or manual; the contents are made up.
import { expect, test } from 'vitest';
import { causesOf, containsCause } from '../../../../../src/assertions/index';
import { misuse } from '../../../../support/outcomes';

const rows = (body) => causesOf(body).map(({ field, code, message }) => [field, code, message]);
const none = undefined;

test.each([
  [
    'RFC 9457',
    {
      type: 'about:blank',
      title: 'Invalid',
      errors: [
        { pointer: '#/profile/eye%20color', detail: 'm' },
        { pointer: '/age', detail: 'n' },
      ],
    },
    [
      ['age', none, 'n'],
      ['profile["eye color"]', none, 'm'],
    ],
  ],
  ['RFC 7807', { title: 'Invalid', 'invalid-params': [{ name: 'age', reason: 'm' }] }, [['age', none, 'm']]],
  [
    'RFC 7807 with its erratum',
    { title: 'Invalid', invalid_params: [{ name: 'age', reason: 'm' }] },
    [['age', none, 'm']],
  ],
  [
    'JSON:API',
    {
      errors: [
        { status: '422', code: 'c', source: { pointer: '/data/attributes/age' }, title: 't', detail: 'm' },
        { source: { parameter: 'sort' }, title: 't' },
        { source: { header: 'Accept' }, title: 't' },
        { title: 'all' },
      ],
    },
    [
      [none, none, 'all'],
      ['Accept', none, 't'],
      ['data.attributes.age', 'c', 'm'],
      ['sort', none, 't'],
    ],
  ],
  [
    'google.rpc',
    {
      error: {
        code: 400,
        message: 'Bad',
        status: 'INVALID_ARGUMENT',
        details: [
          { '@type': 'google.rpc.ErrorInfo', reason: 'X' },
          {
            '@type': 'google.rpc.BadRequest',
            fieldViolations: [{ field: 'to[1].email', reason: 'R', description: 'm' }],
          },
        ],
      },
    },
    [['to[1].email', 'R', 'm']],
  ],
  [
    'google.rpc in snake case',
    { code: 3, details: [{ field_violations: [{ field: 'a', description: 'm' }] }] },
    [['a', none, 'm']],
  ],
  [
    'google.rpc with no violations',
    { error: { code: 404, message: 'Gone', status: 'NOT_FOUND' } },
    [[none, 'NOT_FOUND', 'Gone']],
  ],
  [
    'FastAPI',
    { detail: [{ loc: ['body', 'items', 0], type: 'missing', msg: 'm', input: {} }] },
    [['body.items[0]', 'missing', 'm']],
  ],
  [
    'ASP.NET',
    { title: 'Invalid', status: 400, traceId: 't', errors: { '$.about': ['m'], $: ['n'], 'Items[0].Qty': ['o'] } },
    [
      ['', none, 'n'],
      ['Items[0].Qty', none, 'o'],
      ['about', none, 'm'],
    ],
  ],
  [
    'Laravel',
    { message: 'Invalid', errors: { 'users.0.email': ['m', 'n'] } },
    [
      ['users[0].email', none, 'm'],
      ['users[0].email', none, 'n'],
    ],
  ],
  [
    'Rails',
    { errors: { base: ['m'], message: ['n'] } },
    [
      ['base', none, 'm'],
      ['message', none, 'n'],
    ],
  ],
  [
    'Spring',
    {
      status: 400,
      error: 'Bad Request',
      path: '/orders',
      errors: [
        { objectName: 'order', field: 'items[0].qty', code: 'Min', defaultMessage: 'm', rejectedValue: 0 },
        { objectName: 'order', code: 'Dates', defaultMessage: 'n' },
      ],
    },
    [
      [none, 'Dates', 'n'],
      ['items[0].qty', 'Min', 'm'],
    ],
  ],
  [
    'GitHub',
    { message: 'Validation Failed', errors: [{ resource: 'Issue', field: 'title', code: 'missing_field' }, 'm'] },
    [
      [none, none, 'm'],
      ['title', 'missing_field', none],
    ],
  ],
  ['a problem with no list', { title: 'Gone', status: 410, detail: 'm' }, [[none, none, 'm']]],
])('reads %s, as an object and as text', (_, body, expected) => {
  expect(rows(body)).toEqual(expected);
  expect(rows(JSON.stringify(body))).toEqual(expected);
});

test.each(['errors', 'issues', 'causes', 'details', 'violations'])("reads anyone's own list under %s", (key) => {
  const list = [
    { field: 'a', type: 't', message: 'm' },
    { path: ['b', 0], reason: 'r', message: 'n' },
    { path: '/c', code: 7, message: 'o' },
  ];
  const expected = [
    ['a', 't', 'm'],
    ['b[0]', 'r', 'n'],
    ['c', 7, 'o'],
  ];
  expect([rows({ [key]: list }), rows(list)]).toEqual([expected, expected]);
});

test('reads back what causesOf gave', () => {
  const causes = causesOf([{ path: ['a.b', 0], code: 'c', message: 'm', value: 1 }, { message: 'n' }]);
  expect(causesOf(causes)).toEqual(causes);
});

test.each([
  [{ errors: { a: ['m'] } }, { code: 'x' }],
  [{ errors: [{ pointer: '/a', detail: 'm' }] }, { code: 'x' }],
  [{ errors: ['m'] }, 'a'],
  [[{ where: 'b', message: 'm' }], 'a'],
])('asking %j for %j, which it cannot have, is a misuse', (body, cause) => {
  expect(misuse(() => containsCause(body, cause))).toContain('so none could fit');
});

const TEXT = '{"errors":[{"field":"größe","message":"m"}]}';

test.each([
  ['a Buffer', Buffer.from(TEXT)],
  ['an ArrayBuffer', new TextEncoder().encode(TEXT).buffer],
  ['text with a byte-order mark', `\ufeff${TEXT}`],
  ['a Buffer with a byte-order mark', Buffer.from(`\ufeff${TEXT}`)],
  ['text in white space', `\r\n ${TEXT}\t\n`],
])('reads JSON in %s', (_, body) => {
  expect(rows(body)).toEqual([['größe', none, 'm']]);
});

test('bytes that are not UTF-8 are a misuse', () => {
  expect(misuse(() => causesOf(Buffer.from(TEXT, 'latin1')))).toContain('not UTF-8');
});
