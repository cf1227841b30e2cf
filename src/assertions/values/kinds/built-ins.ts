import { isError } from '../../../shared/kinds';
import { shorten, visible } from '../../../shared/text';
import type { Atom, Kind } from '../content';
import { printPrimitive } from '../print-primitive';
import { keysOf, readProperty, Unreadable } from '../properties';

export const BOXED = ['Number', 'String', 'Boolean', 'BigInt', 'Symbol'];
const OPAQUE = ['Promise', 'WeakMap', 'WeakSet', 'WeakRef', 'FinalizationRegistry'];

/** An atom that prints as `URL("https://example.com/")`. */
export function tagged(tag: string, value: unknown): Atom {
  return { value, print: () => `${tag}(${printPrimitive(value)})` };
}

/** The atom of an object that equals only itself. */
export function identity(tag: string, value: object): Atom {
  return { value, print: () => `[${visible(tag)}]` };
}

export const builtIn: Kind = (value, tag) => {
  if (tag === 'Date') {
    const time = Number(value.valueOf());
    const print = (): string => (Number.isNaN(time) ? 'Invalid Date' : `Date(${new Date(time).toISOString()})`);
    return { tag, atom: { value: time, print }, properties: value };
  }
  if (tag === 'RegExp') {
    const text = `/${value.source}/${value.flags}`;
    return { tag, atom: { value: text, print: () => visible(text) }, properties: value };
  }
  if (BOXED.includes(tag)) return { tag, atom: tagged(tag, value.valueOf()) };
  return OPAQUE.includes(tag) ? { tag, atom: identity(tag, value) } : undefined;
};

export const error: Kind = (value) => {
  if (!isError(value)) return undefined;
  // A SuppressedError holds the error thrown during clean-up, and the earlier error that it replaced.
  const unlisted = ['name', 'message', 'cause', 'errors', ...('suppressed' in value ? ['error', 'suppressed'] : [])];
  const keys = [...unlisted.filter((key) => key in value), ...keysOf(value)];
  const properties = Object.fromEntries(keys.map((key) => [key, readProperty(value, key)]));
  return { tag: 'Error', properties, instance: value, hasFields: true };
};

export const unreadable: Kind = (value) => {
  if (!(value instanceof Unreadable)) return undefined;
  const thrown = value.error;
  const reason = (): string => (isError(thrown) ? ` ${printPrimitive(shorten(String(thrown.message), 40))}` : '');
  return { tag: 'Unreadable', atom: { value, print: () => `[getter threw${reason()}]` }, isStandIn: true };
};
