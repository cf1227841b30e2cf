type AnyFunction = (...args: unknown[]) => unknown;

/** Puts `around` in place of a method. It gets the arguments and a way to call the original, whose properties stay. */
export function wrap(target: object, name: string, around: (args: unknown[], call: AnyFunction) => unknown): void {
  const methods = target as Record<string, AnyFunction>;
  const original = methods[name]!;
  function wrapper(this: unknown, ...args: unknown[]): unknown {
    return around.call(this, args, (...given) => Reflect.apply(original, this, given));
  }
  const { prototype: _, ...properties } = Object.getOwnPropertyDescriptors(original);
  methods[name] = Object.defineProperties(wrapper, properties);
}
