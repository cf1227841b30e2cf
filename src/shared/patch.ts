export type Method<This> = (this: This, ...args: unknown[]) => unknown;

/** Is called in place of a method, with that method and the arguments. */
type Around<This> = (this: This, original: Method<This>, args: unknown[]) => unknown;

/** Replaces a method, and returns a function that puts it back, unless something else has replaced it since. */
export function patch<This>(target: object, name: string, around: Around<This>): () => void {
  const methods = target as Record<string, Method<This>>;
  const before = Object.getOwnPropertyDescriptor(target, name);
  const original = methods[name]!;
  function value(this: This, ...args: unknown[]): unknown {
    return around.call(this, original, args);
  }
  // Among them is what `util.promisify` uses.
  const { prototype: _, ...properties } = Object.getOwnPropertyDescriptors(original);
  Object.defineProperties(value, properties);
  Object.defineProperty(target, name, { ...before, value, writable: true, configurable: true });
  return () => {
    if (methods[name] !== value) return;
    if (before) Object.defineProperty(target, name, before);
    else delete methods[name];
  };
}
