// A workload moves off a cluster. Its replicas divide by weight, and a field set on a member then stays set.
import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import {
  assertContainsAll,
  assertContainsNone,
  assertUnorderedEqual,
  consistently,
  eventually,
  inEveryOrder,
} from 'orderless';

// The controller under test. Each pass places the workload, and syncs the members without undoing their own fields.
const weights = { east: 2, west: 1, north: 3 };
const binding = { targets: [] };
const members = {};

function reconcile() {
  const total = Object.values(weights).reduce((sum, weight) => sum + weight);
  const placed = Object.entries(weights).map(([name, weight]) => ({ name, replicas: (6 * weight) / total }));
  binding.targets = placed.sort(() => Math.random() - 0.5);
  for (const { name, replicas } of placed) members[name] = { ...members[name], replicas };
}

reconcile();
const controller = setInterval(reconcile, 10);

try {
  delete weights.north;

  await eventually(() => {
    const names = binding.targets.map(({ name }) => name);
    assertContainsAll(names, ['east', 'west']);
    assertContainsNone(names, ['north']);
  });

  const wanted = [
    { name: 'east', replicas: 4 },
    { name: 'west', replicas: 2 },
  ];
  // Flaky: the targets come in any order.
  assert.throws(() => inEveryOrder(binding.targets, (targets) => isDeepStrictEqual(targets, wanted)), /1 of 2 orders/);
  assertUnorderedEqual(binding.targets, wanted);

  // One look straight after the write would pass even if the next sync undid it.
  members.east.paused = true;
  await consistently(() => members.east.paused === true, { duration: 100, interval: 10 });
} finally {
  clearInterval(controller);
}
console.log('The workload left north, divided 4 to 2, and stayed paused on east.');
