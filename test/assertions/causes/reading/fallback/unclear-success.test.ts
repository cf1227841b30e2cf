import Ajv from 'ajv';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { causesOf, containsCause, hasExactCauses } from '../../../../../src/assertions/index';
import { misuse } from '../../../../support/outcomes';
import { failure, http } from '../../hand-rolled';

const email = { field: 'email', message: 'is taken' };
const { error } = z.object({ email: z.string('is taken') }).safeParse({});
const HOLDERS = [
  ['a 2xx body', (value) => http(201, value)],
  ['a 2xx body as text', (value) => http(200, JSON.stringify(value))],
  ['what a function returns', (value) => () => value],
];

function expectUnclear(held) {
  for (const ask of [() => hasExactCauses(held, []), () => containsCause(held, 'email'), () => causesOf(held)])
    expect(misuse(ask)).toContain('pass that value itself');
  expect([hasExactCauses(held, [email]), containsCause(held, 'name')]).toEqual([true, false]);
}

describe.each(HOLDERS)('in %s', (_, hold) => {
  test.each([
    { errors: [email] },
    { errors: { email: 'is taken' }, values: { name: 'Ann' } },
    { error: { email: ['is taken'] } },
    { fieldErrors: { email: ['is taken'] }, formErrors: [] },
    { id: 1, validation_errors: [email] },
    { userErrors: [email], user: null },
    { success: true, imported: 2, errors: [email] },
    z.treeifyError(error),
    z.formatError(error),
  ])('%j is unclear, and is a failure when it is passed itself', (value) => {
    expectUnclear(hold(value));
    expect(hasExactCauses(value, ['email'])).toBe(true);
  });

  test('a message under error may be about any field', () => {
    const held = hold({ error: 'Email is taken' });
    for (const ask of [() => hasExactCauses(held, []), () => containsCause(held, 'email')]) misuse(ask);
    expect([/taken/, /gone/].map((message) => containsCause(held, { message }))).toEqual([true, false]);
  });

  test.each([
    { error: true, message: 'm' },
    { Error: 'm' },
    { errors: 2 },
    { issues: [{ id: 1 }] },
    { success: true, errors: ['m'] },
  ])('%j does not show that nothing failed', (value) =>
    expect(misuse(() => hasExactCauses(hold(value), []))).toContain('could be errors or could be data'),
  );

  test.each(
    [
      { error: null, errors: [] },
      { error: '', hasErrors: false, failures: 0 },
      { errors: { email: null, items: [{ qty: [] }], name: '' } },
      { items: [email], warnings: [email] },
      { data: { issues: [email] } },
      [{ id: 1, error: 'm' }],
      [{ field: 'email', type: 'text' }],
      true,
    ].map((value) => [value]),
  )('%j is a success', (value) => expect(hasExactCauses(hold(value), [])).toBe(true));
});

test('a list of entries is unclear when it is returned, and data in a 2xx body', () => {
  for (const list of [
    [email],
    error.issues,
    [{ loc: ['email'], msg: 'is taken' }],
    [failure('is taken', { field: 'email' })],
  ]) {
    expectUnclear(() => list);
    expect(causesOf(http(200, list))).toEqual([]);
  }
  expect(misuse(() => causesOf(() => [null, email]))).toContain('could be errors');
});

test.each(['valid', 'isValid', 'ok'])('%s: false is unclear when it is returned, and data in a 2xx body', (flag) => {
  for (const more of [{}, { errors: [] }, { reason: 'expired' }, { id: 1, roles: ['admin'] }, { success: true }]) {
    const value = { [flag]: false, ...more };
    for (const held of [() => value, () => Object.create(value)])
      for (const ask of [() => hasExactCauses(held, []), () => causesOf(held)])
        expect(misuse(ask)).toContain('.not.toThrow()');
    expect(hasExactCauses(http(200, value), [])).toBe(true);
  }
});

test('success: true is no success beside errors or a false valid', () => {
  for (const flag of ['valid', 'isValid']) {
    expect(hasExactCauses({ success: true, [flag]: false, errors: [email] }, ['email'])).toBe(true);
    misuse(() => hasExactCauses({ success: true, [flag]: false }, []));
  }
  for (const more of [{ errors: [], messages: ['m'] }, { error: null }, { valid: true }, { data: { errors: [email] } }])
    expect(hasExactCauses({ success: true, ...more }, [])).toBe(true);
});

test("ajv's false and its errors are no success when they are returned", () => {
  const validate = new Ajv().compile({ type: 'object' });
  expect(misuse(() => hasExactCauses(() => validate(1), []))).toContain('pass the validate function');
  expect(misuse(() => hasExactCauses(() => validate.errors, []))).toContain('pass that value itself');
  expect(hasExactCauses(() => validate({}), [])).toBe(true);
});

test('errors count in a getter or a Map, and a cycle of nothing is empty', () => {
  class Result {
    get errors() {
      return [email];
    }
  }
  expectUnclear(() => new Result());
  misuse(() => causesOf(() => ({ errors: new Map([['email', 'm']]) })));
  const errors = {};
  errors.self = errors;
  expect([{ errors }, { errors: new Map() }, console].flatMap((value) => causesOf(() => value))).toEqual([]);
});
