// What a value can be mistaken for: `1` for `'1'`, or a date for its JSON. It decides no match, only refusals.
import { bytesOf, classNameOf, isError, isIterable, isList, isObject, isPlain, isThenable } from '../../shared/kinds';
import { tryOut } from '../try-out';
import { contentOf } from './content-of';
import { readProperty, Unreadable } from './properties';
import { ANY_ORDER } from './scope';

export const ID_KEYS = ['id', '_id'];

/** The text of a value that is no row or collection, or the prototype of an object that equals only itself. */
export function likenessOf(value: unknown): string | object | undefined {
  if (!isObject(value)) return textOf(value);
  // A promise is always looked for by identity.
  if (isPlain(value) || isIterable(value) || isError(value) || isThenable(value)) return undefined;
  if (kindOf(value) === 'row' || value instanceof Unreadable) return undefined;
  return (
    textOf(value) ?? (contentOf(value, ANY_ORDER).atom?.value === value ? Object.getPrototypeOf(value) : undefined)
  );
}

/** The text of a string, a number or a value such as a date or an ObjectId. Booleans and `null` have none. */
export function textOf(value: unknown, methods: readonly string[] = ['toJSON', 'toString']): string | undefined {
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'bigint') return String(value);
  if (!isObject(value) || isList(value) || isPlain(value) || bytesOf(value)) return undefined;
  for (const name of methods) {
    const given = tryOut(() => (value[name] as () => unknown)());
    const text = isObject(given) ? undefined : textOf(given);
    if (text !== undefined && !text.startsWith('[object ')) return text;
  }
  return undefined;
}

/** All rows are of one kind whatever their class, since equality ignores the class. */
export function kindOf(value: unknown): string {
  if (!isObject(value)) return value === null ? 'null' : typeof value;
  if (isList(value)) return 'list';
  const isRow = isPlain(value) || ID_KEYS.some((key) => textOf(idOf(value, key)) !== undefined);
  return isRow ? 'row' : `a ${classNameOf(value)}`;
}

/** An ObjectId has its bytes as its `id` and, in mongoose, itself as its `_id`. Neither makes it a row. */
export function idOf(value: unknown, key: string): unknown {
  const id = isObject(value) ? readProperty(value, key) : undefined;
  return id === value ? undefined : id;
}
