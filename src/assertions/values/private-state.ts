// Reads the private state that an instance exposes through `toJSON`, getters, `valueOf` or `toString`.
import { bytesOf, isError, isIterable, isList, isPlain, isThenable, type Properties, tagOf } from '../../shared/kinds';
import { tryOut } from '../try-out';
import { membersOf } from './class-members';
import { readsClock } from './clock';
import { isEnumerable, keysOf } from './properties';

/** What one getter or conversion gave. */
export interface Shown {
  /** A getter's name, `valueOf()` or `toString()`. */
  readonly name: string;
  readonly value: unknown;
  /** The value depends on private state: a copy with only the instance's keys does not give it. */
  readonly isPrivate: boolean;
  /** It gave a function, a promise, the time or something new at each read. That does not count, so it has no value. */
  readonly isUnsteady?: boolean;
}

const READS_PRIVATE = /this\.#|\.get\(this\)/;
/** Getters that would change the user's value, such as `get nextId() { return this.#id++; }`, as written or compiled. */
const CHANGES_STATE = [
  /return(?:\+\+|--)/,
  /return[^;{}]*(?:this\.#[\w$]+|[(,]this(?:,[\w$"]+)*\))(?:\??\.[\w$]+)*(?:\+\+|--|\??\.(?:pop|shift)\(\))/,
  /return[^;{}]*\((?:this,[\w$]+|[\w$]+,this),\([^;]*(?:\+\+|--)/,
];

/**
 * The private state of an instance whose keys or items are also compared: its `toJSON()`, or else a record of its
 * readings. `undefined` if nothing answers. Values derived from the keys are left out, so that `ignore` and matchers
 * still work on a key that a getter is derived from.
 */
export function privateStateOf(instance: Properties): unknown {
  const json = convert(instance, 'toJSON');
  const readings = json ? [json] : readingsOf(instance, (code) => !readsOnlyKeys(code, instance));
  if (readings.length === 0) return undefined;
  const state = json?.isPrivate ? json.value : recordOf(readings.filter(({ isPrivate }) => isPrivate));
  return isError(instance) && isPlain(state) ? withoutStack(state as Properties) : state;
}

/** Such a member cannot show private state, so it need not run. */
function readsOnlyKeys(code: string, instance: Properties): boolean {
  const uses = [...code.matchAll(/\b(?:this|super)\b(?:\.([\w$]+))?/g)];
  return uses.every(([, key]) => key !== undefined && isEnumerable(instance, key));
}

/** The results of the getters. If none exposes private state, also those of `valueOf` and `toString`. */
export function readingsOf(instance: Properties, mayRun = (_code: string): boolean => true): Shown[] {
  const { getters, conversions } = membersOf(instance);
  const readings = [...getters].flatMap(([name, code]) => (mayRun(code) && readGetter(instance, name, code)) || []);
  // A collection's `toString()` would make the order of its items matter again.
  if (readings.some(({ isPrivate }) => isPrivate) || isIterable(instance)) return readings;
  const names = ['valueOf', 'toString'].filter((name) => mayRun(conversions.get(name) ?? ''));
  return [...readings, ...names.flatMap((name) => convert(instance, name) ?? [])];
}

export function recordOf(readings: readonly Shown[]): Properties {
  return Object.fromEntries(readings.map(({ name, value }) => [name, value]));
}

/** An object of the same class and with the same keys, but with nothing private. */
export function publicCopyOf(instance: Properties, changes: Properties = {}): Properties {
  const copy = Object.create(Object.getPrototypeOf(instance));
  for (const key of keysOf(instance)) Object.defineProperty(copy, key, Object.getOwnPropertyDescriptor(instance, key)!);
  return Object.defineProperties(copy, Object.getOwnPropertyDescriptors(changes));
}

/** `undefined` if the getter throws, or would change the instance. */
export function readGetter(instance: Properties, name: string, code: string): Shown | undefined {
  if (Object.hasOwn(instance, name) || CHANGES_STATE.some((pattern) => pattern.test(code))) return undefined;
  return readMember(instance, name, code, (owner) => ignoreRejection(owner[name]));
}

function convert(instance: Properties, name: string): Shown | undefined {
  const code = membersOf(instance).conversions.get(name);
  const reading =
    code === undefined ? undefined : readMember(instance, `${name}()`, code, (owner) => call(owner, name));
  return reading?.value === instance || reading?.value === undefined ? undefined : reading;
}

function call(owner: Properties, name: string): unknown {
  return (owner[name] as () => unknown)();
}

/** Calls a member on a public copy first. If it needs private state, it throws there or returns a different value. */
function readMember(
  instance: Properties,
  name: string,
  code: string,
  get: (owner: Properties) => unknown,
): Shown | undefined {
  const copy = READS_PRIVATE.test(code) ? undefined : publicCopyOf(instance);
  const onCopy = copy && tryOut(() => ({ value: get(copy) }));
  // The member adds a key on first use, so calling it would change the user's value.
  if (copy && keysOf(copy).length > keysOf(instance).length) return undefined;
  return tryOut(() => {
    const value = get(instance);
    if (!isSteady(value, name, code, () => get(instance)))
      return { name, value: undefined, isPrivate: false, isUnsteady: true };
    return { name, value, isPrivate: !onCopy || !isCopy(value, onCopy.value) };
  });
}

function isSteady(value: unknown, name: string, code: string, read: () => unknown): boolean {
  if (typeof value === 'function' || isThenable(value)) return false;
  // Two reads of the clock may agree by chance. A boolean such as `isExpired` reflects the state all the same.
  if (typeof value !== 'boolean' && readsClock(code, read)) return false;
  // `toJSON` may make new instances, which equality can compare.
  return name === 'toJSON()' || isCopy(value, read());
}

/** Handles a getter's promise, which would otherwise be an unhandled rejection. */
function ignoreRejection(value: unknown): unknown {
  if (tagOf(value) === 'Promise') tryOut(() => Promise.prototype.then.call(value, undefined, () => {}));
  return value;
}

/** Whether two reads gave the same thing, or copies of one list, record or date. An equal instance is something new. */
function isCopy(a: unknown, b: unknown, open: readonly unknown[] = []): boolean {
  if (Object.is(a, b) || open.includes(a)) return true;
  const [first, second] = [partsOfCopy(a), partsOfCopy(b)];
  if (!first || first.length !== second?.length || tagOf(a) !== tagOf(b) || open.length > 32) return false;
  const inside = [...open, a];
  return first.every((part, at) => isCopy(part, second[at], inside));
}

function partsOfCopy(value: unknown): readonly unknown[] | Uint8Array | undefined {
  if (isList(value)) return value;
  if (isPlain(value)) return Object.entries(value as Properties).flat();
  if (tagOf(value) === 'Date' || tagOf(value) === 'URL') return [call(value as Properties, 'toJSON')];
  return tagOf(value) === 'Set' || tagOf(value) === 'Map' ? [...(value as Iterable<unknown>)] : bytesOf(value);
}

/** An error's stack is never compared. */
function withoutStack({ stack: _, ...rest }: Properties): Properties {
  return rest;
}
