import { isList, isObject, isPlain, isPlainDate, type Properties } from '../../shared/kinds';
import { type Content, inFull, type Kind, type Part, partsOf } from './content';
import { binary } from './kinds/binary';
import { builtIn, error, unreadable } from './kinds/built-ins';
import { collection, entry } from './kinds/collections';
import { instance, stateOf } from './kinds/instances';
import { domNode, isPairIterator, webValue } from './kinds/web';
import type { Scope } from './scope';
import { baseTagOf, isImmutable, isMarked, looksKeyed } from './stored-order/outline';

/** The first kind that recognises an object gives its content. If none does, the object is an `instance`. */
const KINDS: readonly Kind[] = [entry, unreadable, builtIn, collection, webValue, error, binary, domNode];

export function contentOf(value: Properties, scope: Scope): Content {
  if (isList(value)) return { tag: 'Array', items: value, ordered: scope.ordered };
  if (isPlain(value)) return { tag: 'Object', properties: value };
  // Rows are full of dates, and a plain one has no private state to look for.
  if (isPlainDate(value)) return builtIn(value, 'Date', scope)!;
  const tag = baseTagOf(value);
  for (const kind of KINDS) {
    const content = kind(value, tag, scope);
    if (content === undefined) continue;
    // A subclass of Error, Map, Set or Date may add private fields, as it may add properties.
    const state = content.properties && stateOf(value);
    return state && kind !== webValue ? { ...content, state } : content;
  }
  return instance(value, tag, scope);
}

/** The values directly inside an object. */
export function partsIn({ value, scope }: Part): Part[] {
  return partsOf(inFull(contentOf(value as Properties, scope)), scope);
}

/** Whether a collection yields `[key, value]` pairs, as a Map does. */
export function yieldsPairs(value: unknown): boolean {
  if (!isObject(value) || isList(value)) return false;
  if (isImmutable(value)) return isMarked(value, 'KEYED') || isMarked(value, 'RECORD');
  return looksKeyed(value) || isPairIterator(value);
}
