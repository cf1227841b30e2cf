import { Validator } from '@cfworker/json-schema';
import { registerSchema, validate } from '@hyperjump/json-schema/draft-2020-12';
import vine from '@vinejs/vine';
import Ajv from 'ajv';
import ajvErrors from 'ajv-errors';
import Ajv6 from 'ajv6';
import { err, ok } from 'neverthrow';
import { describe, expect, test } from 'vitest';
import { causesOf, containsCause, hasExactCauses } from '../../src/assertions/index';
import { misuse } from '../support/outcomes';
import { viaJson } from '../support/values';
import { BAD, caught, FAULTS, fields, GOOD, Order, rows } from './orders';

test("reads VineJS's error, its messages and tryValidate's pair", async () => {
  const validator = vine.compile(
    vine.object({ email: vine.string().email(), items: vine.array(vine.object({ qty: vine.number().min(1) })) }),
  );
  const error = await caught(validator.validate(BAD));
  for (const held of [
    error,
    viaJson(error),
    error.messages,
    { errors: error.messages },
    await validator.tryValidate(BAD),
  ]) {
    expect(
      hasExactCauses(held, [
        { field: 'email', code: 'email' },
        { field: 'items[1].qty', code: 'min' },
      ]),
    ).toBe(true);
  }
  expect(containsCause(error, { code: 'E_VALIDATION_ERROR' })).toBe(true);
  expect(causesOf(await validator.tryValidate(GOOD))).toEqual([]);
  expect(fields(await caught(vine.compile(vine.array(vine.number())).validate([1, 'x'])))).toEqual(['[1]']);
});

test("reads neverthrow's results, as they are and as a function returns them", () => {
  const failed = err(Order.safeParse(BAD).error);
  expect([failed, () => failed].map(fields)).toEqual([FAULTS, FAULTS]);
  expect([err('is down'), () => err('is down')].flatMap(rows)).toEqual(
    Array(2).fill([undefined, undefined, 'is down']),
  );
  expect([ok(1), () => ok(failed)].flatMap(causesOf)).toEqual([]);
});

const SCHEMA = {
  type: 'object',
  required: ['name'],
  properties: {
    name: {},
    id: { anyOf: [{ type: 'string' }, { type: 'null' }] },
    'a b': { type: 'array', items: { $ref: '#/definitions/count' } },
    home: { type: 'object', additionalProperties: false },
  },
  definitions: { count: { type: 'number', minimum: 1 } },
};
const INVALID = { id: 1, 'a b': [1, 0], home: { x: 1 } };
const OTHER_FAULTS = ['["a b"][1]', 'home.x', 'id'];

describe("JSON Schema's standard output", () => {
  test('@cfworker: parents and branches are not counted, and a missing key is at that key', () => {
    const validator = new Validator(structuredClone(SCHEMA), '2020-12', false);
    const output = validator.validate(INVALID);
    for (const held of [output, output.errors, () => output]) expect(fields(held)).toEqual([...OTHER_FAULTS, 'name']);
    expect(containsCause(output, { field: 'id', code: 'type' })).toBe(true);
    expect(causesOf(validator.validate({ name: 1 }))).toEqual([]);
  });

  registerSchema(SCHEMA, 'urn:test:order', 'https://json-schema.org/draft/2020-12/schema');

  test.each(['BASIC', 'DETAILED'])(
    '@hyperjump, %s: a missing key has no name, so no field is called absent',
    async (format) => {
      const output = await validate('urn:test:order', INVALID, format);
      expect(fields(output)).toEqual(['', ...OTHER_FAULTS]);
      expect(misuse(() => containsCause(output, 'name'))).toContain('do not name their field');
      expect(causesOf(await validate('urn:test:order', { name: 1 }, format))).toEqual([]);
    },
  );

  const CONDITIONAL = {
    dependentRequired: { a: ['b'] },
    propertyNames: { maxLength: 2 },
    if: { required: ['a'] },
    // biome-ignore lint/suspicious/noThenProperty: it is JSON Schema's keyword
    then: { properties: { a: { type: 'string' } } },
  };
  registerSchema(CONDITIONAL, 'urn:test:conditional', 'https://json-schema.org/draft/2020-12/schema');

  test('@cfworker: a dependent key and a bad name are at those keys, and a failed `if` is a parent', () => {
    const output = new Validator(structuredClone(CONDITIONAL), '2020-12', false).validate({ a: 1, abc: 1 });
    expect(causesOf(output).map(({ field, code }) => `${field} ${code}`)).toEqual([
      'a type',
      'abc maxLength',
      'b dependentRequired',
    ]);
  });

  test.each(['BASIC', 'DETAILED'])(
    '@hyperjump, %s: a bad name is at that key, and a dependent key is not called absent',
    async (format) => {
      const output = await validate('urn:test:conditional', { a: 1, abc: 1 }, format);
      expect(fields(output)).toEqual(['', 'a', 'abc']);
      expect(misuse(() => containsCause(output, 'b'))).toContain('do not name their field');
    },
  );

  // Neither library writes verbose output, so this follows the specification.
  test('the units that passed in verbose output are no causes', () => {
    const unit = (valid, name, errors) => ({
      valid,
      keywordLocation: `/properties${name}`,
      instanceLocation: name,
      errors,
    });
    const whole = (valid, errors) => ({ ...unit(valid, '', errors), keywordLocation: '' });
    const leaf = (valid, name) => ({ ...unit(valid, name), keywordLocation: `/properties${name}/type` });
    expect(fields(whole(false, [unit(false, '', [leaf(true, '/a'), leaf(false, '/b')]), leaf(true, '/c')]))).toEqual([
      'b',
    ]);
    expect(fields(whole(true, [leaf(true, '/a')]))).toEqual([]);
  });

  test('the flag alone is refused', async () => {
    const output = await validate('urn:test:order', INVALID);
    expect(misuse(() => causesOf(output))).toContain("'BASIC' output");
  });
});

test.each([{ allErrors: true }, { allErrors: true, jsonPointers: true }, {}])('reads ajv 6 with %j', (options) => {
  const check = new Ajv6(options).compile(SCHEMA);
  check({});
  expect(fields(check)).toEqual(['name']);
  check(INVALID);
  if (options.allErrors) expect(fields(check)).toEqual([...OTHER_FAULTS, 'name']);
});

test('ajv-errors: a message counts once at each field that it stands for, and the original keyword can be found', () => {
  const check = ajvErrors(new Ajv({ allErrors: true })).compile({
    type: 'object',
    required: ['name', 'age'],
    properties: { pin: { type: 'string', minLength: 4, pattern: '^\\d+$', errorMessage: 'is no PIN' } },
    errorMessage: { required: 'is needed' },
  });
  check({ pin: 'a' });
  expect(rows(check)).toEqual([
    ['age', 'errorMessage', 'is needed'],
    ['name', 'errorMessage', 'is needed'],
    ['pin', 'errorMessage', 'is no PIN'],
  ]);
  expect(containsCause(check, { field: 'name', code: 'required', message: 'is needed' })).toBe(true);
});
