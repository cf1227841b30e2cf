// The order of `inStableOrder`, as its JSDoc gives it. It must not change: see outline.ts.
import { bytesOf, classNameOf, isObject, type Properties } from '../../../shared/kinds';
import { compareText } from '../../../shared/text';
import { tryOut } from '../../try-out';

/** Stands for a value when sorting: a primitive or a function for itself, and a list for an object. */
export type SortKey = unknown;

/** The key of an object starts with one of these. */
export const KIND = { date: 0, valueObject: 1, array: 2, set: 3, map: 4, object: 5, other: 6 } as const;

const TYPES: Readonly<Record<string, number>> = {
  undefined: 0,
  // 1 is null.
  boolean: 2,
  number: 3,
  bigint: 3,
  string: 4,
  symbol: 5,
  function: 6,
  object: 7,
};

export function compareSortKeys(a: SortKey, b: SortKey): number {
  if (Object.is(a, b)) return 0;
  const byType = (a === null ? 1 : TYPES[typeof a]!) - (b === null ? 1 : TYPES[typeof b]!);
  if (byType !== 0) return byType;
  switch (typeof a) {
    case 'object':
      return compareLists(a as ArrayLike<SortKey>, b as ArrayLike<SortKey>);
    case 'string':
      return compareText(a, b as string);
    case 'symbol':
      return compareText(a.description ?? '', (b as symbol).description ?? '');
    case 'function':
      return compareText(String(a.name), String((b as typeof a).name));
    default:
      return compareNumbers(a as number, b as number);
  }
}

function compareLists(a: ArrayLike<SortKey>, b: ArrayLike<SortKey>): number {
  for (let at = 0; at < a.length && at < b.length; at++) {
    const order = compareSortKeys(a[at], b[at]);
    if (order !== 0) return order;
  }
  return a.length - b.length;
}

/** Ties are broken this way: `-0` goes before `0`, `1` before `1n`, and anything before `NaN`. */
function compareNumbers(a: number | bigint, b: number | bigint): number {
  const detail = (n: unknown): number => (Object.is(n, -0) ? 0 : Number.isNaN(n) ? 3 : typeof n === 'bigint' ? 2 : 1);
  return a < b ? -1 : a > b ? 1 : detail(a) - detail(b);
}

const DECIMAL = /^-?\d+(?:\.\d+)?(?:e[-+]\d+)?$/i;

/** A decimal sorts by its numeric value. `toString` is tried first, since bn.js gives its JSON in hexadecimal. */
export function valueObjectKey(value: Properties, json: unknown): SortKey {
  const amount = [tryOut(() => String(value)), String(json)].find((text) => DECIMAL.test(text ?? ''));
  return [KIND.valueObject, Number(amount), json, classNameOf(value)];
}

/** The key of an object that is sorted in one piece. */
export function wholeKey(value: Properties, tag: string, whole: unknown): SortKey {
  if (tag === 'Date') return [KIND.date, whole];
  const bytes = bytesOf(value);
  const held = bytes ? ('length' in value ? value : bytes) : isObject(whole) ? primitiveFields(value) : whole;
  return [KIND.other, tag, held, classNameOf(value)];
}

/** The primitive fields of a platform object, such as a File's name and size. */
function primitiveFields(value: Properties): SortKey {
  const names: string[] = [];
  for (const name in value) names.push(name);
  const fields = names.sort(compareText).map((name) => [name, tryOut(() => value[name])]);
  return fields.filter(([, field]) => !isObject(field) && typeof field !== 'function');
}
