import { DEFAULT_RULES } from '../equality/rules';
import { UsageError } from '../errors';
import { describeKind, isList, isObject, isThenable, type Properties, tagOf } from '../kinds';
import { literalPath, parsePattern } from '../paths/parse-pattern';
import type { Segment } from '../paths/segment';
import { showPath } from '../report/paths';
import { Printer } from '../report/printer';

/**
 * What to group or rank items by: a field path with no wildcards, or a function.
 *
 * @example
 * const keys: By<Server>[] = ['status.state', (server) => server.status.state ?? 'none'];
 */
export type By<T> = string | readonly Segment[] | ((item: T) => unknown);

export interface KeyReader {
  /** How messages name the key. */
  readonly label: string;
  /** The key of each item. None is `undefined` or `NaN`. */
  keysOf(items: readonly unknown[]): unknown[];
}

export function readBy(by: unknown): KeyReader {
  const path = typeof by === 'string' || isList(by) ? literalPath(parsePattern(by)) : undefined;
  if (path === undefined && typeof by !== 'function') {
    throw new UsageError(
      `"by" must be a function, or the path of one field with no wildcards, such as 'status.state'. Received ${describeKind(by)}.`,
    );
  }
  const keyOf = path ? (item: unknown): unknown => path.reduce(stepInto, item) : (by as (item: unknown) => unknown);
  const label = path?.length ? showPath(path) : 'key';
  return {
    label,
    keysOf(items) {
      const keys = Array.from(items, (item) => keyOf(item));
      if (keys.some(isThenable))
        throw new UsageError('"by" gave a promise. It must be synchronous: await the data first.');
      rejectKeyless(items, keys, label, undefined);
      rejectKeyless(items, keys, label, Number.NaN);
      return keys;
    },
  };
}

function stepInto(owner: unknown, segment: Segment): unknown {
  if (!isObject(owner) || tagOf(owner) !== 'Map') return (owner as Properties | null | undefined)?.[segment];
  const map = owner as unknown as Map<unknown, unknown>;
  return map.get(segment) ?? map.get(String(segment)) ?? owner[segment];
}

function rejectKeyless(items: readonly unknown[], keys: readonly unknown[], label: string, bad: unknown): void {
  if (!keys.includes(bad)) return;
  const printer = new Printer();
  const keyless = Array.from(items).filter((_, index) => Object.is(keys[index], bad));
  const example = printer.print(printer.order.sort(keyless, DEFAULT_RULES.root.item())[0]);
  throw new UsageError(
    `The ${label} of ${example} is ${bad}. Check the path, or pass a function that gives every item a key: (item) => item.state ?? 'none'.`,
  );
}

export type Comparable = number | bigint | string;

/** Keys as values that `<` orders soundly: all numbers, all strings, all booleans or all dates. */
export function toComparable(keys: readonly unknown[], label: string): Comparable[] {
  const kinds = [...new Set(keys.map(kindOf))].sort();
  if (kinds.length > 1 || kinds.some((kind) => !['number', 'string', 'boolean', 'date'].includes(kind))) {
    throw new UsageError(
      `Cannot compare by ${label}: its values are of kind ${kinds.join(' and ')}. ` +
        'Pass a function that gives only numbers, only strings, only booleans or only valid dates.',
    );
  }
  return keys.map((key) => (typeof key === 'string' || typeof key === 'bigint' ? key : Number(key)));
}

function kindOf(key: unknown): string {
  if (key === null) return 'null';
  if (isObject(key) && tagOf(key) === 'Date') return Number.isNaN(Number(key)) ? 'invalid date' : 'date';
  return typeof key === 'bigint' ? 'number' : typeof key;
}
