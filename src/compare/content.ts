import { drain } from '../drain';
import { bytesOf, isError, isIterable, isList, isPlain, type Properties, tagOf } from '../kinds';
import { isSegment } from '../paths/segment';
import { compareText } from '../text';
import { keysOf, read, Unreadable } from './properties';
import type { Scope } from './scope';

/** One entry of a Map. Entries pair off as the members of a Set do. */
export class Entry {
  constructor(
    readonly key: unknown,
    readonly value: unknown,
  ) {}

  valueScope(mapScope: Scope): Scope {
    return isSegment(this.key) ? mapScope.property(this.key) : mapScope.item();
  }
}

/**
 * What counts about an object. Equality, fingerprints and messages all go by this, so they cannot disagree.
 * Objects with different tags are never equal.
 */
export type Content = {
  readonly tag: string;
  readonly properties?: Properties;
  /** Though it is no plain object, an object literal may describe it under `partial`. */
  readonly hasFields?: true;
} & (
  | { readonly kind: 'record'; readonly properties: Properties }
  | { readonly kind: 'list'; readonly items: readonly unknown[]; readonly ordered: boolean }
  | { readonly kind: 'entry'; readonly entry: Entry }
  | { readonly kind: 'atom'; readonly value: unknown }
  | { readonly kind: 'bytes'; readonly bytes: Uint8Array }
  | { readonly kind: 'json'; readonly value: unknown }
  | { readonly kind: 'identity' }
);

export type ListContent = Extract<Content, { kind: 'list' }>;

const BOXED = ['Number', 'String', 'Boolean', 'BigInt', 'Symbol'];
const BY_IDENTITY = ['Promise', 'WeakMap', 'WeakSet', 'WeakRef', 'FinalizationRegistry'];
const SUBCLASSED = [Map, Set, Date, RegExp, Promise];

export function contentOf(value: Properties, scope: Scope): Content {
  if (isList(value)) return { kind: 'list', tag: 'Array', items: value, ordered: scope.ordered };
  if (isPlain(value)) return { kind: 'record', tag: 'Object', properties: value };
  if (value instanceof Entry) return { kind: 'entry', tag: 'Entry', entry: value };
  if (value instanceof Unreadable) return { kind: 'identity', tag: 'Unreadable' };
  return builtInContent(value, scope) ?? instanceContent(value);
}

/** The scope of the item at `index`. A Map's entries share its scope, since their keys decide the rest. */
export function itemScope(list: ListContent, scope: Scope, index?: number): Scope {
  if (list.tag === 'Map') return scope;
  return scope.item(list.ordered ? index : undefined);
}

/** A hole in a sparse array, which `strict` tells from `undefined`. */
export const HOLE = Symbol('empty');

export function withHoles(items: readonly unknown[]): readonly unknown[] {
  return items.includes(undefined) ? Array.from(items, (item, index) => (index in items ? item : HOLE)) : items;
}

function builtInContent(value: Properties, scope: Scope): Content | undefined {
  const tag = SUBCLASSED.find((builtIn) => value instanceof builtIn)?.name ?? tagOf(value);
  switch (tag) {
    case 'Date':
      return { kind: 'atom', tag, value: Number(value.valueOf()), properties: value };
    case 'RegExp':
      return { kind: 'atom', tag, value: `/${value.source}/${value.flags}`, properties: value };
    case 'URL':
      return { kind: 'atom', tag, value: value.href, hasFields: true };
    case 'URLSearchParams':
    case 'Headers':
      return {
        kind: 'atom',
        tag,
        value: JSON.stringify(pairsOf(value).sort(([a], [b]) => compareText(`${a}`, `${b}`))),
      };
    case 'Set':
      return { kind: 'list', tag, items: drain(value as unknown as Set<unknown>), ordered: false, properties: value };
    case 'Map': {
      const entries = pairsOf(value).map(([key, item]) => new Entry(key, item));
      const items = scope.settled ? entries : entries.filter((entry) => !entry.valueScope(scope).ignored);
      return { kind: 'list', tag, items, ordered: false, properties: value };
    }
  }
  if (BOXED.includes(tag)) return { kind: 'atom', tag, value: value.valueOf() };
  if (BY_IDENTITY.includes(tag)) return { kind: 'identity', tag };
  if (isError(value)) return { kind: 'record', tag: 'Error', properties: errorProperties(value), hasFields: true };
  const bytes = bytesOf(value);
  return bytes && { kind: 'bytes', tag, bytes };
}

function instanceContent(value: Properties): Content {
  const tag = tagOf(value);
  if (typeof value.nodeType === 'number' && typeof value.isEqualNode === 'function') {
    return { kind: 'atom', tag, value: value.outerHTML ?? value.textContent, hasFields: true };
  }
  // A platform's objects, such as a Blob or a key, are known by their tag. What they keep under symbols is not their content.
  const isPlatforms = tag !== 'Object';
  if ((isPlatforms ? Object.keys(value) : keysOf(value)).length === 0) {
    if (typeof value.toJSON === 'function')
      return { kind: 'json', tag: 'toJSON', value: value.toJSON(), hasFields: true };
    // Nothing says that an unknown collection may be reordered.
    if (isIterable(value))
      return { kind: 'list', tag: 'Iterable', items: drain(value), ordered: true, hasFields: true };
    if (isPlatforms) return { kind: 'identity', tag, hasFields: true };
  }
  return { kind: 'record', tag: 'Object', properties: value };
}

function pairsOf(collection: object): [unknown, unknown][] {
  return Array.from(collection as Iterable<[unknown, unknown]>);
}

function errorProperties(error: object): Properties {
  const keys = ['name', 'message', 'cause', 'errors'].filter((key) => key in error);
  return Object.fromEntries([...keys, ...keysOf(error)].map((key) => [key, read(error, key)]));
}
