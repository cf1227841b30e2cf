import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { causesOf, containsCause, hasExactCauses } from '../../../../../src/assertions/index';
import { misuse } from '../../../../support/outcomes';
import { orRefusal } from '../../../../support/refusals';
import { failure, http } from '../../hand-rolled';

const LISTED = { email: ['text'] };
const BARE = { email: 'text' };
const ZIP = [{ field: 'zip', message: 'm' }];
const fields = (held) => causesOf(held).map(({ field }) => field);

/** Causes are counted. An unclear part is found only by its message, and data is never found. */
function meaningIn(held) {
  const counted = orRefusal(() => fields(held));
  if (counted !== 'refused' && counted.includes('email')) return 'causes';
  return orRefusal(() => containsCause(held, { field: 'email', message: 'text' })) === true ? 'unclear' : 'data';
}

const at = (status, more) =>
  status ? http(status, { message: 'Rejected', ...more }) : { success: false, message: 'Rejected', ...more };
const [C, U, D] = ['causes', 'unclear', 'data'];
const STATUSES = [undefined, 400, 422, 404, 409];

describe.each([
  [
    'a failed body',
    (status, map) => (status ? http(status, map) : { success: false, ...map }),
    [C, C, C, C, C],
    [U, C, C, U, U],
  ],
  [
    'the only error of a body',
    (status, error) => (status ? http(status, { error }) : { success: false, error }),
    [C, C, C, C, C],
    [C, C, C, U, U],
  ],
  ['the error beside a message', (status, error) => at(status, { error }), [C, C, C, C, C], [U, U, U, D, U]],
  ['fields', (status, fields) => at(status, { fields }), [C, C, C, U, U], [U, U, U, U, U]],
  ["an Error's fields", (statusCode, fields) => failure('m', { statusCode, fields }), [C, C, C, U, U], [C, C, C, U, U]],
  ['details', (status, details) => at(status, { details }), [C, C, C, U, U], [U, U, U, D, U]],
  ['detail', (status, detail) => at(status, { detail }), [C, C, C, U, U], [U, U, U, D, U]],
  ['message', (status, message) => at(status, { message, code: 'E' }), [C, C, C, U, U], [U, U, U, D, U]],
  ['messages', (status, messages) => at(status, { messages }), [C, C, C, U, U], [U, U, U, D, U]],
  ['data', (status, data) => at(status, { data }), [U, C, C, U, U], [U, U, U, D, U]],
  ["JSend's data", (status, data) => at(status, { status: 'fail', data }), [C, C, C, U, U], [C, C, C, U, U]],
  ['another property', (status, form) => at(status, { form }), [U, U, U, U, U], [D, D, D, D, D]],
  ['the other properties together', (status, map) => at(status, map), [U, U, U, U, U], [D, D, D, D, D]],
  [
    "an Error's other property",
    (statusCode, form) => failure('m', { statusCode, form }),
    [D, D, D, D, D],
    [D, D, D, D, D],
  ],
  [
    'details beside a list',
    (status, details) => at(status, { details, errors: ZIP }),
    [C, C, C, C, C],
    [D, D, D, D, D],
  ],
  ['data beside a list', (status, data) => at(status, { data, errors: ZIP }), [U, U, U, U, U], [D, D, D, D, D]],
  [
    'fields beside formError',
    (status, fields) => at(status, { fields, formError: null }),
    [C, C, C, U, U],
    [D, D, D, D, D],
  ],
  ['what was sent', (status, input) => at(status, { input }), [D, D, D, D, D], [D, D, D, D, D]],
  ['warnings', (status, warnings) => at(status, { warnings }), [D, D, D, D, D], [D, D, D, D, D]],
])(`%s, with the statuses ${STATUSES.map((one) => one ?? 'none').join(', ')}`, (_, place, listed, bare) => {
  test('a listed map', () => {
    for (const map of [LISTED, { email: { message: 'text' } }])
      expect(STATUSES.map((status) => meaningIn(place(status, map)))).toEqual(listed);
  });

  test('a bare map', () => expect(STATUSES.map((status) => meaningIn(place(status, BARE)))).toEqual(bare));
});

