// A test reads the first of two validation causes, and flakes whenever the server lists them the other way round.
import assert from 'node:assert/strict';
import { expect } from 'expect';
import { inEveryOrder } from 'orderless';
import { matchers } from 'orderless/matchers';

// In a Vitest or Jest project, the set-up line does this for you.
expect.extend(matchers);

const causes = [
  { field: 'spec.resources.requests[cpu]', reason: 'FieldValueInvalid', message: 'must not be negative' },
  { field: 'spec.resources.requests', reason: 'FieldValueInvalid', message: 'must not exceed the memory limit' },
];
const rejection = (listed) => ({ kind: 'Status', status: 'Failure', details: { causes: listed } });

const flaky = (status) => expect(status.details.causes[0].field).toBe('spec.resources.requests[cpu]');
const sound = (status) => expect(status).toHaveExactCauses(['**.requests.cpu', { message: /memory limit/ }]);

// The flaky assertion passes today, and inEveryOrder exposes it on the first run.
flaky(rejection(causes));
assert.throws(() => inEveryOrder(causes, (listed) => flaky(rejection(listed))), /failed in 1 of 2 orders/);

inEveryOrder(causes, (listed) => sound(rejection(listed)));
console.log('causes[0] fails in 1 of 2 orders; toHaveExactCauses passes in both.');
