import { classNameOf, isObject, type Properties } from '../kinds';
import { MAX_DEPTH } from '../limits';
import { type Content, contentOf, HOLE, itemScope, type ListContent } from './content';
import { hashBytes, hashPrimitive, hashText, mix } from './hash';
import { isMatcher, matcherName } from './matcher';
import { keysOf, read } from './properties';
import type { Scope } from './scope';
import { WORTH_REMEMBERING } from './visits';

export interface Detail {
  /** How many levels are read. A fixed cut is what gives equal cycles of different lengths one fingerprint. */
  readonly depth: number;
  /** Whether symbol keys are read. CauseList them is slow, and they seldom tell rows apart. */
  readonly symbols?: boolean;
  /** Functions, symbols and promises go by name instead of identity, so that the order they are met in cannot show. */
  readonly stable?: boolean;
  /** Also tells apart what only `strict` does. Equal values may then differ. */
  readonly strict?: boolean;
  /** Values that collide under one seed are unlikely to under another. */
  readonly seed?: number;
}

export const QUICK: Detail = { depth: 6 };
export const DEEP: Detail = { depth: 48, symbols: true };
export const WHOLE: Detail = { depth: MAX_DEPTH, symbols: true };

/** Hashes values so that equal ones hash alike, whatever the order of their lists and keys. */
export class Fingerprinter {
  /** Keeps optimised code alive, as `Comparison.idle` does. */
  static readonly idle: Fingerprinter = new Fingerprinter({ depth: 0 });
  private steps = 0;
  private readonly identities = new Map<unknown, number>();
  private readonly costly = new Map<object, Map<number, number>>();

  constructor(private readonly detail: Detail) {}

  of(value: unknown, scope: Scope, depth: number = this.detail.depth): number {
    this.steps++;
    if (scope.ignored) return 0;
    if (!isObject(value)) {
      if (typeof value !== 'function' && typeof value !== 'symbol') return hashPrimitive(value, this.detail.seed);
      return value === HOLE ? hashPrimitive(undefined) : this.ofIdentity(value);
    }
    if (depth === 0) return 0;

    const place = scope.id * 1024 + depth;
    const known = this.costly.size === 0 ? undefined : this.costly.get(value)?.get(place);
    if (known !== undefined) return known;
    const stepsBefore = this.steps;
    let hash = this.ofContent(value, contentOf(value, scope), scope, depth - 1);
    if (this.detail.stable && isMatcher(value)) hash = mix(hash, hashText(matcherName(value)));
    if (this.detail.strict) hash = mix(hash, hashText(classNameOf(value)));
    if (this.steps - stepsBefore >= WORTH_REMEMBERING) {
      this.costly.set(value, (this.costly.get(value) ?? new Map<number, number>()).set(place, hash));
    }
    return hash;
  }

  private ofContent(value: object, content: Content, scope: Scope, depth: number): number {
    switch (content.kind) {
      case 'record':
        return mix(content.tag.length, this.ofProperties(content.properties, scope, depth));
      case 'list':
        return mix(hashText(content.tag), this.ofItems(content, scope, depth));
      case 'entry': {
        const { entry } = content;
        return mix(this.of(entry.key, scope.item(), depth), this.of(entry.value, entry.valueScope(scope), depth));
      }
      case 'atom':
        return mix(hashText(content.tag), hashPrimitive(content.value));
      case 'bytes':
        this.steps += content.bytes.length;
        return mix(hashText(content.tag), hashBytes(content.bytes));
      case 'json':
        return mix(9, this.of(content.value, scope, depth));
      case 'identity':
        return content.tag === 'Unreadable' ? 10 : this.ofIdentity(value);
    }
  }

  private ofProperties(properties: Properties, scope: Scope, depth: number): number {
    let sum = 0;
    for (const key of this.detail.symbols ? keysOf(properties) : Object.keys(properties)) {
      const inner = scope.property(key);
      if (inner.ignored) continue;
      const value = read(properties, key);
      if (value === undefined && !this.detail.strict) continue;
      sum = (sum + mix(hashPrimitive(key), this.of(value, inner, depth))) | 0;
    }
    return sum;
  }

  private ofItems(list: ListContent, scope: Scope, depth: number): number {
    let sum = 0;
    for (let i = 0; i < list.items.length; i++) {
      sum = (sum + mix(list.ordered ? i + 2 : 1, this.of(list.items[i], itemScope(list, scope, i), depth))) | 0;
    }
    return sum;
  }

  private ofIdentity(value: unknown): number {
    if (this.detail.stable) return typeof value === 'function' ? hashText(String(value.name)) : hashPrimitive(value);
    if (!this.identities.has(value)) this.identities.set(value, mix(11, this.identities.size));
    return this.identities.get(value)!;
  }
}
