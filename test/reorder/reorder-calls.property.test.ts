import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { reorderCalls } from '../../src/reorder';
import { chooser, random } from '../support/random';
import { setOrder } from './support/reordering';

/** Gives a function that resolves with the one that releases it. */
function lockOf() {
  let last = Promise.resolve();
  return () => {
    const free = last;
    let release: () => void;
    last = new Promise((resolve) => {
      release = resolve;
    });
    return free.then(() => release);
  };
}

/** A tree of work. Its result does not depend on the order in which anything settles. */
function randomWork(next, depth, mayLock = true) {
  const choose = chooser(next);
  const id = Math.floor(next() * 1000);
  if (depth === 0)
    return { id, kind: choose(['instant', 'instant', 'slow', 'rejects', 'throws', 'plain', 'abandons']) };
  const kind = choose(['all', 'all', 'each', ...(mayLock ? ['lock', 'pool'] : [])]);
  const parts = Array.from({ length: choose([1, 2, 3]) }, () =>
    randomWork(next, choose([0, depth - 1]), mayLock && kind !== 'lock' && kind !== 'pool'),
  );
  return { id, kind, parts };
}

function run(work, wrap) {
  const [acquire, enterPool] = [wrap(lockOf()), lockOf()];
  const never = wrap(() => new Promise(() => {}));
  const settled = async (part) => {
    try {
      return await perform(part);
    } catch (error) {
      return `failed ${error}`;
    }
  };
  const all = (parts) => Promise.all(parts.map(settled));
  const holding = async (take, parts) => {
    const release = await take();
    return all(parts).finally(release);
  };
  const actions = {
    instant: async ({ id }) => id,
    slow: ({ id }) => sleep(id % 4, id),
    rejects: ({ id }) => (id % 2 ? Promise.reject(id) : sleep(1).then(() => Promise.reject(id))),
    throws({ id }) {
      throw id;
    },
    plain: ({ id }) => id,
    abandons: ({ id }) => (id % 4 ? Promise.resolve(id) : Promise.race([perform({ id, kind: 'slow' }), never()])),
    all: ({ parts }) => all(parts),
    async each({ parts }) {
      const results = [];
      for (const part of parts) results.push(await settled(part));
      return results;
    },
    lock: ({ parts }) => holding(acquire, parts),
    pool: ({ parts }) => holding(enterPool, parts),
  };
  const perform = wrap((part) => actions[part.kind](part));
  return all(work);
}

test.each(['reverse', '1'])(
  'with the order %s, no work hangs, gives another result, or leaves a rejection unhandled',
  async (order) => {
    setOrder(order);
    const unhandled = [];
    const note = (reason) => unhandled.push(reason);
    process.on('unhandledRejection', note);
    onTestFinished(() => void process.off('unhandledRejection', note));

    // The first are run alone, and the rest in groups whose calls share batches.
    for (let seed = 0, size = 1; seed < 400; seed += size, size = seed < 20 ? 1 : 40) {
      const trees = Array.from({ length: size }, (_, at) => random(seed + at)).map((next) =>
        [0, 1, 2].map(() => randomWork(next, 3)),
      );
      const resultsWith = (wrap) => Promise.all(trees.map((work) => run(work, wrap)));
      const wanted = await resultsWith((fn) => fn);
      expect(
        await Promise.race([resultsWith(reorderCalls), sleep(60_000, 'hung', { ref: false })]),
        `seed ${seed}`,
      ).toEqual(wanted);
    }
    expect(unhandled).toEqual([]);
  },
);
