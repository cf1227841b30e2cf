import { ApiException } from '@kubernetes/client-node';
import { expect, test } from 'vitest';
import {
  causesOf,
  containsCause,
  containsCauses,
  hasExactCauses,
  inEveryOrder,
  satisfying,
} from '../../../../src/assertions/index';
import { misuse, thrownBy } from '../../../support/outcomes';
import { statuses } from '../../../support/values';

const pod = statuses['pod-resources'];

test.each([
  ['an object', pod],
  ['JSON text', JSON.stringify(pod)],
  ["the client's ApiException", new ApiException(422, 'Invalid', JSON.stringify(pod), {})],
  ['an error with a parsed body', Object.assign(new Error('HTTP request failed'), { statusCode: 422, body: pod })],
  ['its bare causes', pod.details.causes],
])('a Kubernetes Status is read from %s', (_, error) => {
  expect(
    containsCause(error, { field: 'spec.containers[0].resources.requests[cpu]', reason: 'FieldValueInvalid' }),
  ).toBe(true);
  expect(hasExactCauses(error, ['**.requests.**', '**.requests.cpu'])).toBe(true);
  expect(hasExactCauses(error, pod.details.causes.toReversed())).toBe(true);
  expect(hasExactCauses(error, ['**.requests.cpu'])).toBe(false);
  expect(containsCauses(error, ['**.requests.cpu'])).toBe(true);
  expect(containsCauses(error, ['**.cpu', '**.cpu'])).toBe(false);
  expect(containsCause(error, { field: '**.cpu', message: /memory limit/ })).toBe(false);
});

test.each(Object.entries(statuses))('each printed field of %s, pasted back, finds its cause', (_, status) => {
  const pasted = causesOf(status).map(({ field, message }) => (field === undefined ? { message } : { field, message }));
  expect(pasted).toHaveLength(status.details?.causes?.length ?? 1);
  expect(hasExactCauses(status, pasted)).toBe(true);
});

test("Kubernetes' unquoted keys are read whole", () => {
  expect(causesOf(statuses['configmap-keys']).map(({ path }) => path[1])).toEqual([
    '',
    '*',
    '..',
    'a b.txt',
    'a]b',
    'x[0]',
  ]);
  expect(containsCause(statuses['crd-schema'], { field: '', message: /not checked/ })).toBe(true);
  expect(containsCause(statuses['apply-conflict'], '**.containers[name="server"].image')).toBe(true);
});

test('a Status with no causes is one cause, and a cause with no field fits no pattern', () => {
  expect(containsCause(statuses['not-found'], { code: 'NotFound' })).toBe(true);
  expect(hasExactCauses(statuses['not-found'], [])).toBe(false);
  expect(containsCause(statuses['admission-policy'], '**')).toBe(false);
});

test('Standard Schema paths may hold keys or { key }', () => {
  expect(containsCause({ issues: [{ path: [{ key: 'a' }, 0], message: 'm' }] }, 'a[0]')).toBe(true);
});

// Users keep this in snapshots. If it fails, the change breaks them.
test('causesOf has one shape and one order', () => {
  const same = { field: 'b', code: 'c', message: 'm' };
  const list = [
    { message: 'm' },
    { field: 'a.2', message: 'm' },
    { field: 'a.10', message: 'm' },
    { ...same, value: 2 },
    { ...same, value: { n: 1 } },
    { ...same, value: { n: 2 } },
  ];
  const b = { ...same, path: ['b'] };
  inEveryOrder(list, (causes) => {
    expect(causesOf(causes)).toStrictEqual([
      { field: undefined, path: undefined, code: undefined, message: 'm', value: undefined },
      { field: 'a[2]', path: ['a', 2], code: undefined, message: 'm', value: undefined },
      { field: 'a[10]', path: ['a', 10], code: undefined, message: 'm', value: undefined },
      { ...b, value: 2 },
      { ...b, value: { n: 1 } },
      { ...b, value: { n: 2 } },
    ]);
  });
  expect(causesOf(list)[0].raw).toBe(list[0]);
});

const cause = [{ field: 'a[0]', type: 'required', message: 'is bad', value: [1, 2], extra: { n: 1, m: 2 } }];

test.each([
  [{ path: ['a', 0] }, { path: ['a', 1] }],
  [/^a\[/g, /^b/],
  [{ field: expect.stringContaining('[0]') }, { field: expect.stringContaining('.0') }],
  [{ code: 'required' }, { code: 'require' }],
  [{ type: /^req/ }, { reason: /^x/ }],
  [{ message: 'is bad' }, { message: 'bad' }],
  [{ value: [2, 1] }, { value: [1] }],
  [{ raw: { extra: { n: 1 } } }, { raw: { extra: { n: 2 } } }],
])('%j fits, and %j does not', (right, wrong) => {
  expect([containsCause(cause, right), containsCause(cause, right), containsCause(cause, wrong)]).toEqual([
    true,
    true,
    false,
  ]);
});

test("a predicate's error comes through only if no pairing is found", () => {
  const causes = [{ message: 'm' }, { field: 'ab', message: 'm' }];
  const startsWith = (start) => ({ field: satisfying((field) => field.startsWith(start)) });
  expect(containsCause(causes, startsWith('a'))).toBe(true);
  expect(thrownBy(() => containsCause(causes, startsWith('z'))).message).toContain("reading 'startsWith'");
});

test.each([
  [{}, 'Received an empty object'],
  [{ feild: 'spec' }, 'Unknown key "feild". Did you mean "field"?'],
  [{ field: undefined, code: 'FieldValueInvalid' }, '"field" is undefined'],
  [{ field: 'a', path: 'b' }, 'names its field twice'],
  [{ message: 5 }, 'must be a string, a RegExp or a matcher'],
  [{ raw: {} }, '"raw" must be an object'],
  [['a', 'b'], 'Use containsCauses for several'],
  [expect.objectContaining({ field: 'a' }), 'put a matcher or an array of segments under a key'],
  ['a[', 'is malformed'],
])('the expectation %j is a misuse, even of a success', (expectation, advice) => {
  expect(misuse(() => containsCause(null, expectation))).toContain(advice);
});

test('a list of causes must be a list, and containsCauses wants something in it', () => {
  expect(misuse(() => hasExactCauses(pod, 'spec'))).toContain('must be a list');
  expect(misuse(() => containsCauses(pod, []))).toContain('use hasExactCauses');
});

test('causesOf puts tied dates in the order of their times', () => {
  const causes = [4, 2, 10, Number.NaN, 1].map((time) => ({ field: 'a', message: 'm', value: new Date(time) }));
  inEveryOrder([...causes, { field: 'b', message: 'm', value: new Date(0) }], (list) => {
    expect(causesOf(list).map(({ value }) => Number(value))).toEqual([1, 2, 4, 10, Number.NaN, 0]);
  });
});
