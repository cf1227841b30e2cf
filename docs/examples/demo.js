// A real Kubernetes rejection, in both of the orders that the API server gives it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { assertContainsCause, assertHasExactCauses, MismatchError } from 'orderless';

const bodies = JSON.parse(readFileSync(new URL('../../test/data/kubernetes-statuses.json', import.meta.url), 'utf8'));
const usual = bodies['deployment-resources'];
const swapped = { ...usual, details: { ...usual.details, causes: usual.details.causes.toReversed() } };

const REQUESTS = 'spec.template.spec.containers[0].resources.requests';

function outcome(assertion) {
  try {
    assertion();
    return 'passes';
  } catch (error) {
    if (error instanceof assert.AssertionError || error instanceof MismatchError) return 'FAILS';
    throw error;
  }
}

for (const [name, status] of Object.entries({ 'One order': usual, 'The other order': swapped })) {
  const byIndex = () => assert.equal(status.details.causes[0].field, REQUESTS);
  const orderless = () => assertHasExactCauses(status, [REQUESTS, { field: '**.cpu', code: 'FieldValueInvalid' }]);
  console.log(`${name}:`);
  for (const { field } of status.details.causes) console.log(`    ${field}`);
  console.log(`  causes[0]             ${outcome(byIndex)}`);
  console.log(`  assertHasExactCauses  ${outcome(orderless)}\n`);
}

console.log('When the test itself is wrong:\n');
try {
  assertContainsCause(usual, 'spec.template.spec.containers[0].resources.limits.cpu');
} catch (error) {
  console.log(error.message);
}
