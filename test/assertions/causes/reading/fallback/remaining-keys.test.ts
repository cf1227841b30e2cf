import { describe, expect, test } from 'vitest';
import { causesOf, containsCause, hasExactCauses } from '../../../../../src/assertions/index';
import { misuse } from '../../../../support/outcomes';
import { orRefusal } from '../../../../support/refusals';
import { failure, HAND_ROLLED, http } from '../../hand-rolled';

const rows = (held) => causesOf(held).map(({ field, code, message }) => [field, code, message]);
const fields = (held) => causesOf(held).map(({ field }) => field);
const at = (field, more) => [{ field, message: 'is needed', ...more }];
const none = undefined;

test.each(Object.entries(HAND_ROLLED))('%s gets right answers or refusals', (_, [held, faulty, fine]) => {
  for (const field of faulty) expect(orRefusal(() => containsCause(held, field))).not.toBe(false);
  expect(orRefusal(() => containsCause(held, fine))).not.toBe(true);
  expect(orRefusal(() => hasExactCauses(held, []))).not.toBe(true);
});

test('the shapes that name their fields in a list or a listed map are read', () => {
  const read = Object.values(HAND_ROLLED).filter(
    ([held, faulty]) => faulty.length > 0 && orRefusal(() => hasExactCauses(held, faulty)) === true,
  );
  expect(read).toHaveLength(12);
});

describe.each(['field', 'path', 'param', 'property', 'propertyPath'])('a list whose field is its %s', (fieldKey) => {
  test.each(['message', 'msg', 'reason'])('and whose message is its %s is read within two levels', (messageKey) => {
    const list = [{ [fieldKey]: 'a[0]', [messageKey]: 'text' }];
    for (const more of [{ errors: list }, { details: list }, { anyName: list }, { meta: { anyName: list } }]) {
      for (const held of [failure('m', more), http(500, { message: 'm', ...more })])
        expect(hasExactCauses(held, [{ field: 'a[0]', message: 'text' }])).toBe(true);
    }
    expect(fields(failure('m', { a: { b: { anyName: list } } }))).toEqual([none]);
  });
});

test("reads API Platform's violations and GitLab's map", () => {
  const violations = [
    { propertyPath: 'tags[0]', message: 'm', code: 'c1051bb4' },
    { propertyPath: '', message: 'n', code: null },
  ];
  expect(rows(http(422, { title: 'An error occurred', detail: 'tags[0]: m', violations }))).toEqual([
    ['', none, 'n'],
    ['tags[0]', 'c1051bb4', 'm'],
  ]);
  expect(fields(http(400, { message: { name: ['m'], path: ['n'] } }))).toEqual(['name', 'path']);
});

test.each([
  [http(401, { msg: 'm' }), [none, none, 'm']],
  [http(500, { errorMessage: 'm' }), [none, none, 'm']],
  [{ formError: 'm', fieldErrors: { name: undefined }, fields: { name: 'Ann' } }, [none, none, 'm']],
  [{ status: 'fail', data: { message: 'm' } }, [none, 'fail', 'm']],
  [{ error: 'm' }, [none, none, 'm']],
  [{ error: { code: 'C', message: 'm' } }, [none, 'C', 'm']],
  [http(400, { errors: 'm' }), [none, none, 'm']],
  [http(400, { errors: { field: 'a', message: 'm' } }), ['a', none, 'm']],
  [http(400, { message: 'm', field: 'a' }), ['a', none, 'm']],
  [http(409, { message: 'm', details: { field: 'a' } }), ['a', none, 'm']],
  [http(400, { message: 'm', error: { code: 'C' } }), [none, none, 'm']],
  [http(400, { err: { field: 'a', message: 'm' } }), ['a', none, 'm']],
  [http(400, { errors: [{ a: 'm' }] }), ['a', none, 'm']],
  [failure('m', { code: 'C', statusCode: 402, headers: {} }), [none, 'C', 'm']],
  [http(400, { code: 'C' }), [none, 'C', none]],
  [{ type: 'https://example.com/gone', status: 410 }, [none, 'https://example.com/gone', none]],
])('%j is one cause', (held, row) => expect(rows(held)).toEqual([row]));

test('an entry under an unknown key is not taken for a field of that name', () => {
  expect(misuse(() => causesOf(http(400, { problem: { field: 'a', message: 'm' } })))).toContain('Cannot read causes');
});

test('a list of lone messages under an unknown key is not taken for fields', () => {
  expect(misuse(() => causesOf({ errors: [{ Message: 'm' }] }))).toContain('Cannot read causes');
});

test('a code below 200 is no HTTP status', () => {
  expect(misuse(() => causesOf({ code: 101, body: { errors: at('zip') } }))).toContain('Cannot read causes');
});

