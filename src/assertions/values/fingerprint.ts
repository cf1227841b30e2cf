import { classNameOf, isObject, type Properties } from '../../shared/kinds';
import { MAX_DEPTH, rejectEndless, WORTH_REMEMBERING } from '../limits';
import {
  type Atom,
  type Content,
  HOLE,
  isBytes,
  itemScope,
  type Part,
  scopeInside,
  scopeShown,
  withHoles,
  withYield,
} from './content';
import { contentOf } from './content-of';
import { hashBytes, hashPrimitive, hashText, mix } from './hash';
import { likenessOf } from './likeness';
import { isEndless } from './links';
import { isMatcher, matcherName } from './matcher';
import { keysOf, readProperty } from './properties';
import type { Scope } from './scope';

export interface Detail {
  /** How many levels are read. A fixed cut is what gives equal cycles of different lengths one fingerprint. */
  readonly depth: number;
  /** Whether symbol keys are read. Listing them is slow, and they seldom tell rows apart. */
  readonly symbols?: boolean;
  /** Functions, symbols and promises go by name instead of identity, so that the order they are met in cannot show. */
  readonly stable?: boolean;
  /**
   * Also reads private state, the order inside value objects, and what iterables with properties yield. An object literal
   * that equals such a value may then hash differently.
   */
  readonly fine?: boolean;
  /** Also tells apart what only `strict` does. Equal values may then differ. */
  readonly strict?: boolean;
  /** A value that has a likeness goes by that alone. */
  readonly loose?: boolean;
  /** Values that collide under one seed are unlikely to under another. */
  readonly seed?: number;
}

export const GUESS: Detail = { depth: 6, fine: true };
export const QUICK: Detail = { depth: 6 };
export const DEEP: Detail = { depth: 48, symbols: true };
export const WHOLE: Detail = { depth: MAX_DEPTH, symbols: true };

const SUSPECT_STEPS = 200_000;

/** Hashes values so that equal ones hash alike, whatever the order of their lists and keys. */
export class Fingerprinter {
  private steps = 0;
  /** The value that is being hashed, and the step at which to make sure that it has an end. */
  private root: Part | undefined;
  private suspectAt = Number.POSITIVE_INFINITY;
  private readonly identities = new Map<unknown, number>();
  private readonly costly = new Map<object, Map<number, number>>();

  constructor(readonly detail: Detail) {}

  of(value: unknown, scope: Scope, depth: number = this.detail.depth): number {
    this.steps++;
    if (scope.ignored) return 0;
    const likeness = this.detail.loose ? likenessOf(value) : undefined;
    if (likeness !== undefined) return typeof likeness === 'string' ? hashText(likeness) : this.ofIdentity(likeness);
    if (!isObject(value)) {
      if (typeof value !== 'function' && typeof value !== 'symbol') return hashPrimitive(value, this.detail.seed);
      return value === HOLE && !this.detail.strict ? hashPrimitive(undefined) : this.ofIdentity(value);
    }
    if (depth === this.detail.depth) {
      this.root = { value, scope };
      this.suspectAt = this.steps + SUSPECT_STEPS;
    } else if (this.steps > this.suspectAt) this.checkRoot();
    if (depth === 0) return 0;

    const place = scope.id * 1024 + depth;
    const known = this.costly.size === 0 ? undefined : this.costly.get(value)?.get(place);
    if (known !== undefined) return known;
    const stepsBefore = this.steps;
    let hash = this.ofObject(contentOf(value, scope), scope, depth);
    if (this.detail.stable && isMatcher(value)) hash = mix(hash, hashText(matcherName(value)));
    if (this.detail.strict) hash = mix(hash, hashText(classNameOf(value)));
    if (this.steps - stepsBefore >= WORTH_REMEMBERING) {
      this.costly.set(value, (this.costly.get(value) ?? new Map<number, number>()).set(place, hash));
    }
    return hash;
  }

  /** Getters that branch without end would take for ever, even to a fixed depth. */
  private checkRoot(): void {
    this.suspectAt = Number.POSITIVE_INFINITY;
    if (!this.root!.scope.followsPath && isEndless(this.root!)) rejectEndless();
  }

  private ofObject(content: Content, outer: Scope, depth: number): number {
    const { fine, stable } = this.detail;
    // Below the top it may be inside an instance, where its identity does not count.
    if (content.isSealed && !fine && depth < this.detail.depth) return this.of({}, outer, depth);
    const scope =
      !fine || !content.instance ? outer : stable ? scopeShown(content, outer) : scopeInside(content, outer);
    const hash = this.ofContent(content, scope, depth - 1);
    const state = fine ? content.state?.() : undefined;
    return state === undefined ? hash : mix(hash, this.of(state, scope, depth - 1));
  }

  private ofContent(content: Content, scope: Scope, depth: number): number {
    const { tag, atom, slots, items } = content;
    if (atom) return this.ofAtom(tag, atom);
    if (items) return mix(hashText(tag), this.ofItems(content, items, scope, depth));
    if (slots) return slots.reduce((hash, slot) => mix(hash, this.of(slot.value, slot.scope, depth)), 9);
    const hash = mix(tag.length, this.ofProperties(content.properties!, scope, depth));
    if (!this.detail.fine || !content.yields) return hash;
    const list = withYield(content);
    return mix(hash, this.ofItems(list, list.items!, scope, depth));
  }

  private ofAtom(tag: string, { value }: Atom): number {
    if (!isBytes(value)) return isObject(value) ? this.ofIdentity(value) : mix(hashText(tag), hashPrimitive(value));
    this.steps += value.length;
    return mix(hashText(tag), hashBytes(value));
  }

  private ofProperties(properties: Properties, scope: Scope, depth: number): number {
    let sum = 0;
    for (const key of this.detail.symbols ? keysOf(properties) : Object.keys(properties)) {
      const inner = scope.property(key);
      if (inner.ignored) continue;
      const value = readProperty(properties, key);
      if (value === undefined && !this.detail.strict) continue;
      sum = (sum + mix(hashPrimitive(key), this.of(value, inner, depth))) | 0;
    }
    return sum;
  }

  private ofItems(list: Content, given: readonly unknown[], scope: Scope, depth: number): number {
    const items = this.detail.strict ? withHoles(given) : given;
    let sum = 0;
    for (let i = 0; i < items.length; i++) {
      sum = (sum + mix(list.ordered ? i + 2 : 1, this.of(items[i], itemScope(list, scope, i), depth))) | 0;
    }
    return sum;
  }

  private ofIdentity(value: unknown): number {
    if (this.detail.stable) return typeof value === 'function' ? hashText(String(value.name)) : hashPrimitive(value);
    if (!this.identities.has(value)) this.identities.set(value, mix(11, this.identities.size));
    return this.identities.get(value)!;
  }
}
