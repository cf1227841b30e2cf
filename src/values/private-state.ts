// Reads the private state that an instance exposes through `toJSON`, getters, `valueOf` or `toString`.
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
  /** The value depends on private state: a copy with only the instance's keys does not give it. */
  readonly isPrivate: boolean;
}

const READS_CLOCK = /\b(?:Date|performance)\.now\(|new Date\b(?!\([^)])|\bhrtime\b/;
/** Matches a getter such as `get nextId() { return this.#id++; }`. Calling it would change the user's value. */
const CHANGES_STATE = /return (?:(?:\+\+|--)this\.#|this\.#[\w$]+(?:\+\+|--|\.(?:pop|shift)\(\)))/;

/**
 * The private state of an instance whose keys or items are also compared: its `toJSON()`, or else a record of its
 * readings. `undefined` if it exposes none. Values derived from the keys are left out, so that `ignore` and matchers
 * still work on a key that a getter is derived from.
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

/** The results of the getters. If none exposes private state, also those of `valueOf` and `toString`. */
export function readingsOf(instance: Properties): Reading[] {
  const { getters, conversions } = membersOf(instance);
  const readings = [...getters].flatMap(([name, source]) => readGetter(instance, name, source) ?? []);
  // A collection's `toString()` would make the order of its items matter again.
  if (readings.some(({ isPrivate }) => isPrivate) || isIterable(instance)) return readings;
  for (const name of ['valueOf', 'toString']) {
    const reading = conversions.has(name) ? convert(instance, name, conversions.get(name)!) : undefined;
    if (
      reading &&
      isSameResult(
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

/** `undefined` if the getter throws, or returns a function, a promise or a different value each time. */
export function readGetter(instance: Properties, name: string, source: string): Reading | undefined {
  if (Object.hasOwn(instance, name) || CHANGES_STATE.test(source)) return undefined;
  const get = (owner: Properties): unknown => ignoreRejection(owner[name]);
  const reading = readMember(instance, name, source, get);
  if (reading === undefined || typeof reading.value === 'function' || isThenable(reading.value)) return undefined;
  // Skip a getter that reads the clock, since two calls may agree by chance. Keep those like `isExpired` and
  // `this.#at ?? new Date()`, which do reflect the state.
  if (typeof reading.value !== 'boolean' && READS_CLOCK.test(source) && !source.includes('??')) return undefined;
  return isSameResult(
    reading.value,
    tryOut(() => get(instance)),
  )
    ? reading
    : undefined;
}

function convert(instance: Properties, name: string, source: string): Reading | undefined {
  const reading = readMember(instance, `${name}()`, source, (owner) => call(owner, name));
  return reading?.value === instance || reading?.value === undefined ? undefined : reading;
}

function call(owner: Properties, name: string): unknown {
  return (owner[name] as () => unknown)();
}

/** Calls a member on a public copy first. If it needs private state, it throws there or returns a different value. */
function readMember(
  instance: Properties,
  name: string,
  source: string,
  get: (owner: Properties) => unknown,
): Reading | undefined {
  const copy = source.includes('this.#') ? undefined : publicCopyOf(instance);
  const onCopy = copy && tryOut(() => ({ value: get(copy) }));
  // The member adds a key on first use, so calling it would change the user's value.
  if (copy && keysOf(copy).length > keysOf(instance).length) return undefined;
  return tryOut(() => {
    const value = get(instance);
    const isPublic = onCopy && (Object.is(value, onCopy.value) || (isObject(value) && isObject(onCopy.value)));
    return { name, value, isPrivate: !isPublic };
  });
}

/** Handles a getter's promise, which would otherwise be an unhandled rejection. */
function ignoreRejection(value: unknown): unknown {
  if (tagOf(value) === 'Promise') tryOut(() => Promise.prototype.then.call(value, undefined, () => {}));
  return value;
}

/** Whether two reads gave the same thing, or copies of one list, record or date. */
function isSameResult(a: unknown, b: unknown, open: readonly unknown[] = []): boolean {
  if (Object.is(a, b) || open.includes(a)) return true;
  if (!isObject(a) || !isObject(b) || open.length > 32 || tagOf(a) !== tagOf(b)) return false;
  if (tagOf(a) === 'Date' || tagOf(a) === 'URL') return Object.is(call(a, 'toJSON'), call(b, 'toJSON'));
  const bytes = bytesOf(a);
  if (bytes) return firstDifference(bytes, bytesOf(b)!) === undefined;
  const [first, second] = [partsOfCopy(a), partsOfCopy(b)];
  if (first === undefined || first.length !== second?.length) return false;
  const inside = [...open, a];
  return first.every((part, at) => isSameResult(part, second[at], inside));
}

function partsOfCopy(value: Properties): readonly unknown[] | undefined {
  if (isList(value)) return value;
  if (tagOf(value) === 'Set' || tagOf(value) === 'Map') return [...(value as unknown as Iterable<unknown>)];
  return isPlain(value) ? Object.entries(value).flat() : undefined;
}

/** An error's stack is never compared. */
function withoutStack({ stack: _, ...rest }: Properties): Properties {
  return rest;
}
