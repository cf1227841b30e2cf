// Run with node:test, and as a plain script, in both module systems.
import assert from 'node:assert/strict';
import {
  addCauseFormat,
  assertHasMaxBy,
  type Cause,
  causesOf,
  containsAll,
  containsCause,
  hasOrder,
  inEveryOrder,
  inStableOrder,
  isSorted,
  MismatchError,
  readResponse,
  UsageError,
  unorderedEqual,
} from 'orderless';

export async function useOrderless(): Promise<void> {
  const equal: boolean = unorderedEqual([[1, 2]], [[2, 1]]);
  const causes: Cause[] = causesOf([{ field: 'a', message: 'm' }]);
  assert.deepEqual([equal, causes[0]?.field], [true, 'a']);
  assert.throws(() => assertHasMaxBy([{ n: 1 }, { n: 2 }], (item) => item.n, { n: 1 }), MismatchError);

  const waiting: Promise<undefined> = inEveryOrder([1, 2], async (items) => containsAll(items, [1]));
  await waiting;

  assert.ok(isSorted(inStableOrder([10, 2])) && hasOrder(['a', 'b', 'c'], ['a', 'c']));
  // Run as CJS, this asks the ESM build about a format that was added to the other.
  const remove = addCauseFormat((value) => (value === 'fault' ? [{ field: 'a' }] : undefined));
  const response = await readResponse(new Response('fault', { status: 400 }));
  assert.ok((await import('orderless')).containsCause(response, 'a'));
  remove();

  // @ts-expect-error: an unknown option
  assert.throws(() => unorderedEqual([], [], { orderd: [] }), UsageError);
  // @ts-expect-error: a promise
  assert.throws(() => containsAll(Promise.resolve([1]), [1]), UsageError);
  // @ts-expect-error: not an expectation
  assert.throws(() => containsCause([], 5), UsageError);
  // @ts-expect-error: no such property
  assert.throws(() => assertHasMaxBy([{ n: 1 }], (item) => item.m, 1), UsageError);
}
