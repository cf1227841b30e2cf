import { expect, onTestFinished, test } from 'vitest';
import { addCauseFormat, causesOf, containsCause, hasExactCauses } from '../../../src/assertions/index';
import { misuse } from '../../support/outcomes';

const add = (read) => onTestFinished(addCauseFormat(read));
const readOops = (value) => value.oops?.map(([field, code]) => ({ field, code }));
const BODY = { oops: [['/items/0', 'min']] };

test.each(
  Object.entries({
    itself: BODY,
    'JSON text': JSON.stringify(BODY),
    'a failed response': { status: 422, body: BODY },
    'a 200': { status: 200, body: BODY },
    'what a function returns': () => BODY,
    "an Error's cause": new Error('m', { cause: BODY }),
    'two levels into an Error': Object.assign(new Error('m'), { info: { answer: BODY } }),
  }),
)('an added format is read from %s', (_, held) => {
  add(readOops);
  expect(hasExactCauses(held, [{ field: 'items[0]', code: 'min' }])).toBe(true);
});

test('it is asked before the built-in readers, about text too, and its answer is all there is', () => {
  add(readOops);
  add((value) => (value === '<fault/>' ? [{ message: 'fault' }] : undefined));
  expect(hasExactCauses({ ...BODY, errors: [{ field: 'a', message: 'm' }] }, ['items[0]'])).toBe(true);
  expect(hasExactCauses({ status: 500, body: '<fault/>' }, [{ message: 'fault' }])).toBe(true);
  expect(misuse(() => containsCause('<fault/>', 'a'))).toContain('have no field');
});

test('its success is one, but never that of an Error or a failed response', () => {
  add(readOops);
  expect(causesOf({ oops: [] })).toEqual([]);
  expect(causesOf(Object.assign(new Error('m'), { oops: [] }))).toHaveLength(1);
  expect(misuse(() => causesOf({ status: 500, body: { oops: [] } }))).toContain('HTTP 500');
});

test('each call removes only what it added, however often', () => {
  const [first, second] = [addCauseFormat(readOops), addCauseFormat(readOops)];
  first();
  first();
  expect(causesOf(BODY)).toHaveLength(1);
  second();
  expect(misuse(() => causesOf(BODY))).toContain('Cannot read causes');
});

test.each([
  [() => null, 'Its answer is null'],
  [async () => [], 'Its answer is a promise'],
  [() => false, 'Its answer is false'],
  [() => [{ path: 'a' }], 'One of its causes is an object with the key "path"'],
  [() => [{ field: {}, message: 'm' }], 'The field of one of its causes is an empty object'],
  [() => [{ code: true }], 'The code of one of its causes is true'],
  [() => [{ message: 5 }], 'The message of one of its causes is 5'],
  [(value) => value.a.b, 'threw on error'],
])('%s is a misuse', (read, fault) => {
  add(read);
  expect(misuse(() => causesOf(BODY))).toContain(fault);
});

test('it takes only a function', () => {
  expect(misuse(() => addCauseFormat({}))).toContain('takes a function');
});
