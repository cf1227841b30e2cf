import { isIterable, isList, isObject, isPlain, isRegExp, type Properties, tagOf } from '../../shared/kinds';
import { membersOf } from './class-members';
import { isMatcher, isStockMatcher } from './matcher';
import { keysOf, readProperty } from './properties';
import { predicateOf } from './satisfying';

/** After this many objects in one expectation, the rest go by identity. Getters can make a value infinitely deep. */
const MAX_OBJECTS = 500;

/**
 * Gives each expectation a text signature. Two with the same signature accept exactly the same values, under any
 * options: two calls of `expect.any(String)`, for example. An object that could hide a difference is written by its
 * identity. An object is read once and then written as a number, so rows that share a parent cost no more than others.
 */
export class Signatures {
  private readonly identities = new Map<unknown, string>();
  private readonly numbers = new Map<string, string>();
  private readonly known = new Map<object, string | undefined>();
  private objectsLeft = 0;

  of(expected: unknown): string {
    this.objectsLeft = MAX_OBJECTS;
    return this.ofPart(expected);
  }

  private ofPart(value: unknown): string {
    if (typeof value === 'string') return JSON.stringify(value);
    if (typeof value === 'function' || typeof value === 'symbol') return this.ofIdentity(value);
    if (!isObject(value)) return Object.is(value, -0) ? '-0' : `${typeof value} ${value}`;
    const { known, numbers } = this;
    // An object that is met inside itself is written by its identity from then on.
    if (known.has(value)) return known.get(value) ?? known.set(value, this.ofIdentity(value)).get(value)!;
    if (this.objectsLeft-- <= 0) return this.ofIdentity(value);
    known.set(value, undefined);
    const text = this.ofObject(value);
    if (!numbers.has(text)) numbers.set(text, `@${numbers.size}`);
    return known.get(value) ?? known.set(value, numbers.get(text)).get(value)!;
  }

  private ofObject(value: Properties): string {
    const isTransparent = isMatcher(value)
      ? isStockMatcher(value)
      : isList(value) || isPlain(value) || hasOnlyPublicState(value);
    const state = isRegExp(value) ? JSON.stringify(String(value)) : tagOf(value) === 'Date' ? Number(value) : undefined;
    if (!isTransparent && state === undefined) return this.ofIdentity(predicateOf(value) ?? value);
    const parts = keysOf(value).map((key) => `${this.ofPart(key)}:${this.ofPart(readProperty(value, key))}`);
    return `${this.ofIdentity(Object.getPrototypeOf(value))}(${state ?? (isList(value) ? value.length : '')} ${parts.sort()})`;
  }

  private ofIdentity(value: unknown): string {
    return this.identities.get(value) ?? this.identities.set(value, `#${this.identities.size}`).get(value)!;
  }
}

/** Whether all of an instance's state is in its enumerable keys, as an entity's is. */
function hasOnlyPublicState(value: Properties): boolean {
  if (tagOf(value) !== 'Object' || isIterable(value) || membersOf(value).hasPrivateFields) return false;
  const { length } = keysOf(value);
  return length > 0 && length === Reflect.ownKeys(value).length;
}
