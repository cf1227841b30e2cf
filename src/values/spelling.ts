import { isIterable, isList, isObject, isPlain, isRegExp, type Properties, tagOf } from '../kinds';
import { membersOf } from './class-members';
import { isMatcher, isStockMatcher } from './matcher';
import { keysOf, read } from './properties';
import { predicateOf } from './satisfying';

/** Past this many objects in one expectation, the rest go by their identity. Getters can give a value no end. */
const MAX_OBJECTS = 500;
/** A spelling of so many characters is worth remembering. */
const LONG = 200;

/**
 * Spells out expectations so that two with the same spelling accept exactly the same values, under any options.
 * Two calls of `expect.any(String)` are spelled alike. Whatever could hide a difference goes by its identity.
 * A large object is read once, and is then spelled as a number, so rows that share a parent cost no more than others.
 */
export class Speller {
  private readonly identities = new Map<unknown, string>();
  private readonly numbers = new Map<string, string>();
  private readonly spellings = new Map<object, string>();
  private readonly open: object[] = [];
  private objectsLeft = 0;

  spell(expected: unknown): string {
    this.objectsLeft = MAX_OBJECTS;
    return this.ofPart(expected);
  }

  private ofPart(value: unknown): string {
    if (typeof value === 'string') return JSON.stringify(value);
    if (typeof value === 'function' || typeof value === 'symbol') return this.ofIdentity(value);
    if (!isObject(value)) return Object.is(value, -0) ? '-0' : `${typeof value} ${value}`;
    const known = this.spellings.get(value);
    if (known) return known;
    // An object that is met inside itself goes by its identity from then on.
    if (this.open.includes(value)) return this.remember(value, this.ofIdentity(value));
    if (this.objectsLeft-- <= 0) return this.ofIdentity(value);
    this.open.push(value);
    const spelling = this.ofObject(value);
    this.open.pop();
    if (spelling.length < LONG) return this.spellings.get(value) ?? spelling;
    const number = this.numbers.get(spelling) ?? this.numbers.set(spelling, `@${this.numbers.size}`).get(spelling)!;
    return this.spellings.get(value) ?? this.remember(value, number);
  }

  private remember(value: object, spelling: string): string {
    this.spellings.set(value, spelling);
    return spelling;
  }

  private ofObject(value: Properties): string {
    const isOpen = isMatcher(value) ? isStockMatcher(value) : isList(value) || isPlain(value) || isOnlyKeys(value);
    const state = isRegExp(value) ? JSON.stringify(String(value)) : tagOf(value) === 'Date' ? Number(value) : undefined;
    if (!isOpen && state === undefined) return this.ofIdentity(predicateOf(value) ?? value);
    const parts = keysOf(value).map((key) => `${this.ofPart(key)}:${this.ofPart(read(value, key))}`);
    return `${this.ofIdentity(Object.getPrototypeOf(value))}(${state ?? (isList(value) ? value.length : '')} ${parts.sort()})`;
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
