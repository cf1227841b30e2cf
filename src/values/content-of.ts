import { isList, isObject, isPlain, type Properties, tagOf } from '../kinds';
import { type Content, type Kind, type Part, partsOf, withYield } from './content';
import { binary } from './kinds/binary';
import { builtIn, error, unreadable } from './kinds/built-ins';
import { collection, entry, looksKeyed } from './kinds/collections';
import { domNode } from './kinds/dom';
import { immutable, isImmutable, isKeyedImmutable } from './kinds/immutable';
import { instance } from './kinds/instances';
import { webValue } from './kinds/web';
import type { Scope } from './scope';

/** The first to know an object decides. What none of them knows is an `instance`. */
const KINDS: readonly Kind[] = [entry, unreadable, builtIn, collection, immutable, webValue, error, binary, domNode];

/** A subclass of these may have a tag of its own. */
const SUBCLASSED = [Map, Set, Date, RegExp, Promise];

export function contentOf(value: Properties, scope: Scope): Content {
  if (isList(value)) return { tag: 'Array', items: value, ordered: scope.ordered };
  if (isPlain(value)) return { tag: 'Object', properties: value };
  const tag = SUBCLASSED.find((type) => value instanceof type)?.name ?? tagOf(value);
  for (const kind of KINDS) {
    const content = kind(value, tag, scope);
    if (content) return content;
  }
  return instance(value, tag, scope);
}

/** The values directly inside an object. */
export function partsIn({ value, scope }: Part): Part[] {
  return partsOf(withYield(contentOf(value as Properties, scope)), scope);
}

/** Whether a collection yields `[key, value]` pairs, as a Map does. */
export function yieldsPairs(value: unknown): boolean {
  return isObject(value) && !isList(value) && (isImmutable(value) ? isKeyedImmutable(value) : looksKeyed(value));
}
