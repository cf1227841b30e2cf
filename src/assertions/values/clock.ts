import type { Properties } from '../../shared/kinds';

/**
 * Whether `run` asks for the time. Its `code` cannot tell: `this.#at || new Date()` asks only if there is no `#at`. So the
 * clocks are watched during this one call, and give the time as usual.
 */
export function readsClock(code: string, run: () => unknown): boolean {
  if (!/\b(?:Date|performance|hrtime)\b/.test(code)) return false;
  let isRead = false;
  const watcher: ProxyHandler<new () => object> = {
    get(clock, name) {
      isRead ||= name === 'now' || name === 'bigint';
      return Reflect.get(clock, name);
    },
    apply(clock, self, args) {
      isRead = true;
      return Reflect.apply(clock, self, args);
    },
    construct(clock, args) {
      isRead ||= args.length === 0;
      return Reflect.construct(clock, args);
    },
  };
  const { performance, process } = globalThis;
  const clocks = { Date: globalThis, now: performance, hrtime: process } as unknown as Record<string, Properties>;
  const restores = Object.entries(clocks).map(([name, owner]) => {
    if (typeof owner?.[name] !== 'function') return () => true;
    const own = Object.getOwnPropertyDescriptor(owner, name);
    Reflect.defineProperty(owner, name, { value: new Proxy(owner[name], watcher), configurable: true });
    return () => (own ? Reflect.defineProperty(owner, name, own) : Reflect.deleteProperty(owner, name));
  });
  try {
    run();
  } finally {
    for (const restore of restores) restore();
  }
  return isRead;
}
