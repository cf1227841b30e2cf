import { UsageError } from '../shared/errors';
import { describeKind, isObject, isThenable, tagOf } from '../shared/kinds';
import { type CallSite, captureTrace } from './call-site';
import { Scheduler } from './calls/scheduler';
import { finder } from './finder';
import { namedSource, readName } from './named-source';
import { isPaused, state } from './state';

type AnyFunction = (...args: never[]) => unknown;
type MaybeMock = AnyFunction & { getMockName?(): string; getMockImplementation?(): AnyFunction | undefined };

/** What Vitest and Jest call a mock that the user has not named. */
const DEFAULT_MOCK_NAME = /^(?:(?:vi|jest)\.fn\(\)|spy|Mock|mockConstructor|)$/;

function nameOf(fn: MaybeMock): string {
  const names = [fn.getMockName?.(), fn.getMockImplementation?.()?.name, fn.name];
  return names.find((name) => typeof name === 'string' && !DEFAULT_MOCK_NAME.test(name)) ?? 'an unnamed function';
}

/**
 * Whether a value is a built-in promise, from any realm, with no subclass and no extra properties. Only those can be
 * replaced by a promise of ours. Calling `then` on a lazy query would run it, and ours has no methods such as `cancel`.
 */
function isPlainPromise(value: unknown): value is Promise<unknown> {
  if (!isObject(value) || tagOf(value) !== 'Promise' || Object.keys(value).length > 0) return false;
  const inherited: unknown = Object.getPrototypeOf(Object.getPrototypeOf(value));
  return inherited !== null && Object.getPrototypeOf(inherited) === null;
}

/**
 * The same function, but calls that overlap settle in another order. Each starts at once and gets its own result, so
 * code that relies on calls finishing in the order in which they were made fails on every run. A mock is still a mock:
 * write `reorderCalls(vi.fn(f))`, since inside `vi.fn` the next `mockImplementation` would drop the wrapper.
 *
 * A batch is the calls, of all wrapped functions, that are made before one of them finishes. Calls that follow from
 * different results of a batch keep their order, so two steps do not cancel out unless unwrapped I/O lies between them.
 * After 100 ms of real time in which none of its calls finishes, a batch stops waiting. What is not a plain promise
 * passes through untouched. To change the order in which calls take effect too, await a wrapped no-op before the effect.
 *
 * @param name What a failing test's note calls the function.
 * @example
 * const locate = reorderCalls(vi.fn(async (item) => item.bin), 'locate');
 * await Promise.all(items.map(async (item) => bins.push(await locate(item)))); // the last item's bin comes first
 */
export function reorderCalls<F extends (...args: never[]) => unknown>(fn: F, name?: string): F {
  if (typeof fn !== 'function') {
    const advice = isThenable(fn) ? ' Write reorderCalls(load), not reorderCalls(load()).' : '';
    throw new UsageError(`reorderCalls takes a function. Received ${describeKind(fn)}.${advice}`);
  }
  const givenName = readName(name, "reorderCalls(fn, 'locate')");
  const [{ id }, order] = namedSource('reorderCalls', givenName ?? nameOf(fn));
  if (!order || order === 'given') return fn;

  const site: CallSite = { trace: state.log && captureTrace() };
  function report(): void {
    // A mock may have been given its name since it was wrapped.
    const source = givenName ?? nameOf(fn);
    finder?.moved({ id, source }, ['calls']);
    state.log?.add({ id: `calls ${source}`, source, moves: ['calls'], site });
  }

  const wrapped: F = new Proxy(fn, {
    apply(target, self, args) {
      if (isPaused()) return Reflect.apply(target, self, args);
      finder?.here()?.(id);
      state.scheduler ??= new Scheduler();
      const { scheduler } = state;
      const call = scheduler.join(order, report);
      let promise: Promise<unknown> | undefined;
      try {
        const result: unknown = Reflect.apply(target, self, args);
        if (!isPlainPromise(result)) return result;
        promise = result;
      } finally {
        if (!promise) scheduler.leave(call);
      }
      return new Promise((resolve, reject) => {
        promise.then(
          (value) => scheduler.finish(call, () => resolve(value)),
          (error) => scheduler.finish(call, () => reject(error)),
        );
      });
    },
    get(target, key, receiver) {
      const value: unknown = Reflect.get(target, key, receiver);
      if (typeof value !== 'function' || typeof key !== 'string' || !/^mock[A-Z]/.test(key)) return value;
      // A mock's methods return the mock, which would drop the wrapper in `reorderCalls(vi.fn()).mockResolvedValue(1)`.
      return (...args: unknown[]) => {
        const result: unknown = Reflect.apply(value, target, args);
        return result === target ? wrapped : result;
      };
    },
  });
  return wrapped;
}
