import { expect, test } from 'vitest';
import { assertContainsCause, assertContainsCauses, assertHasExactCauses } from '../../../src/assertions/index';
import { mismatch } from '../../support/outcomes';
import { statuses, times } from '../../support/values';

const CPU =
  'spec.containers[0].resources.requests.cpu  FieldValueInvalid  Invalid value: "-50m": must be greater than or equal to 0';
const MEMORY =
  'spec.containers[0].resources.requests  FieldValueInvalid  Invalid value: "128Mi": must be less than or equal to memory limit of 64Mi';
const error = Object.assign(new Error('HTTP-Code: 422'), {
  code: 422,
  body: JSON.stringify(statuses['pod-resources']),
});

test('gives the format and place, the closest cause and how it differs, then the causes', () => {
  const expected = ['spec.containers[0].resources.limits.cpu', { message: /memory/ }];
  expect(
    mismatch(() => assertHasExactCauses(error, expected)),
  ).toBe(`1 of 2 expected causes matched. Read 2 causes (Kubernetes Status) from error.body.details.causes.

Missing { field: "spec.containers[0].resources.limits.cpu" }
  closest: ${CPU}
  field differs at "requests", expected "limits"

Causes (+ marks the 1 unexpected):
    ${MEMORY}
  + ${CPU}`);
});

test('says which of code, message and value differs', () => {
  const causes = [
    { field: 'a', code: 'x', message: 'is too short', value: { n: 1 } },
    { field: 'b', code: 'y', message: 'm' },
  ];
  expect(
    mismatch(() => assertContainsCause(causes, { field: 'a', code: 'y', message: 'short', value: { n: 2 } })),
  ).toContain(`
  closest: a  x  is too short  value: { n: 1 }
  code differs: "x", expected "y"
  message differs: "is too short", expected "short". Use a RegExp for a part
  value differs:
    - n: 2
    + n: 1
`);
});

test('says when the only match was needed by another expectation', () => {
  expect(mismatch(() => assertContainsCauses(error, ['**.cpu', { message: /-50m/ }]))).toContain(
    `Missing { message: /-50m/ }\n  closest: ${CPU}\n  it fits, but was needed by { field: "**.cpu" }`,
  );
});

test('says when there were no causes', () => {
  expect(mismatch(() => assertContainsCause(null, 'a'))).toBe(
    '0 of 1 expected cause matched. Read no causes: the value is a success, or nothing was thrown.\n\nMissing { field: "a" }',
  );
});

test('lists wrappers apart, and keeps each cause to one line', () => {
  const wrapped = new Error('save failed', { cause: { errors: [{ field: '', message: 'two\nlines' }] } });
  expect(
    mismatch(() => assertHasExactCauses(wrapped, [])),
  ).toBe(`Expected no causes. Read 1 cause (plain list) from error.cause.errors.

Causes (+ marks the 1 unexpected):
  + ''  two\\nlines

Wrappers and union branches, which are not counted:
  (no field)  save failed`);
});

test('keeps to the size cap', () => {
  const causes = times(500, (n) => ({
    field: `${'f'.repeat(900)}.${n}`,
    code: 'c'.repeat(900),
    message: '\n'.repeat(900),
  }));
  const message = mismatch(() =>
    assertHasExactCauses(
      causes,
      times(500, (n) => ({ field: `${n}`, message: 'm'.repeat(900) })),
    ),
  );
  expect(message.length).toBeLessThan(7950);
  expect(message).toMatch(/… and 49\d more\n/);
});

test.each([
  ['value', 'other'],
  ['value', { key: 'other' }],
  ['raw', { value: 'other' }],
  ['raw', { value: 'sk_live_123456789', code: 'other' }],
])("masks the request's credential in the difference of %s from %j", (aspect, expected) => {
  const token = 'sk_live_123456789';
  const data = { errors: [{ field: 'key', message: 'm', value: expected.key ? { key: token } : token }] };
  const response = { status: 422, data, config: { headers: { Authorization: `Bearer ${token}` } } };
  const message = mismatch(() => assertContainsCause(response, { field: 'key', [aspect]: expected }));
  expect(message).toContain(`${aspect} differs:`);
  expect(message).toContain('<masked>');
  expect(message).not.toContain(token);
});
