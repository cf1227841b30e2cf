// Parses a `by` argument, and reads the key of each item with it.

import { UsageError } from '../../../shared/errors';
import { describeKind, isList, isObject, isPlain, isThenable, type Properties, tagOf } from '../../../shared/kinds';
import { DEFAULT_RULES, inOrderRules } from '../../equality/rules';
import { literalPath, parsePattern } from '../../paths/parse-pattern';
import type { Segment } from '../../paths/segment';
import type { PathInto } from '../../paths/suggested';
import { Omission } from '../../report/omission';
import { showPath } from '../../report/paths';
import { Printer } from '../../report/printer';
import { isImmutable } from '../../values/stored-order/outline';
import type { Unchecked } from '../forms/define';
import { gaveSigns, type KeyFunction, needsSecond } from './comparator-as-key';

/**
 * What to group or rank items by: a field path with no wildcards, or a function.
 *
 * @example
 * const keys: By<Server>[] = ['status.state', (server) => server.status.state ?? 'none'];
 */
export type By<T> = string | readonly Segment[] | ((item: T) => unknown);

/** `T`, or `any` in place of `unknown`, in a form from which `T` can still be inferred. */
export type Item<T> = T | (unknown extends T ? Unchecked : never);

/** A `By` as a parameter's type, which suggests the paths of the items. */
export type KeyOf<T> = KeyPath<T> | ((item: Item<T>) => unknown);

/** The same, but the function may annotate its item as any type: a test often knows more than the list's type says. */
export type LooseKeyOf<T> = KeyPath<T> | ((item: T) => unknown) | AnnotatedKey;

type KeyPath<T> = PathInto<T, false> | readonly Segment[];

/**
 * Any function of one item. Its overloads cannot be merged, so they give no contextual type to an unannotated
 * parameter.
 */
interface AnnotatedKey {
  (item: Unchecked): unknown;
  <_>(item: Unchecked): unknown;
}

/** Where a `by` was given. */
export interface KeyUse {
  /** The name of the argument or option. */
  readonly name: string;
  /** The advice to give if it is a comparator. Without this, comparators are not detected. */
  readonly forComparator?: string;
  /** The advice to give for an item with no key, besides checking the path. */
  readonly forMissing?: string;
  /** Whether some items may have no key. */
  readonly allowsMissing?: boolean;
}

export interface Keys {
  /** How messages name the key. */
  readonly label: string;
  /** The key of each item. None is `NaN` and, unless that is allowed, none is `undefined`. */
  readonly keys: readonly unknown[];
  /** Prints a key, with the credentials in it masked. */
  print(key: unknown, width?: number): string;
}

export type KeyReader = (items: readonly unknown[]) => Keys;

const GIVE_A_KEY = "pass a function that gives every item a key: (item) => item.state ?? 'none'";

export function readBy(by: unknown, use: KeyUse = { name: 'by' }): KeyReader {
  const path = typeof by === 'string' || isList(by) ? literalPath(parsePattern(by)) : undefined;
  if (path === undefined && typeof by !== 'function') {
    throw new UsageError(
      `"${use.name}" must be a function, or the path of one field with no wildcards, such as 'status.state'. Received ${describeKind(by)}.`,
    );
  }
  const keyOf = path ? (item: unknown): unknown => path.reduce(stepInto, item) : (by as KeyFunction);
  const label = path?.length ? showPath(path) : 'key';
  return (items) => {
    const keys = readKeys(keyOf, items, use);
    if (keys.some(isThenable)) {
      throw new UsageError(`"${use.name}" gave a promise. It must be synchronous: await the data first.`);
    }
    if (!use.allowsMissing) rejectKeyless(items, keys, label, undefined, use.forMissing);
    else if (keys.length > 0 && keys.every((key) => key === undefined)) {
      throw new UsageError(`The ${label} of every item is undefined, so there is nothing to sort by. Check the path.`);
    }
    rejectKeyless(items, keys, label, Number.NaN);
    return { label, keys, print: keyPrinter(items, keys, path) };
  };
}

/**
 * Prints keys with credentials masked. A key alone does not show that it is one, so this looks at its item and its
 * path.
 */
export function keyPrinter(
  items: readonly unknown[],
  keys: readonly unknown[],
  path: readonly Segment[] = [],
): Keys['print'] {
  return (key, width) => {
    const printer = new Printer(inOrderRules());
    let owner = items[keys.indexOf(key)];
    printer.secrets.learnFrom(owner);
    printer.secrets.learnFrom(path.reduceRight((inner, segment) => ({ [segment]: inner }), key));
    if (path.length === 0 && key !== owner) printer.secrets.learnOmitted(owner, key);
    let omission = Omission.NONE;
    for (const segment of path) [omission, owner] = [omission.inside(owner), stepInto(owner, segment)];
    return printer.print(key, undefined, width, omission);
  };
}

function stepInto(owner: unknown, segment: Segment): unknown {
  const isKeyed = isObject(owner) && !isPlain(owner) && (tagOf(owner) === 'Map' || isImmutable(owner));
  if (!isKeyed) return (owner as Properties | null | undefined)?.[segment];
  const map = owner as unknown as Map<unknown, unknown>;
  const key = [segment, String(segment)].find((one) => map.has(one));
  return key === undefined ? owner[segment] : map.get(key);
}

function readKeys(by: KeyFunction, items: readonly unknown[], { name, forComparator }: KeyUse): unknown[] {
  if (forComparator === undefined) return Array.from(items, (item) => by(item));
  const keys: unknown[] = [];
  try {
    for (const item of items) keys.push(by(item));
    if (!gaveSigns(by, items, keys)) return keys;
  } catch (error) {
    if (!needsSecond(by, items[keys.length])) throw error;
  }
  throw new UsageError(`"${name}" is a comparator of two items, but it must give the key of one. ${forComparator}`);
}

function rejectKeyless(
  items: readonly unknown[],
  keys: readonly unknown[],
  label: string,
  bad: unknown,
  advice: string = GIVE_A_KEY,
): void {
  if (!keys.includes(bad)) return;
  const printer = new Printer();
  const keyless = Array.from(items).filter((_, index) => Object.is(keys[index], bad));
  const example = printer.print(printer.order.sort(keyless, DEFAULT_RULES.root.item())[0]);
  throw new UsageError(`The ${label} of ${example} is ${bad}. Check the path, or ${advice}.`);
}

/** Groups are told apart as a Map's keys are, so two equal objects would be two groups. */
export function rejectObjectKeys(keys: readonly unknown[], label: string): void {
  if (!keys.some((key) => isObject(key) || typeof key === 'function')) return;
  throw new UsageError(
    `Cannot group by ${label}: some of its values are objects. Pass a function that gives a string or a number.`,
  );
}
