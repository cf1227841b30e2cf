// Finds the user's lines behind a query, also if an ORM sends it from a callback in which none of them is on the stack.
import { createHook, executionAsyncResource } from 'node:async_hooks';
import { captureTrace, userLinesOf } from '../../reorder/call-site';
import type { Place } from '../protocol';

type Realm = typeof globalThis;

/** Where a promise or a callback was made, and where the one that was running then was made. */
interface Origin {
  readonly trace: Error;
  readonly earlier: Origin | undefined;
  /** In node:test, each test is such a resource. */
  readonly test: { readonly name?: string } | undefined;
}

const MOST_LINES = 3;
const MOST_STEPS = 100;
/** Sockets are left out, since one is opened for an earlier query and would give that query's lines. */
const FOLLOWED = new Set(['PROMISE', 'Microtask', 'TickObject', 'Immediate', 'Timeout', 'Test']);
const ORIGIN = Symbol('origin');

let isFollowing = false;
/** Set by the reporter of a runner that runs its tests in the same process. */
export const running: { test?: string } = {};

function originNow(realm: Realm, test?: object): Origin {
  const earlier = (executionAsyncResource() as { [ORIGIN]?: Origin })[ORIGIN];
  return { trace: captureTrace(realm), earlier, test: test ?? earlier?.test };
}

/** This takes a stack for every promise, which is slow, so only one run does it. */
export function followAsyncCalls(realm: () => Realm): void {
  if (isFollowing) return;
  isFollowing = true;
  createHook({
    init(_id, type, _trigger, resource) {
      if (!FOLLOWED.has(type)) return;
      const value = originNow(realm(), type === 'Test' ? resource : undefined);
      Object.defineProperty(resource, ORIGIN, { value, configurable: true });
    },
  }).enable();
}

interface ExpectState {
  readonly currentTestName?: string;
}

function testOfExpect(realm: Realm): string | undefined {
  const globals = realm as unknown as Record<symbol, { getState?(): ExpectState; state?: ExpectState } | undefined>;
  const ofVitest = globals[Symbol.for('expect-global')]?.getState?.();
  return (ofVitest ?? globals[Symbol.for('$$jest-matchers-object')]?.state)?.currentTestName;
}

/** Gives a function that reads the lines, since turning stacks into text is the slow part. */
export function placeNow(realm: Realm): () => Omit<Place, 'id'> | undefined {
  const start = originNow(realm);
  const test = running.test ?? start.test?.name ?? testOfExpect(realm);
  return () => {
    let origin: Origin | undefined = start;
    for (let step = 0; origin && step < MOST_STEPS; step++, origin = origin.earlier) {
      const lines = [...new Set(userLinesOf(origin.trace))].slice(0, MOST_LINES);
      if (lines.length > 0) return { lines, test };
    }
    return undefined;
  };
}