test("a body's cause is read as its error is", () => {
  expect(meaningIn(at(404, { cause: LISTED }))).toBe(C);
});

test('a 2xx status says nothing of a failure, and a failure may give its own', () => {
  expect(meaningIn(http(200, { success: false, message: 'm', details: LISTED }))).toBe(C);
  expect(meaningIn({ statusCode: 404, error: { message: 'm', details: BARE } })).toBe(D);
});

test('a bare body is causes only if it is flat and all there is', () => {
  expect(meaningIn(http(400, { ...BARE, status: 'error', requestId: 'r', code: 400 }))).toBe(C);
  expect(
    [{ attempts: 3 }, { home: { zip: 'text' } }].map((more) => meaningIn(http(400, { ...BARE, ...more }))),
  ).toEqual([U, U]);
});

test('a body with a code of its own is no map', () => expect(meaningIn(http(400, { code: 'E', ...LISTED }))).toBe(U));

test("beside a library's own list, only details and keys that name errors are looked at", () => {
  const { issues } = z.object({ zip: z.string() }).safeParse({}).error;
  const beside = (more) => meaningIn(http(400, { issues, ...more }));
  expect([{ details: LISTED }, { formErrors: LISTED }, { fields: LISTED }, LISTED].map(beside)).toEqual([C, C, D, D]);
  expect(fields({ issues, list: [{ field: 'a', message: 'm' }] })).toEqual(['zip']);
});

test('a map that names only fields already named is data', () => {
  expect(fields({ errors: ZIP, details: { zip: ['other text'] } })).toEqual(['zip']);
  expect(hasExactCauses({ errors: ZIP, zip: ['1234'] }, ['zip', 'zip'])).toBe(false);
  expect(misuse(() => hasExactCauses({ errors: ZIP, zip: ['1234'], city: ['x'] }, ['zip', 'zip', 'city']))).toContain(
    'could be data',
  );
});

test.each(['allowed', 'allowedMethods', 'missing_fields', 'requiredScopes', 'validStatuses', 'ids'])(
  'a list under %s is data beside a message, and unclear in a map',
  (key) => {
    expect(fields(http(400, { error: 'Rejected', [key]: ['a'] }))).toEqual([undefined]);
    const inMap = http(400, { error: 'Rejected', details: { ...LISTED, [key]: ['a'] } });
    expect([fields(inMap), misuse(() => containsCause(inMap, key))]).toEqual([
      ['email'],
      expect.stringContaining('could be data'),
    ]);
    expect(misuse(() => causesOf(http(400, { [key]: ['a'] })))).toContain('could be data');
  },
);

test.each(['valid_from', 'validity', 'tag_ids', 'requiredBy'])('%s is an ordinary field', (key) =>
  expect(fields(http(400, { [key]: ['text'] }))).toEqual([key]),
);

test.each([[{ name: 'text' }], [{ allowed: ['a'] }], [{ meta: { attempts: 3 } }]])(
  'beside %j, the lists of a body can be found, and every other answer is refused',
  (more) => {
    const held = http(400, { ...LISTED, ...more });
    expect(containsCause(held, 'email')).toBe(true);
    for (const ask of [() => causesOf(held), () => hasExactCauses(held, ['email']), () => containsCause(held, 'zip')])
      expect(misuse(ask)).toContain(`could be data (${Object.keys(more)})`);
  },
);

test('a listed map weakens the maps beside it, whatever their keys', () => {
  expect(meaningIn(at(400, { messages: { zip: ['m'] }, data: LISTED }))).toBe(U);
  expect(meaningIn(at(400, { messages: { zip: ['m'] }, fields: BARE }))).toBe(D);
});

test('a map of what was sent is no part of a body', () => {
  expect(fields(http(400, { ...LISTED, values: { name: 'Ann' } }))).toEqual(['email']);
});

test('a leaf may have further members', () => {
  expect(meaningIn(at(400, { data: { email: [{ message: 'text', keyword: 'required', params: {} }] } }))).toBe(C);
  expect(meaningIn({ errors: { email: { message: 'text', min: 3 } } })).toBe(C);
  expect(fields(at(400, { data: [{ id: 1, message: 'Hello' }] }))).toEqual([undefined]);
});