describe('a list that repeats another', () => {
  test.each([
    [{ errors: at('a', { value: 'x' }), fieldErrors: { a: ['is needed'] } }],
    [{ errors: at('a'), issues: at('a', { value: 'x' }) }],
    [{ queryErrors: at('a', { value: ['x'] }), bodyErrors: at('a', { value: ['x'] }) }],
    [failure('m', { errors: at('a', { value: 'x' }), cause: failure('n', { errors: at('a') }) })],
    [failure('m', { data: { issues: at('a') }, cause: failure('n', { issues: at('a', { value: 'x' }) }) })],
    [{ errors: at('a', { value: 'x' }), billing: { errors: at('a') } }],
    [{ errors: ['is needed'], billing: { errors: at('a', { value: 'x' }) } }],
  ])('counts once in %j, and the fuller one stays', (held) => {
    expect(causesOf(held).map(({ field, value }) => [field, String(value)])).toEqual([['a', 'x']]);
  });

  test.each([
    [{ queryErrors: at('a', { value: 'x' }), bodyErrors: at('a', { value: 'y' }) }],
    [{ success: false, billing: { errors: at('a') }, shipping: { errors: at('a') } }],
    [{ errors: at('a'), billing: { errors: at('a') }, shipping: { errors: at('a') } }],
    [{ errors: [...at('a'), ...at('a')], billing: { errors: at('a') }, shipping: { errors: at('a') } }],
    [{ errors: at('a'), issues: [...at('a'), ...at('a')] }],
  ])('counts twice in %j', (held) => expect(fields(held)).toEqual(['a', 'a']));
});

test.each(['non_field_errors', '__all__', '_errors'])('%s is the root everywhere, and cannot be asked for', (key) => {
  for (const held of [
    { errors: { [key]: ['m'] } },
    at(key),
    { fieldErrors: { [key]: ['m'] }, formErrors: [] },
    http(400, { [key]: ['m'] }),
  ])
    expect(fields(held)).toEqual(['']);
  expect(fields(http(400, { [key]: ['m'], errors: { email: ['n'] } }))).toEqual(['', 'email']);
  expect(fields(failure('Invalid', { [key]: ['m'] }))).toEqual(['']);
  expect(fields({ errors: { [`home.${key}`]: ['m'], base: ['m'] } })).toEqual(['base', 'home']);
  expect(misuse(() => containsCause(null, key))).toContain("Write ''.");
  expect(misuse(() => containsCause(null, `home.${key}`))).toContain("Write 'home'.");
});

describe('entries with no field under messages', () => {
  const notices = [[{ code: 1, message: 'Try v2' }], ['Try v2']];

  test.each([{ errors: at('a') }, { errors: { a: ['m'] } }, { error: { details: at('a') } }, { zList: at('a') }])(
    'are notices beside %j: they can be found, and are not counted',
    (errors) => {
      for (const messages of notices) {
        const held = http(400, { success: false, ...errors, messages });
        expect([fields(held), containsCause(held, { message: 'Try v2' })]).toEqual([['a'], true]);
      }
    },
  );

  test('are causes where there is no other list, and those with a field always are', () => {
    for (const messages of notices)
      expect(hasExactCauses(http(400, { error: 'Invalid', messages }), [{ message: 'Try v2' }])).toBe(true);
    expect(fields(http(400, { errors: at('a'), messages: [...at('b'), ...notices[0]] }))).toEqual(['a', 'b']);
  });
});

describe.each([
  { code: 'full' },
  { code: 'full', seats: 0 },
  { code: 'full', message: 'Sold out' },
  { code: 'full', message: { fr: 'Complet', en: 'Sold out' } },
  { code: 'full', message: { fr: ['Complet'], en: ['Sold out'] } },
  { code: 1009, message: { fr: 'Complet' } },
  [{ code: 'full' }],
])('the code in the detail %j', (detail) => {
  const { code } = [detail].flat()[0];

  test('is never called absent', () => {
    const bodies = [{}, { code: 'E', message: 'm' }, { errors: at('a', { code: 'min' }) }].map((more) => ({
      ...more,
      detail,
    }));
    const nested = [{ code: 'E', message: 'm', error: { detail } }, { errors: at('a', { code: 'min', detail }) }];
    for (const body of [...bodies, ...nested]) {
      for (const held of [http(400, body), http(404, body), http(409, body), failure('m', body)])
        expect(
          orRefusal(() => containsCause(held, { code })),
          JSON.stringify(held),
        ).not.toBe(false);
    }
  });
});

test('the code beside a map of languages is the one cause', () => {
  const held = http(400, { detail: { code: 'full', message: { fr: 'Complet', en: 'Sold out' } } });
  expect([hasExactCauses(held, [{ code: 'full' }]), containsCause(held, { code: 'late' })]).toEqual([true, false]);
});

describe('an entry with a field', () => {
  test('and messages is a cause for each, and one with an error is one cause', () => {
    const list = [
      { field: 'a', messages: ['m', 'n'] },
      { field: 'b', error: 'o' },
    ];
    for (const held of [
      list,
      http(422, { errors: list }),
      failure('Invalid', { details: list }),
      http(400, { anyName: list }),
    ])
      expect(rows(held)).toEqual([
        ['a', none, 'm'],
        ['a', none, 'n'],
        ['b', none, 'o'],
      ]);
  });

  test('is not taken for a map whose fields are its keys', () => {
    expect(rows({ errors: { field: 'a', error: 'm' } })).toEqual([['a', none, 'm']]);
    expect(fields({ errors: { field: 'a', messages: ['m', 'n'] } })).toEqual(['a', 'a']);
  });

  test('and a code stays one cause, whose messages can be found', () => {
    const held = [{ field: 'a', code: 'c', messages: ['m', 'n'] }];
    expect([rows(held), containsCause(held, { field: 'a', message: 'n' })]).toEqual([[['a', 'c', none]], true]);
  });

  test.each([{ messages: [] }, { messages: [1] }, { error: null }])('and %j is refused', (more) => {
    expect(misuse(() => causesOf({ errors: [{ field: 'a', ...more }] }))).toContain('Cannot read causes');
  });
});
