import { isList, isObject, isPlain, isRegExp, tagOf } from '../kinds';
import { isMatcher, isStockMatcher } from './matcher';
import { keysOf, read } from './properties';
import { predicateOf } from './satisfying';

/** Past this many parts, which also ends a cycle, a value goes by its identity. */
const MAX_PARTS = 500;

/**
 * Spells out expectations so that two with the same spelling accept exactly the same values, under any options.
 * Two calls of `expect.any(String)` are spelled alike. Whatever could hide a difference goes by its identity.
 */
export class Speller {
  private readonly identities = new Map<unknown, string>();
  private partsLeft = 0;

  spell(expected: unknown): string {
    this.partsLeft = MAX_PARTS;
    const spelling = this.ofPart(expected);
    return this.partsLeft < 0 ? this.ofIdentity(expected) : spelling;
  }

  private ofPart(value: unknown): string {
    if (--this.partsLeft < 0) return '';
    if (typeof value === 'string') return JSON.stringify(value);
    if (typeof value === 'function' || typeof value === 'symbol') return this.ofIdentity(value);
    if (!isObject(value)) return Object.is(value, -0) ? '-0' : `${typeof value} ${value}`;
    const isOpen = isMatcher(value) ? isStockMatcher(value) : isList(value) || isPlain(value);
    const state = isRegExp(value) ? JSON.stringify(String(value)) : tagOf(value) === 'Date' ? Number(value) : undefined;
    if (!isOpen && state === undefined) return this.ofIdentity(predicateOf(value) ?? value);
    const parts = keysOf(value).map((key) => `${this.ofPart(key)}:${this.ofPart(read(value, key))}`);
    return `${this.ofIdentity(Object.getPrototypeOf(value))}(${state ?? (isList(value) ? value.length : '')} ${parts.sort()})`;
  }

  private ofIdentity(value: unknown): string {
    return this.identities.get(value) ?? this.identities.set(value, `#${this.identities.size}`).get(value)!;
  }
}
