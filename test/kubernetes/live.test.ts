import { ApiextensionsV1Api, CoreV1Api, CustomObjectsApi } from '@kubernetes/client-node';
import { afterAll, beforeAll, expect, test } from 'vitest';
import '../../src/adapters/vitest';
import { causesOf, eventually } from '../../src/index';
import { startApiServer } from './api-server';

const REQUESTS = 300;
const namespace = 'default';

let server: Awaited<ReturnType<typeof startApiServer>>;
beforeAll(async () => {
  server = await startApiServer();
});
afterAll(() => server?.stop());

/** Sends a request again and again, asserts on each rejection, and counts the orders that its causes came in. */
async function expectInEveryOrderSeen(send, expected) {
  const orders = new Map();
  const snapshots = new Set();
  for (let request = 0; request < REQUESTS; request++) {
    const rejection = send();
    await expect(rejection).rejects.toHaveExactCauses(expected);
    const error = await rejection.catch((thrown) => thrown);
    expect(error).not.toHaveExactCauses(expected.slice(1));
    const order = JSON.parse(error.body)
      .details.causes.map(({ field }) => field)
      .join();
    orders.set(order, (orders.get(order) ?? 0) + 1);
    snapshots.add(JSON.stringify(causesOf(error)));
  }
  console.log(
    `${orders.size} orders in ${REQUESTS} requests: ${[...orders.values()].sort((a, b) => b - a).join(', ')}`,
  );
  expect(orders.size).toBeGreaterThan(1);
  expect(snapshots.size).toBe(1);
}

test('an invalid Pod is rejected in more than one order, and our assertion holds in each', async () => {
  const api = server.config.makeApiClient(CoreV1Api);
  const resources = { requests: { cpu: '-50m', memory: '128Mi' }, limits: { memory: '64Mi' } };
  const body = { metadata: { name: 'game' }, spec: { containers: [{ name: 'game', image: 'game', resources }] } };
  await expectInEveryOrderSeen(
    () => api.createNamespacedPod({ namespace, body }),
    [
      { field: 'spec.containers[0].resources.requests[cpu]', code: 'FieldValueInvalid' },
      { field: '**.resources.requests', message: /memory limit/ },
    ],
  );
});

test('so is an invalid custom resource', async () => {
  const [group, version, plural] = ['example.dev', 'v1', 'fleets'];
  const positive = { type: 'integer', minimum: 1 };
  const spec = {
    type: 'object',
    required: ['image'],
    properties: {
      image: { type: 'string' },
      min: positive,
      weights: { type: 'object', additionalProperties: positive },
    },
  };
  const versions = [
    {
      name: version,
      served: true,
      storage: true,
      schema: { openAPIV3Schema: { type: 'object', properties: { spec } } },
    },
  ];
  await server.config.makeApiClient(ApiextensionsV1Api).createCustomResourceDefinition({
    body: {
      metadata: { name: `${plural}.${group}` },
      spec: { group, scope: 'Namespaced', names: { plural, kind: 'Fleet' }, versions },
    },
  });

  const api = server.config.makeApiClient(CustomObjectsApi);
  const where = { group, version, plural, namespace };
  await eventually(() => api.listNamespacedCustomObject(where), { timeout: 60_000 });
  const body = {
    apiVersion: `${group}/${version}`,
    kind: 'Fleet',
    metadata: { name: 'f' },
    spec: { min: 0, weights: { eu: 0, us: 0 } },
  };
  await expectInEveryOrderSeen(
    () => api.createNamespacedCustomObject({ ...where, body }),
    [{ field: 'spec.image', code: 'FieldValueRequired' }, 'spec.min', 'spec.weights.*', 'spec.weights.eu'],
  );
});
