import { isPlain, type Properties } from '../../shared/kinds';
import { type ListOwner, listsInText, numberListsIn } from './hidden-lists';
import { keysOf, readProperty } from './properties';
import type { Scope } from './scope';

/**
 * The parts of an object that are compared. Equality, fingerprints and messages all use this, so they cannot disagree.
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
  /** One or two values that are compared by position, such as an entry's key and value. */
  readonly slots?: readonly Part[];
  /** Joins the printed slots. */
  readonly printSlots?: (texts: readonly string[]) => string;
  readonly atom?: Atom;
  /** Marks a value object, such as a decimal. It prints as this, and the arrays in its properties keep their order. */
  readonly printValue?: (() => string) | undefined;
  /**
   * The items of an iterable that also has properties. They are compared only with another iterable, not an object
   * literal.
   */
  readonly yields?: (() => Pick<Content, 'items' | 'isKeyed' | 'ordered'>) | undefined;
  /** The private state that it exposes, if any. It is compared only with another instance that exposes some. */
  readonly state?: (() => unknown) | undefined;
  /** The object itself, if it is an error or an instance of an unknown class. */
  readonly instance?: Properties;
  /** It has private fields and exposes none of their state. */
  readonly isSealed?: boolean;
  /** Printed in place of the tag. */
  readonly className?: string;
  /** Under `partial`, an object literal can match it, although it is not a plain object. */
  readonly hasFields?: boolean;
  /** The object was made by this library and not by the user, so its class is never printed. */
  readonly isStandIn?: boolean;
}

/** Content that is compared in one piece. */
export interface Atom {
  /** A primitive, bytes, or the object itself if only its identity counts. */
  readonly value: unknown;
  /** Prints the whole value or, for bytes, an excerpt that starts at `from`. */
  print(from?: number): string;
}

/** Gives the content of an object, or `undefined` if the object is of another kind. */
export type Kind = (value: Properties, tag: string, scope: Scope) => Content | undefined;

/** A value, with the options that apply at its path. */
export interface Part {
  readonly value: unknown;
  readonly scope: Scope;
  /** Its key, or its index where order counts. */
  readonly key?: PropertyKey | undefined;
}

/** The values directly inside an object, except the ignored ones. */
export function partsOf(content: Content, outer: Scope): Part[] {
  const scope = scopeInside(content, outer);
  const { items = [], slots = [], properties, ordered } = content;
  const parts = [...slots];
  for (let index = 0; index < items.length; index++) {
    parts.push({ value: items[index], scope: itemScope(content, scope, index), key: ordered ? index : undefined });
  }
  for (const key of properties ? keysOf(properties) : []) {
    parts.push({ value: readProperty(properties, key), scope: scope.property(key), key });
  }
  return parts.filter((part) => !part.scope.ignored);
}

export function scopeInside(content: Content, outer: Scope): Scope {
  const scope = content.instance ? outer.insideInstance() : outer;
  return content.printValue ? scope.inOrder() : scope;
}

/** Like `scopeInside`, but lists whose order affects an instance's `toString()` also keep their order. */
export function scopeShown(content: Content, outer: Scope): Scope {
  const owner = listOwnerOf(content);
  return scopeInside(content, outer).withOrderedKeys(owner ? listsInText(owner) : []);
}

/** The instance and its lists of numbers, if it has such lists and a custom `toString`. */
export function listOwnerOf({ instance, printValue, properties, state }: Content): ListOwner | undefined {
  const lists = instance && !printValue && numberListsIn(instance, () => [state?.(), properties]);
  return lists ? { instance, lists } : undefined;
}

/** The same content, with its exposed private state added to its properties. */
export function withState(content: Content): Content {
  const state = content.state?.();
  if (state === undefined) return content;
  const fields = isPlain(state) ? (state as Properties) : { 'toJSON()': state };
  const { properties = {} } = content;
  const own = Object.fromEntries(keysOf(properties).map((key) => [key, readProperty(properties, key)]));
  return { ...content, properties: { ...fields, ...own }, state: undefined };
}

/** The same content, with what the object yields as its items. */
export function withYield(content: Content): Content {
  return content.yields ? { ...content, ...content.yields() } : content;
}

/** The same content, with its private state as properties and what it yields as items. */
export function inFull(content: Content): Content {
  return withState(withYield(content));
}

export function itemScope(list: Content, scope: Scope, index?: number): Scope {
  return list.isKeyed ? scope : scope.item(list.ordered ? index : undefined);
}

export function isBytes(value: unknown): value is Uint8Array {
  return ArrayBuffer.isView(value);
}

/** Stands for a hole in a sparse array, which `strict` distinguishes from `undefined`. */
export const HOLE = Symbol('empty');

export function withHoles(items: readonly unknown[]): readonly unknown[] {
  return items.includes(undefined) ? Array.from(items, (item, index) => (index in items ? item : HOLE)) : items;
}
