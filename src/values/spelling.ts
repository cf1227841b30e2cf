import { isIterable, isList, isObject, isPlain, isRegExp, type Properties, tagOf } from '../kinds';
import { membersOf } from './class-members';
import { isMatcher, isStockMatcher } from './matcher';
import { keysOf, read } from './properties';
import { predicateOf } from './satisfying';

/** Past this many objects in one expectation, the rest go by their identity. Getters can give a value no end. */
const MAX_OBJECTS = 500;

/**
 * Spells out expectations so that two with the same spelling accept exactly the same values, under any options.
 * Two calls of `expect.any(String)` are spelled alike. Whatever could hide a difference goes by its identity.
 * Each object is read once, and its spelling is then a number, so rows that share a large parent cost no more than others.
 */
export class Speller {
  private readonly identities = new Map<unknown, string>();
  private readonly numbers = new Map<string, string>();
  private readonly spellings = new Map<object, string>();
  private objectsLeft = 0;

  spell(expected: unknown): string {
    this.objectsLeft = MAX_OBJECTS;
    return this.ofPart(expected);
  }

  private ofPart(value: unknown): string {
    if (typeof value === 'string') return JSON.stringify(value);
    if (typeof value === 'function' || typeof value === 'symbol') return this.ofIdentity(value);
    if (!isObject(value)) return Object.is(value, -0) ? '-0' : `${typeof value} ${value}`;
    if (!this.spellings.has(value)) {
      if (this.objectsLeft-- <= 0) return this.ofIdentity(value);
      // Empty while it is being spelled. If it is met inside itself, it goes by its identity from then on.
      this.spellings.set(value, '');
      const spelling = this.ofObject(value);
      if (this.spellings.get(value) === '') this.spellings.set(value, spelling);
    } else if (this.spellings.get(value) === '') {
      this.spellings.set(value, this.ofIdentity(value));
    }
    return this.spellings.get(value)!;
  }

  private ofObject(value: Properties): string {
    const isOpen = isMatcher(value) ? isStockMatcher(value) : isList(value) || isPlain(value) || isOnlyKeys(value);
    const state = isRegExp(value) ? JSON.stringify(String(value)) : tagOf(value) === 'Date' ? Number(value) : undefined;
    if (!isOpen && state === undefined) return this.ofIdentity(predicateOf(value) ?? value);
    const parts = keysOf(value).map((key) => `${this.ofPart(key)}:${this.ofPart(read(value, key))}`);
    const text = `${this.ofIdentity(Object.getPrototypeOf(value))}(${state ?? (isList(value) ? value.length : '')} ${parts.sort()})`;
    return this.numbers.get(text) ?? this.numbers.set(text, `@${this.numbers.size}`).get(text)!;
  }

  private ofIdentity(value: unknown): string {
    return this.identities.get(value) ?? this.identities.set(value, `#${this.identities.size}`).get(value)!;
  }
}

/** An instance, such as an entity, that keeps nothing out of its keys. */
function isOnlyKeys(value: Properties): boolean {
  if (tagOf(value) !== 'Object' || isIterable(value) || membersOf(value).hasPrivateFields) return false;
  const { length } = keysOf(value);
  return length > 0 && length === Reflect.ownKeys(value).length;
}
