// Holds `Date` still, as on a very fast machine, so that rows which are stamped one after the other tie.
import timers from 'node:timers';
import timerPromises from 'node:timers/promises';
import vm from 'node:vm';
import { type Method, patch } from '../../shared/patch';

/** In real milliseconds. */
const LONGEST_HOLD = 100;

const realNow = Date.now;
let held = 0;
let isHolding = false;

function now(): number {
  const real = realNow();
  if (!isHolding || real - held >= LONGEST_HOLD) held = Math.max(held, real);
  isHolding = true;
  return held;
}

function release(): void {
  isHolding = false;
}

/** Fake timers come later, and replace this `Date` as they would the real one. */
function holdIn(realm: typeof globalThis): void {
  const RealDate = realm.Date;
  const HeldDate = new Proxy(RealDate, {
    apply: () => new RealDate(now()).toString(),
    construct: (target, args, newTarget) => Reflect.construct(target, args.length > 0 ? args : [now()], newTarget),
  });
  RealDate.now = now;
  RealDate.prototype.constructor = HeldDate;
  Object.defineProperty(realm, 'Date', { value: HeldDate, writable: true, configurable: true });
}

function releaseWhenTimersFire(): void {
  for (const name of ['setTimeout', 'setInterval'] as const) {
    patch(timers, name, (start, [callback, ...rest]) => {
      function fire(this: unknown, ...args: unknown[]): unknown {
        release();
        return Reflect.apply(callback as () => unknown, this, args);
      }
      return start(typeof callback === 'function' ? fire : callback, ...rest);
    });
    Object.assign(globalThis, { [name]: timers[name] });
  }
  function releaseAfter(this: unknown, wait: Method<unknown>, args: unknown[]): unknown {
    return (wait.apply(this, args) as Promise<unknown>).finally(release);
  }
  patch(timerPromises, 'setTimeout', releaseAfter);
  patch(timerPromises.scheduler, 'wait', releaseAfter);
  patch(timerPromises, 'setInterval', (call, args) => {
    const ticks = call(...args) as object;
    patch(ticks, 'next', releaseAfter);
    return ticks;
  });
}

export function holdClock(): void {
  holdIn(globalThis);
  releaseWhenTimersFire();
  // Jest and Vitest's vm pools run each test file in a context that has a `Date` of its own.
  patch(vm, 'createContext', (call, args) => {
    const isGivenDate = Object.hasOwn(Object(args[0]), 'Date');
    const context = call(...args) as vm.Context;
    // One that is given a `Date`, which may be a fake, keeps it.
    if (!isGivenDate) holdIn(vm.runInContext('this', context));
    return context;
  });
}
