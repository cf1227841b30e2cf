// What an instance shows of the state that it keeps out of its keys: through `toJSON`, getters, `valueOf` or `toString`.
import { bytesOf, isError, isIterable, isList, isObject, isPlain, isThenable, type Properties, tagOf } from '../kinds';
import { firstDifference } from '../text';
import { tryOut } from '../try-out';
import { membersOf } from './class-members';
import { keysOf } from './properties';

/** What one getter or conversion gave. */
export interface Reading {
  /** A getter's name, `valueOf()` or `toString()`. */
  readonly name: string;
  readonly value: unknown;
  /** The instance's keys alone do not give this value. */
  readonly isPrivate: boolean;
}

const READS_CLOCK = /\b(?:Date|performance)\.now\(|new Date\b(?!\([^)])|\bhrtime\b/;
/** As in `get nextId() { return this.#id++; }`. To read it would change the user's value. */
const CHANGES_STATE = /return (?:(?:\+\+|--)this\.#|this\.#[\w$]+(?:\+\+|--|\.(?:pop|shift)\(\)))/;

/**
 * The private state of an instance whose keys or items are compared too: its `toJSON()`, or else a record of its
 * readings. `undefined` if it shows none. What follows from the keys is left out, so that `ignore` and matchers still
 * work on a key that a getter is derived from.
 */
export function privateStateOf(instance: Properties): unknown {
  const source = membersOf(instance).conversions.get('toJSON');
  const json = source === undefined || READS_CLOCK.test(source) ? undefined : convert(instance, 'toJSON', source);
  if (json) {
    if (!json.isPrivate) return undefined;
    return isError(instance) && isPlain(json.value) ? withoutStack(json.value as Properties) : json.value;
  }
  const readings = readingsOf(instance).filter(({ isPrivate }) => isPrivate);
  if (readings.length === 0) return undefined;
  return isError(instance) ? withoutStack(recordOf(readings)) : recordOf(readings);
}

/** What the getters give or, if none of them shows anything private, `valueOf` and `toString` too. */
export function readingsOf(instance: Properties): Reading[] {
  const { getters, conversions } = membersOf(instance);
  const readings = [...getters].flatMap(([name, source]) => readGetter(instance, name, source) ?? []);
  // The text of a collection would bring back the order of its items.
  if (readings.some(({ isPrivate }) => isPrivate) || isIterable(instance)) return readings;
  for (const name of ['valueOf', 'toString']) {
    const reading = conversions.has(name) ? convert(instance, name, conversions.get(name)!) : undefined;
    if (
      reading &&
      isSameCopy(
        reading.value,
        tryOut(() => call(instance, name)),
      )
    )
      readings.push(reading);
  }
  return readings;
}

export function recordOf(readings: readonly Reading[]): Properties {
  return Object.fromEntries(readings.map(({ name, value }) => [name, value]));
}

/** An object of the same class and with the same keys, but with nothing private. */
export function publicCopyOf(instance: Properties, changes: Properties = {}): Properties {
  const copy = Object.create(Object.getPrototypeOf(instance));
  for (const key of keysOf(instance)) Object.defineProperty(copy, key, Object.getOwnPropertyDescriptor(instance, key)!);
  return Object.defineProperties(copy, Object.getOwnPropertyDescriptors(changes));
}

/** `undefined` if the getter does not count: it throws, or gives a function, a promise or something new each time. */
export function readGetter(instance: Properties, name: string, source: string): Reading | undefined {
  if (Object.hasOwn(instance, name) || CHANGES_STATE.test(source)) return undefined;
  const get = (owner: Properties): unknown => withoutRejection(owner[name]);
  const reading = take(instance, name, source, get);
  if (reading === undefined || typeof reading.value === 'function' || isThenable(reading.value)) return undefined;
  // Two reads of the clock may agree by chance. `isExpired` and `this.#at ?? new Date()` do tell of the state, though.
  if (typeof reading.value !== 'boolean' && READS_CLOCK.test(source) && !source.includes('??')) return undefined;
  return isSameCopy(
    reading.value,
    tryOut(() => get(instance)),
  )
    ? reading
    : undefined;
}

function convert(instance: Properties, name: string, source: string): Reading | undefined {
  const reading = take(instance, `${name}()`, source, (owner) => call(owner, name));
  return reading?.value === instance || reading?.value === undefined ? undefined : reading;
}

function call(owner: Properties, name: string): unknown {
  return (owner[name] as () => unknown)();
}

/** Tries a member on a public copy first, where it throws or gives something else if it needs private state. */
function take(
  instance: Properties,
  name: string,
  source: string,
  get: (owner: Properties) => unknown,
): Reading | undefined {
  const copy = source.includes('this.#') ? undefined : publicCopyOf(instance);
  const onCopy = copy && tryOut(() => ({ value: get(copy) }));
  // It fills in a key on first use, which it must not do to the user's value.
  if (copy && keysOf(copy).length > keysOf(instance).length) return undefined;
  return tryOut(() => {
    const value = get(instance);
    const isPublic = onCopy && (Object.is(value, onCopy.value) || (isObject(value) && isObject(onCopy.value)));
    return { name, value, isPrivate: !isPublic };
  });
}

/** A promise that a getter made for us has nobody else to handle it. */
function withoutRejection(value: unknown): unknown {
  if (tagOf(value) === 'Promise') tryOut(() => Promise.prototype.then.call(value, undefined, () => {}));
  return value;
}

/** Whether two reads gave the same thing, or copies of one list, record or date. */
function isSameCopy(a: unknown, b: unknown, open: readonly unknown[] = []): boolean {
  if (Object.is(a, b) || open.includes(a)) return true;
  if (!isObject(a) || !isObject(b) || open.length > 32 || tagOf(a) !== tagOf(b)) return false;
  if (tagOf(a) === 'Date' || tagOf(a) === 'URL') return Object.is(call(a, 'toJSON'), call(b, 'toJSON'));
  const bytes = bytesOf(a);
  if (bytes) return firstDifference(bytes, bytesOf(b)!) === undefined;
  const [first, second] = [partsOfCopy(a), partsOfCopy(b)];
  if (first === undefined || first.length !== second?.length) return false;
  const inside = [...open, a];
  return first.every((part, at) => isSameCopy(part, second[at], inside));
}

function partsOfCopy(value: Properties): readonly unknown[] | undefined {
  if (isList(value)) return value;
  if (tagOf(value) === 'Set' || tagOf(value) === 'Map') return [...(value as unknown as Iterable<unknown>)];
  return isPlain(value) ? Object.entries(value).flat() : undefined;
}

/** Where an error was made never counts. */
function withoutStack({ stack: _, ...rest }: Properties): Properties {
  return rest;
}
