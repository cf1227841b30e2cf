// These tests avoid relying on `instanceof`, which fails for values from another realm, as under Jest.
import { quote, shorten, visible } from './text';

export type Properties = Readonly<Record<PropertyKey, unknown>>;

export function tagOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice(8, -1);
}

export function isObject(value: unknown): value is Properties {
  return typeof value === 'object' && value !== null;
}

export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

export function isRecord(value: unknown): value is Properties {
  return isObject(value) && !Array.isArray(value);
}

/** An object literal from any realm, or an object with no prototype. */
export function isPlain(value: unknown): boolean {
  if (!isObject(value)) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null || Object.getPrototypeOf(prototype) === null;
}

export function isError(value: unknown): value is Error & Properties {
  return value instanceof Error || (isObject(value) && ['Error', 'DOMException'].includes(tagOf(value)));
}

/** Taken at load time, since fake timers replace the global `Date`. */
const DATE = Date.prototype;

/** A Date of this realm, and of no subclass. */
export function isPlainDate(value: unknown): value is Date & Properties {
  return isObject(value) && Object.getPrototypeOf(value) === DATE;
}

export function isRegExp(value: unknown): value is RegExp {
  return isObject(value) && tagOf(value) === 'RegExp';
}

export function isIterable(value: unknown): value is Iterable<unknown> {
  return isObject(value) && typeof value[Symbol.iterator] === 'function';
}

/** happy-dom's Headers has no tag. */
export function isHeaders(value: unknown): boolean {
  if (!isObject(value) || !isIterable(value)) return false;
  return tagOf(value) === 'Headers' || (typeof value.getSetCookie === 'function' && typeof value.append === 'function');
}

export function isThenable(value: unknown): value is PromiseLike<unknown> {
  return isObject(value) && typeof value.then === 'function';
}

export function bytesOf(value: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  return ['ArrayBuffer', 'SharedArrayBuffer'].includes(tagOf(value)) ? new Uint8Array(value as ArrayBuffer) : undefined;
}

export function classNameOf(value: object): string {
  const prototype: Properties | null = Object.getPrototypeOf(value);
  if (prototype === null) return '[null prototype]';
  const name: unknown = prototype.constructor?.name;
  return typeof name === 'string' && name !== '' ? name : tagOf(value);
}

/** Names a value in a `UsageError`. It shows no text and no property values, which may be credentials. */
export function describeKind(value: unknown): string {
  if (typeof value === 'string') return value === '' ? 'an empty string' : 'a string';
  if (typeof value === 'function' || typeof value === 'symbol') return `a ${typeof value}`;
  if (!isObject(value)) return String(value);
  if (isList(value)) return value.length === 0 ? 'an empty array' : 'an array';
  if (isThenable(value)) return 'a promise';
  if (!isPlain(value)) return `an instance of ${visible(shorten(classNameOf(value), 60))}`;
  const keys = Object.keys(value).sort();
  if (keys.length === 0) return 'an empty object';
  const shown = keys.slice(0, 8).map((key) => quote(shorten(key, 40)));
  return `an object with the key${keys.length > 1 ? 's' : ''} ${shown.join(', ')}${keys.length > 8 ? ', …' : ''}`;
}
