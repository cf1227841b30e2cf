import { unknownInsides } from './driver';

export type Method<This> = (this: This, ...args: unknown[]) => unknown;

/** Is called in place of a method, with that method and the arguments. */
type Around<This> = (this: This, original: Method<This>, args: unknown[]) => unknown;

/** A property of a value that may be of any type. */
export function propertyOf(value: unknown, ...path: string[]): unknown {
  return path.reduce((holder, key) => (holder as Record<string, unknown> | null | undefined)?.[key], value);
}

export function hasMethods(value: unknown, ...names: string[]): boolean {
  return names.every((name) => typeof propertyOf(value, name) === 'function');
}

/** The object in a prototype chain that defines the first of these methods. Throws unless all of them are there. */
export function ownerOf(driver: string, value: unknown, ...names: [string, ...string[]]): object {
  const missing = names.find((name) => !hasMethods(value, name));
  if (missing) throw unknownInsides(driver, `method ${missing} where one is expected`);
  let owner = value as object;
  while (!Object.hasOwn(owner, names[0])) owner = Object.getPrototypeOf(owner);
  return owner;
}

/** Replaces a method, and returns a function that puts it back, unless something else has replaced it since. */
export function patch<This>(target: object, name: string, around: Around<This>): () => void {
  const methods = target as Record<string, Method<This>>;
  const before = Object.getOwnPropertyDescriptor(target, name);
  const original = methods[name]!;
  function value(this: This, ...args: unknown[]): unknown {
    return around.call(this, original, args);
  }
  Object.defineProperty(target, name, { ...before, value, writable: true, configurable: true });
  return () => {
    if (methods[name] !== value) return;
    if (before) Object.defineProperty(target, name, before);
    else delete methods[name];
  };
}
