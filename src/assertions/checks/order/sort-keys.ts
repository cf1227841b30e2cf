// Reads the options of `isSorted` and `isSortedBy`, and with them the keys to sort by.
import { UsageError } from '../../../shared/errors';
import { describeKind, isList, isObject, isPlain, type Properties } from '../../../shared/kinds';
import { readFlag, readOptions } from '../../../shared/options';
import type { Unchecked } from '../forms/define';
import { type Comparator, type OrderedKeys, orderKeys, readCompare } from './key-order';
import { type LooseKeyOf, readKeys, rejectComparator } from './keys';

interface KeyOptions {
  /** From the greatest key to the least, or from the last rank to the first. */
  readonly descending?: boolean | undefined;
  /** Every allowed key, in order. A key that is not listed fails. */
  readonly ranks?: readonly unknown[] | undefined;
  /**
   * Compares two keys, as for `Array.prototype.sort`. It must give numbers. Two keys tie if it gives 0, the same sign
   * both ways round, or `NaN` where each compares with some other key. A key that ties with every other, as `null` does
   * under `<`, may be anywhere, and the keys on either side of it must still be in order.
   */
  readonly compare?: Comparator | undefined;
  /** Where `null` and `undefined` keys go, whatever the direction. */
  readonly nulls?: 'first' | 'last' | undefined;
}

/**
 * Which way the keys must run.
 *
 * @example
 * isSortedBy(rows, 'total', { descending: true, thenBy: [{ by: 'name', nulls: 'last' }] });
 */
export interface SortOptions<T = Unchecked> extends KeyOptions {
  /** The keys that decide between items that tie, each with options of its own. */
  readonly thenBy?: readonly (KeyOptions & { readonly by: LooseKeyOf<T> })[] | undefined;
}

/** One key to sort by, read from every item. Its order takes in `descending` and `nulls`. */
export interface SortKey extends OrderedKeys {
  /** The keys that `ranks` does not list. */
  readonly unranked: readonly unknown[];
  /** The order, in words. */
  readonly description: string;
}

const KEY_OPTIONS = ['descending', 'ranks', 'compare', 'nulls'];

export function readSortKeys(items: readonly unknown[], by: unknown, given: unknown): SortKey[] {
  const options = readOptions(given, [...KEY_OPTIONS, 'thenBy']);
  const { thenBy = [] } = options;
  if (!isList(thenBy) || !Array.from(thenBy).every(isPlain)) {
    throw new UsageError(`The option "thenBy" must be an array of objects, such as [{ by: 'name' }].`);
  }
  const first = readSortKey(items, by, options);
  const rest = thenBy.map((tie, at) => {
    const own = readOptions(tie, ['by', ...KEY_OPTIONS]);
    const sortKey = readSortKey(items, own.by, own);
    return typeof own.by === 'function' ? { ...sortKey, label: `thenBy[${at}]` } : sortKey;
  });
  return [first, ...rest];
}

function readSortKey(items: readonly unknown[], by: unknown, options: Properties): SortKey {
  const [ranks, compare, nulls] = [readRanks(options.ranks), readCompare(options.compare), readNulls(options.nulls)];
  const descending = readFlag(options, 'descending', false);
  if (ranks && compare) throw new UsageError('"ranks" and "compare" each give the whole order. Pass one of them.');
  if (nulls && ranks?.has(null)) throw new UsageError('"ranks" and "nulls" each give null a place. Keep one of them.');
  rejectComparator(by);
  const all = readKeys(items, by, 'by', nulls !== undefined);
  const present = nulls ? all.keys.filter((key) => !isNull(key)) : all.keys;
  const ordered: OrderedKeys = ranks
    ? { ...all, order: (a, b) => ranks.get(a)! - ranks.get(b)! }
    : orderKeys({ ...all, keys: present }, compare);
  const ascending = ordered.order;
  function order(a: unknown, b: unknown): number {
    if (nulls && (isNull(a) || isNull(b))) return (Number(isNull(a)) - Number(isNull(b))) * (nulls === 'last' ? 1 : -1);
    return descending ? ascending(b, a) : ascending(a, b);
  }
  const source = ranks ? ' of "ranks"' : compare ? ' of "compare"' : '';
  const description = `${descending ? 'descending' : 'ascending'} order${source}${nulls ? ` with nulls ${nulls}` : ''}`;
  const unranked = ranks ? present.filter((key) => !ranks.has(key)) : [];
  return { ...ordered, keys: all.keys, order, unranked, description };
}

function isNull(key: unknown): boolean {
  return key === null || key === undefined;
}

function readNulls(nulls: unknown): KeyOptions['nulls'] {
  if (nulls === undefined || nulls === 'first' || nulls === 'last') return nulls;
  throw new UsageError(`The option "nulls" must be 'first' or 'last'. Received ${describeKind(nulls)}.`);
}

function readRanks(ranks: unknown): Map<unknown, number> | undefined {
  if (ranks === undefined) return undefined;
  const keys = isList(ranks) ? Array.from(ranks) : [];
  const places = new Map(keys.map((key, place) => [key, place]));
  const areKeys = !places.has(undefined) && !places.has(Number.NaN) && !keys.some(isObject);
  if (keys.length > 0 && places.size === keys.length && areKeys) return places;
  throw new UsageError(
    'The option "ranks" must be an array that lists each key once, in order. It cannot list undefined, NaN or objects: ' +
      "pass a function that gives such items a name, as in (item) => item.state ?? 'none'.",
  );
}
