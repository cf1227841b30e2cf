import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { causesOf, containsCause, hasExactCauses } from '../../../../src/assertions/index';
import { misuse, thrownBy } from '../../../support/outcomes';
import { nest } from '../../../support/values';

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
  ['an HTML page', '<html>Bad gateway</html>', 'text that is not JSON'],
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
])('%s is a misuse, not a success', (_, value, advice) => {
  expect(misuse(() => hasExactCauses(value, []))).toContain(advice);
});
