// Reads the options of `isSorted` and `isSortedBy` as a list of keys to sort by.
import { UsageError } from '../../../shared/errors';
import { describeKind, isList, isObject, isPlain, type Properties } from '../../../shared/kinds';
import { readFlag, readOptions } from '../../../shared/options';
import type { Unchecked } from '../forms/define';
import { type Comparator, readCompare } from './key-order';
import { type KeyReader, keyPrinter, type LooseKeyOf, readBy } from './keys';

interface KeyOptions {
  /** From the greatest key to the least, or from the last rank to the first. */
  readonly descending?: boolean | undefined;
  /** Every allowed key, in order. A key that is not listed fails. */
  readonly ranks?: readonly unknown[] | undefined;
  /** Compares two keys, as for `Array.prototype.sort`. It must give numbers. */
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

export interface SortCriterion {
  readonly readKeys: KeyReader;
  readonly descending: boolean;
  readonly ranks: ReadonlyMap<unknown, number> | undefined;
  readonly compare: Comparator | undefined;
  readonly nulls: KeyOptions['nulls'];
}

const KEY_OPTIONS = ['descending', 'ranks', 'compare', 'nulls'];

/** Passed as `by`, it makes each item its own key. */
export const ITSELF = Symbol('itself');

export function readSortCriteria(by: unknown, given: unknown): SortCriterion[] {
  const options = readOptions(given, [...KEY_OPTIONS, 'thenBy']);
  const first = readCriterion(
    by,
    options,
    "Write isSorted(list, compare) or toBeSorted(compare), or compare one field: toBeSortedBy('name', { compare }).",
  );
  const rest = readThenBy(options.thenBy).map((tie, at) => {
    const key = readCriterion(tie.by, tie, 'In "thenBy", write { by: (item) => item, compare }.');
    return typeof tie.by === 'function' ? { ...key, readKeys: labelled(key.readKeys, `thenBy[${at}]`) } : key;
  });
  return [first, ...rest];
}

function labelled(readKeys: KeyReader, label: string): KeyReader {
  return (items) => ({ ...readKeys(items), label });
}

function readThenBy(thenBy: unknown = []): Properties[] {
  const wrong = isList(thenBy) ? Array.from(thenBy).filter((tie) => !isPlain(tie)) : [thenBy];
  if (wrong.length === 0) return (thenBy as unknown[]).map((tie) => readOptions(tie, ['by', ...KEY_OPTIONS]));
  throw new UsageError(
    `The option "thenBy" must be an array of objects, such as [{ by: 'name' }]. ${isList(thenBy) ? 'It holds' : 'Received'} ${describeKind(wrong[0])}.`,
  );
}

function readCriterion(by: unknown, options: Properties, forComparator: string): SortCriterion {
  const [ranks, compare, nulls] = [readRanks(options.ranks), readCompare(options.compare), readNulls(options.nulls)];
  if (ranks && compare) throw new UsageError('"ranks" and "compare" each give the whole order. Pass one of them.');
  if (nulls && ranks?.has(null)) throw new UsageError('"ranks" and "nulls" each give null a place. Keep one of them.');
  const allowsMissing = nulls !== undefined;
  const forMissing = "say where such items go: { nulls: 'last' }";
  const readKeys =
    by === ITSELF ? ownKeys(allowsMissing) : readBy(by, { name: 'by', forComparator, forMissing, allowsMissing });
  return { readKeys, descending: readFlag(options, 'descending', false), ranks, compare, nulls };
}

function ownKeys(allowsMissing: boolean): KeyReader {
  return (items) => {
    if (items.includes(Number.NaN)) throw new UsageError('The list holds NaN, which has no order. Filter it out.');
    if (allowsMissing || !items.includes(undefined)) {
      return { label: 'value', keys: Array.from(items), print: keyPrinter(items, items) };
    }
    throw new UsageError("The list holds undefined. Say where it goes: { nulls: 'last' }.");
  };
}

function readNulls(nulls: unknown): KeyOptions['nulls'] {
  if (nulls === undefined || nulls === 'first' || nulls === 'last') return nulls;
  throw new UsageError(`The option "nulls" must be 'first' or 'last'. Received ${describeKind(nulls)}.`);
}

function readRanks(ranks: unknown): Map<unknown, number> | undefined {
  if (ranks === undefined) return undefined;
  if (!isList(ranks) || ranks.length === 0) {
    throw new UsageError(`The option "ranks" must be an array of the keys in order. Received ${describeKind(ranks)}.`);
  }
  const places = new Map(Array.from(ranks, (key, place) => [key, place]));
  if (places.size < ranks.length) throw new UsageError('The option "ranks" lists a key twice. List each once.');
  if (places.has(undefined) || places.has(Number.NaN) || ranks.some(isObject)) {
    throw new UsageError(
      `The option "ranks" cannot list undefined, NaN or objects. Pass a function that gives such items a name: (item) => item.state ?? 'none'.`,
    );
  }
  return places;
}