test('a mixed map under a key counts as bare', () => {
  expect(meaningIn(at(undefined, { details: { ...LISTED, name: 'Ann' } }))).toBe(U);
  expect(meaningIn(at(404, { details: { ...LISTED, user: { id: 1 } } }))).toBe(D);
});

test('at 400, details of no known shape are unclear, even beside a list', () => {
  for (const details of [{ email: { min: 3 } }, [{ name: 'email', min: 3 }]]) {
    expect(misuse(() => causesOf(at(400, { details })))).toContain('depends on error.body.details');
    expect(misuse(() => containsCause(at(400, { details, errors: ZIP }), 'email'))).toContain('could be data');
    expect(containsCause(at(400, { details, errors: ZIP }), 'city')).toBe(false);
    expect(fields(at(404, { details }))).toEqual([undefined]);
  }
});

test.each(['body', 'value', 'data', 'title', 'details', 'message', 'type', 'status'])(
  'a field may be called %s',
  (name) => {
    const map = { [name]: ['m'], zip: ['n'] };
    for (const held of [http(400, map), at(400, { details: map }), { error: map }, failure('m', { fields: map })])
      expect(fields(held)).toEqual([name, 'zip']);
    if (name !== 'details') expect(fields(at(400, { details: { [name]: ['m'] } }))).toEqual([name]);
  },
);

test('in bare details, a title and a type can be fields', () => {
  expect(hasExactCauses(at(400, { details: { title: 'm' } }), ['title'])).toBe(true);
  expect(hasExactCauses(at(400, { details: { name: 'm', type: 'n' } }), ['name', 'type'])).toBe(true);
  expect(fields(failure('m', { fields: { name: 'm', type: 'n' } }))).toEqual(['name', 'type']);
});

test('a form that a body echoes under fields is not taken for its errors', () => {
  const echo = http(400, { error: 'Wrong password', fields: { email: 'a@example.com' } });
  for (const ask of [() => containsCause(echo, 'email'), () => hasExactCauses(echo, ['email']), () => causesOf(echo)])
    expect(misuse(ask)).toContain('error.body.fields');
  expect(hasExactCauses(echo, [{ message: 'Wrong password' }])).toBe(true);
});

test.each(['fieldErrors', 'fieldsError', 'fields_error'])('beside %s, fields is the form', (key) => {
  expect(fields(http(400, { [key]: BARE, fields: { name: 'Ann Lee' } }))).toEqual(['email']);
  expect(meaningIn(at(400, { [key]: null, fields: BARE }))).toBe(D);
  expect(meaningIn(at(404, { [key]: BARE }))).toBe(C);
});

describe.each(['url', 'type', 'path', 'status'])('text under %s', (key) => {
  const map = { ...BARE, [key]: 'other' };
  const email = { field: 'email', message: 'text' };

  test('beside bare fields refuses an exact check that does not give its message', () => {
    for (const held of [http(400, map), http(422, { error: map })]) {
      for (const expected of [['email'], [email], ['email', key]])
        expect(misuse(() => hasExactCauses(held, expected))).toContain(`.${key}, which could be one more field`);
      expect(hasExactCauses(held, [email, { field: key, message: 'other' }])).toBe(true);
      expect([containsCause(held, 'email'), containsCause(held, 'zip')]).toEqual([true, false]);
    }
  });

  test('beside listed fields describes the whole failure, as a number or a request id does anywhere', () => {
    for (const body of [
      { ...map, ...LISTED },
      { ...BARE, [key]: 400, requestId: 'r' },
    ])
      expect(hasExactCauses(http(400, body), ['email'])).toBe(true);
  });

  test('inside data or details is like any other', () => {
    for (const under of ['data', 'details'])
      expect(misuse(() => causesOf(at(400, { [under]: { [key]: 'other' } })))).toContain(`error.body.${under}`);
    expect(hasExactCauses(at(400, { details: { [key]: 'other' } }), [key])).toBe(true);
    expect(hasExactCauses(at(400, { details: { ...map, ...LISTED } }), ['email', key])).toBe(true);
    expect(hasExactCauses(http(400, { status: 'fail', data: map }), ['email', key])).toBe(true);
  });
});
