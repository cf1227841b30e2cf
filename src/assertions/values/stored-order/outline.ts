// Users keep the order of `causesOf` and of `inStableOrder` in snapshots, so the results of this folder must never
// change. So it takes nothing from equality, which learns new kinds of value. Equality builds on what is here.

import { bytesOf, isError, isIterable, isList, isObject, isPlain, type Properties, tagOf } from '../../../shared/kinds';
import { compareText } from '../../../shared/text';
import { drain } from '../../drain';
import { tryOut } from '../../try-out';
import { keysOf, readProperty, Unreadable } from '../properties';
import { markupKey } from './markup-key';

export interface Items {
  readonly items: readonly unknown[];
  /** The items are `[key, value]` pairs. */
  readonly isKeyed?: boolean;
  /** A `list` is sorted unless the options keep its order, and a `sequence` keeps its order. All others are sorted. */
  readonly order?: 'list' | 'sequence';
}

interface Collection extends Partial<Items> {
  readonly tag: string;
  readonly properties?: Properties;
}

/** What an object is sorted by. */
export interface Outline extends Collection {
  /** A primitive or bytes that stand for the whole object, or the object itself if it exposes nothing. */
  readonly whole?: { readonly value: unknown };
  /** What `toJSON()` gives, for an instance that has no keys. */
  readonly json?: { readonly value: unknown };
  /** It has keys, and its `toJSON()` gives a primitive. */
  readonly isValueObject?: boolean;
  /** The items of an iterable that has keys too. */
  readonly yields?: (() => Items) | undefined;
}

export const BOXED = ['Number', 'String', 'Boolean', 'BigInt', 'Symbol'];
export const NAMED_VALUES = ['URLSearchParams', 'Headers', 'FormData'];
export const OPAQUE = ['Promise', 'WeakMap', 'WeakSet', 'WeakRef', 'FinalizationRegistry'];

export function outlineOf(value: Properties): Outline {
  if (isList(value)) return { tag: 'Array', items: value, order: 'list' };
  if (isPlain(value)) return { tag: 'Object', properties: value };
  const tag = baseTagOf(value);
  const collection = ofCollection(value, tag);
  if (collection) return collection;
  if (isError(value)) return { tag: 'Error', properties: fieldsOfError(value) };
  const whole = wholeOf(value, tag);
  return whole === undefined ? ofInstance(value, tag) : { tag, whole: { value: whole } };
}

function wholeOf(value: Properties, tag: string): unknown {
  if (value instanceof Unreadable || OPAQUE.includes(tag)) return value;
  if (tag === 'Date') return Number(value.valueOf());
  if (tag === 'RegExp') return `/${value.source}/${value.flags}`;
  if (tag === 'URL') return value.href;
  if (BOXED.includes(tag)) return value.valueOf();
  if (NAMED_VALUES.includes(tag)) {
    const pairs = (itemsOf(value) as [string, unknown][]).toSorted(([a], [b]) => compareText(a, b));
    return JSON.stringify(pairs.map(([name, held]) => [name, isObject(held) ? { file: held.name } : held]));
  }
  return bytesIn(value, tag) ?? markupKey(value);
}

/** A subclass of these may have a tag of its own. */
export function baseTagOf(value: Properties): string {
  return [Map, Set, Date, RegExp, Promise].find((type) => value instanceof type)?.name ?? tagOf(value);
}

export function fieldsOfError(error: Properties, more: readonly string[] = []): Properties {
  const keys = [...['name', 'message', 'cause', 'errors', ...more].filter((key) => key in error), ...keysOf(error)];
  return Object.fromEntries(keys.map((key) => [key, readProperty(error, key)]));
}

/** Gives every NaN the same bytes. It has many encodings, and which one a calculation gives depends on the processor. */
export function bytesIn(value: Properties, tag: string): Uint8Array | undefined {
  if (!tag.startsWith('Float') || !ArrayBuffer.isView(value)) return bytesOf(value);
  return bytesOf((value as unknown as Float64Array).map((float) => (Number.isNaN(float) ? Number.NaN : float)));
}

/** A Set, a Map, or one of Immutable.js's collections, whose own layout depends on how it was built. */
export function ofCollection(value: Properties, tag: string): Collection | undefined {
  if (tag !== 'Set' && tag !== 'Map') return isImmutable(value) ? ofImmutable(value) : undefined;
  const held = { items: itemsOf(value), isKeyed: tag === 'Map' };
  // MobX's Maps and Sets have the same tags, but their properties are MobX internals.
  return value[`isMobXObservable${tag}`] ? { ...held, tag: `Observable${tag}` } : { ...held, tag, properties: value };
}

export function isImmutable(value: Properties): boolean {
  return isMarked(value, 'ITERABLE') || isMarked(value, 'RECORD');
}

export function isMarked(value: Properties, mark: string): boolean {
  return Boolean(value[`@@__IMMUTABLE_${mark}__@@`]);
}

function ofImmutable(value: Properties): Collection {
  const items = itemsOf(value);
  if (isMarked(value, 'RECORD')) {
    return { tag: 'Immutable.Record', properties: Object.fromEntries(items as [string, unknown][]) };
  }
  const prefix = isMarked(value, 'SEQ') ? 'Immutable.Seq.' : 'Immutable.';
  if (isMarked(value, 'INDEXED')) {
    return { tag: prefix + (isMarked(value, 'STACK') ? 'Stack' : 'List'), items, order: 'list' };
  }
  const ordered = isMarked(value, 'ORDERED') && !isMarked(value, 'SEQ') ? 'Ordered' : '';
  const isKeyed = isMarked(value, 'KEYED');
  return { tag: `${prefix}${ordered}${isKeyed ? 'Map' : 'Set'}`, items, isKeyed };
}

function ofInstance(value: Properties, tag: string): Outline {
  const { toJSON } = value;
  const yields = isIterable(value) ? (): Items => yieldOf(value) : undefined;
  if ((tag === 'Object' ? keysOf(value) : Object.keys(value)).length === 0) {
    if (typeof toJSON === 'function') return { tag: `toJSON of ${tag}`, json: { value: toJSON.call(value) } };
    if (yields) return { ...yields(), tag: 'Iterable', order: 'sequence' };
    if (tag !== 'Object') return { tag, whole: { value } };
  }
  const json: unknown = typeof toJSON === 'function' ? tryOut(() => toJSON.call(value)) : undefined;
  return { tag: 'Object', properties: value, isValueObject: json !== undefined && !isObject(json), yields };
}

function yieldOf(value: Properties): Items {
  const items = itemsOf(value);
  return { items, isKeyed: looksKeyed(value) && items.every((item) => isList(item) && item.length === 2) };
}

/** Whether it has the methods of a Map, as a cache or URLSearchParams has. */
export function looksKeyed(value: Properties): boolean {
  const has = (method: string): boolean => typeof value[method] === 'function';
  return has('get') && ['has', 'set', 'keys'].some(has);
}

function itemsOf(value: Properties): readonly unknown[] {
  return drain(value as unknown as Iterable<unknown>);
}
