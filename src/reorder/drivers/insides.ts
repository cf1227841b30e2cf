// Finds the parts of a driver that are to be patched.
import { unknownInsides } from './driver';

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
