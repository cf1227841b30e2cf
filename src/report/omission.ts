// A model's `toJSON()` says what may be logged. Text or bytes that are nowhere in the record that it gives are masked,
// but only where that model holds them: a hidden `state: 'open'` says nothing about another object's 'open'.
import { bytesOf, isError, isList, isObject, type Properties, tagOf } from '../kinds';
import { lazy } from '../lazy';
import { sampleOrSelf } from '../values/matcher';
import { readProperty } from '../values/properties';
import { hasJson, jsonOf, MAX_OBJECTS, printedPartsOf } from './concealment';
import type { Side } from './page';

/** Entities that link to each other can enclose a value without end. The outermost of them decide. */
const MAX_RECORDS = 100;

/** Whether `toJSON()` gives a record that lacks this value. */
type Lacks = (value: unknown) => boolean;

/** What the enclosing objects leave out, at one position in a value. */
export class Omission {
  static readonly NONE = new Omission([]);

  private constructor(private readonly records: readonly Lacks[]) {}

  /** The position of an object's parts. A record that holds the object itself shows all of them. */
  inside(owner: unknown): Omission {
    const { records } = this;
    if (!isObject(owner)) return this;
    if (hasJson(owner)) return records.length < MAX_RECORDS ? new Omission([...records, recordOf(owner)]) : this;
    const left = records.filter((lacks) => lacks(owner));
    return left.length === records.length ? this : new Omission(left);
  }

  hides(value: unknown): boolean {
    return this.records.some((lacks) => lacks(value) && textsOf(value).some(lacks));
  }
}

/** The same for the two sides of a comparison. */
export type Position = Readonly<Record<Side, Omission>>;

export const OUTSIDE: Position = { received: Omission.NONE, expected: Omission.NONE };

export function positionInside(outer: Position, actual: unknown, expected: unknown): Position {
  return { received: outer.received.inside(actual), expected: outer.expected.inside(sampleOrSelf(expected)) };
}

/** It calls `toJSON()` only once it is asked. */
function recordOf(owner: Properties): Lacks {
  const shown = lazy(() => {
    // An Immutable.js Map leaves nothing out, though its record has the keys as text.
    const isRecord = tagOf(jsonOf(owner)) === 'Object' && !owner['@@__IMMUTABLE_KEYED__@@'];
    return { parts: isRecord ? shownIn(owner, true) : undefined };
  });
  return (value) => shown().parts?.has(value) === false;
}

/** Every object and primitive that a runner prints of a value, and with `withKeys` the keys too. */
export function shownIn(root: unknown, withKeys = false): Set<unknown> {
  const shown = new Set([root]);
  let objects = 0;
  for (const value of shown) {
    if (!isObject(value) || ++objects > MAX_OBJECTS) continue;
    for (const part of [...textsOf(value), ...subjectOf(value)]) shown.add(part);
    for (const [key, part] of bytesOf(value) ? [] : printedPartsOf(value)) shown.add(part).add(withKeys ? key : part);
  }
  return shown;
}

/** What is shown whatever `toJSON()` gives: an error's name and message, and a response's body in axios or supertest. */
function subjectOf(value: Properties): unknown[] {
  if (!isError(value)) return isObject(readProperty(value, 'req')) && 'text' in value ? [value.body] : [];
  return [value.name, value.message, value.isAxiosError ? readProperty(value.response, 'data') : undefined];
}

/** The texts that a value is printed as, such as those of a URL or an ObjectId. Bytes count as a text of numbers. */
export function textsOf(value: unknown): unknown[] {
  if (!isObject(value)) return typeof value === 'string' && value !== '' ? [value] : [];
  // mongoose gives a Buffer's own JSON in its place.
  const bytes = readProperty(value, 'type') === 'Buffer' && isList(value.data) ? value.data : bytesOf(value);
  if (bytes) return textsOf(bytes.join());
  const tag = tagOf(value);
  if (['Headers', 'URLSearchParams', 'FormData'].includes(tag)) return [...(value as unknown as FormData).values()];
  const text = tag === 'String' ? String(value) : tag === 'Date' ? undefined : jsonOf(value);
  return typeof text === 'string' ? textsOf(text) : [];
}
