import { isError } from '../../../shared/kinds';
import { shorten, visible } from '../../../shared/text';
import type { Atom, Kind } from '../content';
import { printPrimitive } from '../print-primitive';
import { Unreadable } from '../properties';
import { BOXED, fieldsOfError, OPAQUE } from '../stored-order/outline';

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
  const properties = fieldsOfError(value, 'suppressed' in value ? ['error', 'suppressed'] : []);
  return { tag: 'Error', properties, instance: value, hasFields: true };
};

export const unreadable: Kind = (value) => {
  if (!(value instanceof Unreadable)) return undefined;
  const thrown = value.error;
  const reason = (): string => (isError(thrown) ? ` ${printPrimitive(shorten(String(thrown.message), 40))}` : '');
  return { tag: 'Unreadable', atom: { value, print: () => `[getter threw${reason()}]` }, isStandIn: true };
};
