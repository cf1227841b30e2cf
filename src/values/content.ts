import { isPlain, type Properties } from '../kinds';
import { type ListOwner, listsInText, numberListsIn } from './hidden-lists';
import { keysOf, read } from './properties';
import type { Scope } from './scope';

/**
 * What counts about an object. Equality, fingerprints and messages all go by this, so they cannot disagree.
 * A kind of value fills in what it has: a Set has `items` and `properties`, and a URL only an `atom`.
 */
export interface Content {
  /** Objects with different tags are never equal. */
  readonly tag: string;
  /** Compared by name. */
  readonly properties?: Properties;
  /** Paired off one to one, or compared by index if they are `ordered`. */
  readonly items?: readonly unknown[];
  readonly ordered?: boolean;
  /** The items are a Map's entries, so their keys extend the path. */
  readonly isKeyed?: boolean;
  /** One or two values that keep their places, such as an entry's key and value. */
  readonly slots?: readonly Part[];
  /** Joins the printed slots. */
  readonly printSlots?: (texts: readonly string[]) => string;
  readonly atom?: Atom;
  /** Marks a value object, such as a decimal. It prints as this, and the arrays in its properties keep their order. */
  readonly printValue?: (() => string) | undefined;
  /** The items of an iterable that has properties too. They count only against another iterable, not an object literal. */
  readonly yields?: (() => Pick<Content, 'items' | 'isKeyed' | 'ordered'>) | undefined;
  /** What it shows of its private fields, if anything. That counts only against another instance that shows some. */
  readonly state?: (() => unknown) | undefined;
  /** The object itself, if it is an error or an instance of a class that we know nothing about. */
  readonly instance?: Properties;
  /** It has private fields, and shows nothing. */
  readonly isSealed?: boolean;
  /** Printed in place of the tag. */
  readonly className?: string;
  /** Though it is no plain object, an object literal may describe it under `partial`. */
  readonly hasFields?: boolean;
  /** The object is ours and not the user's, so its class is never shown. */
  readonly isStandIn?: boolean;
}

/** Content that is compared in one piece. */
export interface Atom {
  /** A primitive, bytes, or the object itself if only its identity counts. */
  readonly value: unknown;
  /** In full, or for bytes a stretch that starts at `from`. */
  print(from?: number): string;
}

/** Gives the content of an object, or `undefined` if the object is of another kind. */
export type Kind = (value: Properties, tag: string, scope: Scope) => Content | undefined;

/** A value, with what the options say about its place. */
export interface Part {
  readonly value: unknown;
  readonly scope: Scope;
  /** Its key, or its index where order counts. */
  readonly key?: PropertyKey | undefined;
}

/** The values directly inside an object, less the ignored ones. */
export function partsOf(content: Content, outer: Scope): Part[] {
  const scope = scopeInside(content, outer);
  const { items = [], slots = [], properties, ordered } = content;
  const parts = [...slots];
  for (let index = 0; index < items.length; index++) {
    parts.push({ value: items[index], scope: itemScope(content, scope, index), key: ordered ? index : undefined });
  }
  for (const key of properties ? keysOf(properties) : []) {
    parts.push({ value: read(properties, key), scope: scope.property(key), key });
  }
  return parts.filter((part) => !part.scope.ignored);
}

export function scopeInside(content: Content, outer: Scope): Scope {
  const scope = content.instance ? outer.insideInstance() : outer;
  return content.printValue ? scope.inOrder() : scope;
}

/** `scopeInside`, where the lists whose order shows in an instance's text keep it too. */
export function scopeShown(content: Content, outer: Scope): Scope {
  const owner = listOwnerOf(content);
  return scopeInside(content, outer).withOrderedKeys(owner ? listsInText(owner) : []);
}

/** An instance with a text of its own, and the lists of numbers in it, if it has any. */
export function listOwnerOf({ instance, printValue, properties, state }: Content): ListOwner | undefined {
  const lists = instance && !printValue && numberListsIn(instance, () => [state?.(), properties]);
  return lists ? { instance, lists } : undefined;
}

/** The same content, with what it shows of its private state among its properties. */
export function withState(content: Content): Content {
  const state = content.state?.();
  if (state === undefined) return content;
  const fields = isPlain(state) ? (state as Properties) : { 'toJSON()': state };
  const { properties = {} } = content;
  const own = Object.fromEntries(keysOf(properties).map((key) => [key, read(properties, key)]));
  return { ...content, properties: { ...fields, ...own }, state: undefined };
}

/** A content with what it yields among its items. */
export function withYield(content: Content): Content {
  return content.yields ? { ...content, ...content.yields() } : content;
}

/** All that counts about an object, as items and properties. */
export function inFull(content: Content): Content {
  return withState(withYield(content));
}

export function itemScope(list: Content, scope: Scope, index?: number): Scope {
  return list.isKeyed ? scope : scope.item(list.ordered ? index : undefined);
}

export function isBytes(value: unknown): value is Uint8Array {
  return ArrayBuffer.isView(value);
}

/** A hole in a sparse array, which `strict` tells from `undefined`. */
export const HOLE = Symbol('empty');

export function withHoles(items: readonly unknown[]): readonly unknown[] {
  return items.includes(undefined) ? Array.from(items, (item, index) => (index in items ? item : HOLE)) : items;
}
