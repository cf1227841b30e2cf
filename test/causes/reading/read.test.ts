import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { causesOf, containsCause, hasExactCauses, UsageError } from '../../../src/index';
import { misuse, thrownBy } from '../../support/outcomes';
import { nest } from '../../support/values';
import { BAD, VALIDATORS } from '../validators';

const invalid = z.object({ a: z.string() }).safeParse({}).error;
const messagesOf = (error) => causesOf(error).map((cause) => cause.message);
const throwing = (value) => () => {
  throw value;
};

test('a chain of causes is followed to its leaf, and its wrappers can be found', () => {
  const wrapped = new Error('request failed', { cause: new Error('save failed', { cause: invalid }) });
  expect(hasExactCauses(wrapped, ['a'])).toBe(true);
  expect(containsCause(wrapped, { message: 'save failed' })).toBe(true);
  expect(hasExactCauses(wrapped, [{ message: 'save failed' }])).toBe(false);
});

test('the members of an AggregateError may be errors, strings or whole validation errors, and none is merged', () => {
  const x = new Error('x');
  const error = new AggregateError([x, 'y', new AggregateError([invalid, x])], 'all');
  expect(hasExactCauses(error, ['a', { message: 'y' }, { message: 'x' }, { message: 'x' }])).toBe(true);
  expect(messagesOf(new AggregateError([], 'none'))).toEqual(['none']);
  expect(messagesOf(runInNewContext('new AggregateError([new Error("x", { cause: "y" })])'))).toEqual(['y']);
});

test('cycles end', () => {
  const outer = new Error('outer');
  outer.cause = new Error('inner', { cause: outer });
  const all = new AggregateError([outer], 'all');
  all.errors.push(all);
  expect(messagesOf(all)).toEqual(['inner']);
});

test('a cause that is only data leaves its error as the cause', () => {
  expect(messagesOf(new Error('x', { cause: { retries: 3 } }))).toEqual(['x']);
});

test("a file-system error's path is not a field", () => {
  const error = thrownBy(() => readFileSync('no-such-file'));
  for (const held of [error, [error], new AggregateError([error])]) {
    expect(causesOf(held)).toEqual([{ code: 'ENOENT', message: error.message }]);
    expect(containsCause(held, '**')).toBe(false);
  }
});

test('a function is called once, for what it throws', () => {
  let calls = 0;
  expect(hasExactCauses(() => calls++, [])).toBe(true);
  expect(calls).toBe(1);
  expect(containsCause(throwing(invalid), 'a')).toBe(true);
  expect(messagesOf(throwing('no'))).toEqual(['no']);
});

test.each([
  [null],
  [undefined],
  [[]],
  ['[]'],
  [{ errors: [] }],
  [{ value: invalid }],
  [{ data: { errors: ['m'] } }],
  [{ success: true, data: invalid }],
  [{ kind: 'Status', status: 'Success' }],
])('%j has no causes', (success) => expect(causesOf(success)).toEqual([]));

test.each([
  ['a promise', Promise.resolve(), 'Await it'],
  ['an async function', async () => Promise.reject(invalid), 'The function returned a promise'],
  ['false from ajv', false, 'pass the validate function or validate.errors'],
  ['an HTML page', '<html>Bad gateway</html>', 'an HTML page'],
  ['other text', 'Bad gateway', 'text that is not JSON'],
  ['empty text', '', 'an empty string'],
  ['an unknown object', { hello: 'world' }, 'an object with the key "hello"'],
  ['an empty object', {}, 'an empty object'],
  ['a list of data', [{ id: 1 }], 'an array'],
  ['an empty Map', new Map(), 'an instance of Map'],
  ['a failure with an empty list', { success: false, errors: [] }, 'an object with the keys'],
  [
    'an error with a list of no known shape',
    Object.assign(new Error('x'), { errors: [{ what: 1 }] }),
    'from error.errors',
  ],
  [
    'an error with a Map of errors',
    Object.assign(new Error('x'), { errors: new Map([['a', 'm']]) }),
    'from error.errors',
  ],
  ['a success and a cause', [null, { field: 'a', message: 'm' }], 'an array'],
  ['a success and a list of issues', [undefined, invalid.issues], 'an array'],
  ['a function that throws undefined', throwing(undefined), 'it is undefined'],
  [
    'a getter that throws',
    Object.defineProperty({}, 'errors', { get: throwing(invalid) }),
    'one of its properties threw',
  ],
  ['too long a chain', nest(5000, invalid, (cause) => new Error('x', { cause })), 'limit of 500 levels'],
  ['too many nested errors', nest(40, 'x', (inner) => new AggregateError([inner, inner])), 'limit of 20,000 times'],
])('%s is a misuse, not a success', (_, value, advice) => {
  expect(misuse(() => hasExactCauses(value, []))).toContain(advice);
});

const KEYS =
  `errors issues error details causes violations detail message path field code type reason kind status statusCode body
  data response name inner children constraints property instancePath keyword params schemaPath context branch msg loc source
  pointer received expected keys unionErrors nestedErrors fields fieldViolations defaultMessage schema success value cause`.split(
    /\s+/,
  );
const WORDS = [
  'Status',
  'ZodError',
  'ValidationError',
  'unrecognized_keys',
  'invalid_union',
  'intersection',
  'schema',
  'field',
  'union',
  'anyOf',
  '/a',
  'a[',
  '[]',
  200,
  422,
  null,
  undefined,
  true,
  1n,
  Symbol('s'),
];

const { shape } = fc.letrec((tie) => ({
  shape: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(...WORDS),
    fc.array(tie('shape'), { maxLength: 2 }),
    tie('record'),
    tie('record').map((fields) => Object.assign(new Error('x'), fields)),
  ),
  record: fc.dictionary(fc.constantFrom(...KEYS), tie('shape'), { maxKeys: 7 }),
}));

/** Causes of the promised shape, or a UsageError of our own making and not one that wraps a reader's crash. */
function readsOrRefuses(value) {
  try {
    const causes = causesOf(value);
    const isSound = ({ field, path, message }) =>
      (field === undefined) === (path === undefined) && ['string', 'undefined'].includes(typeof message);
    return causes.every(isSound) ? 'read' : 'unsound';
  } catch (error) {
    return error instanceof UsageError && error.cause === undefined ? 'refused' : (error.cause ?? error).stack;
  }
}

test('any value gives causes or a UsageError, and nothing else', () => {
  const seen = new Set();
  const property = fc.property(shape, (value) => {
    seen.add(readsOrRefuses(value));
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
  expect(seen).toEqual(new Set(['read', 'refused']));
});

test("so does any validator's answer with one part of it replaced", async () => {
  const answers = await Promise.all(VALIDATORS.map(({ forms }) => forms(BAD)));
  const bodies = answers.flatMap((forms) =>
    Object.keys(forms)
      .filter((form) => form.endsWith('JSON'))
      .map((form) => forms[form]),
  );
  const seen = new Set();
  const property = fc.property(fc.constantFrom(...bodies), fc.nat(), shape, (body, choice, replacement) => {
    const places = [];
    const copy = JSON.parse(JSON.stringify(body), function (key, value) {
      places.push([this, key]);
      return value;
    });
    const [owner, key] = places[choice % places.length];
    owner[key] = replacement;
    seen.add(readsOrRefuses(copy));
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
  expect(seen).toEqual(new Set(['read', 'refused']));
});
