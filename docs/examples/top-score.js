// A scheduler scores nodes. The chosen one must have the top score, though others may tie with it or score 0.
import assert from 'node:assert/strict';
import { assertHasMaxBy, hasMaxBy, inEveryOrder } from 'orderless';

const report = [
  { node: 'a', score: 90 },
  { node: 'b', score: 90 },
  { node: 'c', score: 0 },
];
const chosen = 'a';

// Flaky: after sorting, a and b may each come first.
const flaky = (scores) => scores.toSorted((x, y) => y.score - x.score)[0].node === chosen;
assert.ok(flaky(report));
assert.throws(() => inEveryOrder(report, flaky), /failed in 3 of 6 orders/);

inEveryOrder(report, (scores) => assertHasMaxBy(scores, 'score', { node: chosen }));
assert.equal(hasMaxBy(report, 'score', { node: 'c' }), false);
console.log('The chosen node has the top score in all 6 orders.');
