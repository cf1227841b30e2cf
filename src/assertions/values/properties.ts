import type { Properties } from '../../shared/kinds';

/** Stands for a property whose getter threw. It equals nothing, so order cannot decide whether a check throws. */
export class Unreadable {
  constructor(readonly error: unknown) {}
}

export function readProperty(owner: unknown, key: PropertyKey): unknown {
  try {
    return (owner as Properties | null | undefined)?.[key];
  } catch (error) {
    return new Unreadable(error);
  }
}

/** Whether `key` is the object's own, and enumerable. */
export function isEnumerable(owner: object, key: PropertyKey): boolean {
  return Object.prototype.propertyIsEnumerable.call(owner, key);
}

/** Own enumerable keys, symbols included. */
export function keysOf(owner: object): (string | symbol)[] {
  const keys: (string | symbol)[] = Object.keys(owner);
  for (const symbol of Object.getOwnPropertySymbols(owner)) if (isEnumerable(owner, symbol)) keys.push(symbol);
  return keys;
}
