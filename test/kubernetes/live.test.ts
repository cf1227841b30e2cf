import {
  ApiextensionsV1Api,
  CoreV1Api,
  CustomObjectsApi,
  PatchStrategy,
  setHeaderOptions,
} from '@kubernetes/client-node';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import '../../src/assertions/adapters/vitest';
import { causesOf, containsCause, eventually } from '../../src/assertions/index';
import { misuse } from '../support/outcomes';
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

/** Defines a kind of custom resource, and gives a function that creates one from its `spec`. */
async function defineResource(kind, plural, schema) {
  const [group, version] = ['example.dev', 'v1'];
  const openAPIV3Schema = { type: 'object', properties: { spec: schema } };
  const versions = [{ name: version, served: true, storage: true, schema: { openAPIV3Schema } }];
  await server.config.makeApiClient(ApiextensionsV1Api).createCustomResourceDefinition({
    body: {
      metadata: { name: `${plural}.${group}` },
      spec: { group, scope: 'Namespaced', names: { plural, kind }, versions },
    },
  });

  const api = server.config.makeApiClient(CustomObjectsApi);
  const where = { group, version, plural, namespace };
  await eventually(() => api.listNamespacedCustomObject(where), { timeout: 60_000 });
  const body = { apiVersion: `${group}/${version}`, kind, metadata: { name: 'one' } };
  return (spec) => api.createNamespacedCustomObject({ ...where, body: { ...body, spec } });
}

test('so is an invalid custom resource', async () => {
  const positive = { type: 'integer', minimum: 1 };
  const create = await defineResource('Fleet', 'fleets', {
    type: 'object',
    required: ['image'],
    properties: {
      image: { type: 'string' },
      min: positive,
      weights: { type: 'object', additionalProperties: positive },
    },
  });
  await expectInEveryOrderSeen(
    () => create({ min: 0, weights: { eu: 0, us: 0 } }),
    [{ field: 'spec.image', code: 'FieldValueRequired' }, 'spec.min', 'spec.weights.*', 'spec.weights.eu'],
  );
});

describe('a field that the server names in its own way is never called absent', () => {
  const core = () => server.config.makeApiClient(CoreV1Api);
  const caught = (request) =>
    request.then(
      () => expect.unreachable(),
      (error) => error,
    );
  const refusal = (error, field) => misuse(() => containsCause(error, field));
  const pod = (name, more) => ({ metadata: { name }, spec: { containers: [{ name, image: name }], ...more } });

  test('a ConfigMap that is too large is at the root', async () => {
    const body = { metadata: { name: 'large' }, data: { a: 'x'.repeat(2 ** 20 + 1) } };
    await expect(core().createNamespacedConfigMap({ namespace, body })).rejects.toHaveExactCauses([
      { field: '', code: 'FieldValueTooLong' },
    ]);
  });

  test('a wrong type and an unknown key are named only in the message', async () => {
    const wrongType = await caught(core().createNamespacedPod({ namespace, body: pod('a', { priority: 'high' }) }));
    expect(refusal(wrongType, 'spec.priority')).toContain('write { message: ');
    const patch = {
      namespace,
      name: 'strict',
      body: [{ op: 'add', path: '/spec/colour', value: 1 }],
      fieldValidation: 'Strict',
    };
    await core().createNamespacedPod({ namespace, body: pod('strict') });
    expect(refusal(await caught(core().patchNamespacedPod(patch)), 'spec.colour')).toContain('write { message: ');
    expect(wrongType).not.toContainCause('spec.hostname');
  });

  test('a broken oneOf is named in quotes at the root', async () => {
    const pick = {
      type: 'object',
      properties: { a: { type: 'string' }, b: { type: 'string' } },
      oneOf: [{ required: ['a'] }, { required: ['b'] }],
    };
    const create = await defineResource('Choice', 'choices', { type: 'object', properties: { pick } });
    const error = await caught(create({ pick: { a: 'a', b: 'b' } }));
    expect(refusal(error, 'spec.pick')).toContain("write { field: '', message: ");
    expect(error).not.toContainCause('spec.other');
  });

  test("an apply conflict joins a map's key with bare dots", async () => {
    const apply = (fieldManager) =>
      core().patchNamespacedConfigMap(
        {
          namespace,
          name: 'shared',
          fieldManager,
          body: { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'shared' }, data: { 'a.txt': fieldManager } },
        },
        setHeaderOptions('Content-Type', PatchStrategy.ServerSideApply),
      );
    await apply('one');
    const error = await caught(apply('two'));
    expect(refusal(error, 'data[a.txt]')).toContain("{ field: 'data.a.txt' }");
    expect(error).toContainCauses(['data.a.txt', { reason: 'Conflict' }]);
  });

  test('the reason of a Status that has causes can be found, and its body is a failure when it is returned', async () => {
    await core().createNamespace({ body: { metadata: { name: 'leaving' } } });
    await core().deleteNamespace({ name: 'leaving' });
    const create = () =>
      core().createNamespacedConfigMap({ namespace: 'leaving', body: { metadata: { generateName: 'a' } } });
    const error = await eventually(() => caught(create()), { timeout: 30_000 });
    expect(error).toContainCause({ reason: 'Forbidden' });
    expect(() => JSON.parse(error.body)).toHaveExactCauses([
      { field: 'metadata.namespace', reason: 'NamespaceTerminating' },
    ]);
  });

  test('the Status of a deletion is a success', async () => {
    await core().createNamespacedConfigMap({ namespace, body: { metadata: { name: 'brief' } } });
    expect(await core().deleteNamespacedConfigMap({ namespace, name: 'brief' })).toHaveExactCauses([]);
  });
});
