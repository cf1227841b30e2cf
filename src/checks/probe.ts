// Trial calls that tell what a user's function does with its arguments, where its results alone cannot.

/** What `run` gives, or `undefined` if it throws. A trial may well pass what the function was never meant to get. */
export function tryOut<T>(run: () => T): T | undefined {
  try {
    return run();
  } catch {
    return undefined;
  }
}

/** The properties that `run` reads from the values it wraps in `watch`. Converting one, as `a > b` does, reads some. */
export function namesRead(run: (watch: (value: unknown) => unknown) => unknown): PropertyKey[] {
  const names = new Set<PropertyKey>();
  const get = (target: object, name: PropertyKey): unknown => {
    names.add(name);
    return Reflect.get(target, name);
  };
  tryOut(() => run((value) => new Proxy(Object(value), { get })));
  return [...names];
}
