// A fleet scales down. Servers go in the order no state, Initializing, StandingBy, and then the counts settle.
import assert from 'node:assert/strict';
import { assertHasCounts, assertIsSortedBy, eventually, inEveryOrder } from 'orderless';

const servers = [
  { name: 'a', status: { state: 'StandingBy' } },
  { name: 'b', status: { state: 'Initializing' } },
  { name: 'c', status: {} },
  { name: 'd', status: { state: 'Initializing' } },
  { name: 'e', status: { state: 'StandingBy' } },
  { name: 'f', status: { state: 'Active' } },
];

// The controller under test. It breaks ties by the order in which it listed the servers, and deletes one at a time.
function chooseToDelete(listed, amount) {
  const inState = (state) => listed.filter((server) => server.status.state === state);
  return [undefined, 'Initializing', 'StandingBy'].flatMap(inState).slice(0, amount);
}

function scaleDown(listed, amount) {
  const fleet = new Set(listed);
  for (const [turn, server] of chooseToDelete(listed, amount).entries())
    setTimeout(() => fleet.delete(server), 10 * turn);
  return fleet;
}

// Flaky: this names the servers, but b and d tie, and so do a and e.
const flaky = (listed) =>
  chooseToDelete(listed, 4)
    .map(({ name }) => name)
    .join('') === 'cbda';
assert.ok(flaky(servers));
assert.throws(() => inEveryOrder(servers, flaky), /failed in 540 of 720 orders/);

const stateOf = (server) => server.status.state ?? 'none';
inEveryOrder(servers, (listed) => {
  const chosen = chooseToDelete(listed, 4);
  assertIsSortedBy(chosen, stateOf, { ranks: ['none', 'Initializing', 'StandingBy'] });
  assertHasCounts(chosen, stateOf, { none: 1, Initializing: 2, StandingBy: 1 });
});

// Flaky too: this counts before the controller has finished.
const fleet = scaleDown(servers, 4);
assert.throws(() => assert.equal(fleet.size, 2));

await eventually(() => assertHasCounts(fleet, stateOf, { StandingBy: 1, Active: 1, Initializing: 0 }));
console.log('The servers went in order of state, and the counts settled.');
