// Compares two keys, by their natural order or by the user's `compare`.
import { UsageError } from '../../../shared/errors';
import { describeKind, isObject, tagOf } from '../../../shared/kinds';
import { tryOut } from '../../try-out';
import type { Unchecked } from '../forms/define';
import type { Keys } from './keys';

/** Gives a negative number if `a` is the lesser key, a positive one if `b` is, and 0 for a tie. */
export type Comparator = (a: Unchecked, b: Unchecked) => number;

/** Positive if `a` belongs after `b`. */
export type KeyOrder = (a: unknown, b: unknown) => number;

export interface OrderedKeys extends Keys {
  readonly order: KeyOrder;
  /** The user's comparator, if there is one. Only then can a key tie with every other. */
  readonly compare?: Comparator;
  /** Whether the keys are strings in their natural order. */
  readonly isText?: boolean;
}

const FOR_NULL = "Pass a function that gives such items a key or, in a sort, { nulls: 'first' } or { nulls: 'last' }.";

export function readCompare(compare: unknown): Comparator | undefined {
  if (compare === undefined || (typeof compare === 'function' && compare.length !== 1)) {
    return compare as Comparator | undefined;
  }
  throw new UsageError(
    '"compare" must be a function of two keys, such as (a, b) => a - b or collator.compare. ' +
      'A function that gives the key of an item goes in "by", as in isSortedBy(list, by).',
  );
}

/** Gives the keys their order, and throws if they have none. */
export function orderKeys(given: Keys, compare: Comparator | undefined): OrderedKeys {
  const { keys, label } = given;
  if (compare === undefined) return { ...given, order: naturalOrder(given), isText: typeof keys[0] === 'string' };
  const signOf = signsOf(compare, given);
  // `(a, b) => (a < b ? -1 : 1)` gives 1 for a tie, so a tie is whatever gives the same sign both ways round.
  const order: KeyOrder = (a, b) => signOf(a, b) - signOf(b, a);
  if (keys.includes(null) && !handlesNull(order, keys)) {
    throw new UsageError(`Cannot compare by ${label}: "compare" has no place for null. ${FOR_NULL}`);
  }
  const allTie = keys.length > 1 && keys.every((key, at) => at === 0 || order(keys[at - 1], key) === 0);
  if (allTie) rejectAlwaysEqual(compare, keys);
  return { ...given, order, compare };
}

/** What `null` is coerced to, each with a value that sorts between that and what `undefined` is coerced to. */
const NULL_COERCIONS = [
  [0, 1],
  ['null', 'p'],
] as const;

/**
 * Whether the comparator handles `null` on purpose. `a - b` treats it as 0 by accident, and a collator as "null". One
 * that means to, with `a ?? 0`, treats `undefined` the same way.
 */
function handlesNull(order: KeyOrder, keys: readonly unknown[]): boolean {
  const sign = (a: unknown, b: unknown): number | undefined => tryOut(() => order(a, b));
  const other = keys.find((key) => key !== null) ?? null;
  if (sign(null, other) === undefined && (other === null || sign(other, other) !== undefined)) return false;
  return NULL_COERCIONS.every(
    ([coerced, between]) => sign(null, coerced) !== 0 || sign(null, between) === sign(undefined, between),
  );
}

/** `<` is sound only among all numbers, all strings, all booleans or all dates. */
function naturalOrder({ keys, label }: Keys): KeyOrder {
  const kinds = [...new Set(keys.map(keyTypeOf))].sort();
  if (kinds.length > 1 || kinds.some((kind) => !['number', 'string', 'boolean', 'date'].includes(kind))) {
    const advice = kinds.includes('null')
      ? FOR_NULL
      : 'They must be all numbers, all strings, all booleans or all valid dates. For others, pass { compare: (a, b) => … }.';
    throw new UsageError(`Cannot compare by ${label}: its values are of kind ${kinds.join(' and ')}. ${advice}`);
  }
  return (a, b) => ((a as number) < (b as number) ? -1 : Number((a as number) > (b as number)));
}

function keyTypeOf(key: unknown): string {
  if (key === null) return 'null';
  if (isObject(key) && tagOf(key) === 'Date') return Number.isNaN(Number(key)) ? 'invalid date' : 'date';
  return typeof key === 'bigint' ? 'number' : typeof key;
}

/** Wraps `compare` so that it returns a sign, and throws on a result that has none. */
function signsOf(compare: Comparator, { keys, print }: Keys): (a: unknown, b: unknown) => number {
  /** The keys that give `NaN` sort to one end, so trying the last key and then the first ones soon finds another. */
  function comparesWithAnother(key: unknown): boolean {
    const compares = (other: unknown): boolean => other !== key && !Number.isNaN(compare(key, other));
    return compares(keys.at(-1)) || keys.some(compares);
  }

  /** `Infinity - Infinity` is `NaN`, and so is `(a.due ?? Infinity) - (b.due ?? Infinity)` where neither is due. */
  const isTie = (a: unknown, b: unknown): boolean =>
    (a === b && typeof a === 'number' && !Number.isFinite(a)) || (comparesWithAnother(a) && comparesWithAnother(b));

  return (a, b) => {
    const result: unknown = compare(a, b);
    if (typeof result === 'bigint') return Math.sign(Number(result));
    if (typeof result === 'number' && !Number.isNaN(result)) return Math.sign(result);
    if (Number.isNaN(result) && isTie(a, b)) return 0;
    throw new UsageError(
      `"compare" gave ${describeKind(result)} for ${print(a, 60)} and ${print(b, 60)}. ` +
        'It must give a negative number, 0 or a positive number, as (a, b) => a - b does for numbers.',
    );
  };
}

/** Throws if the keys all tie only because the comparator reads a misspelt field, or takes rows for text. */
function rejectAlwaysEqual(compare: Comparator, keys: readonly unknown[]): void {
  const namesRead: PropertyKey[] = [];
  const get = (target: object, name: PropertyKey): unknown => {
    namesRead.push(name);
    return Reflect.get(target, name);
  };
  tryOut(() => compare(new Proxy(Object(keys[0]), { get }), new Proxy(Object(keys[1]), { get })));
  const isDefined = (name: PropertyKey): boolean => keys.some((key) => defines(key, name));
  if (namesRead.length === 0 ? compare.length > 0 : namesRead.some(isDefined)) return;
  throw new UsageError(
    '"compare" calls all the keys equal, because it reads no field that they have. ' +
      'Compare a field, and check its name: (a, b) => a.total - b.total.',
  );
}

/** Whether the key has this property. Those that every object inherits, such as `toString`, do not count. */
function defines(key: unknown, name: PropertyKey): boolean {
  if (!(name in Object.prototype)) return Object(key)[name] !== undefined;
  let owner: object | null = Object(key);
  while (owner !== null && !Object.hasOwn(owner, name)) owner = Object.getPrototypeOf(owner);
  return owner !== null && Object.getPrototypeOf(owner) !== null;
}
