// Reads the key of each item with a `by` argument.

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

export interface Keys {
  /** How messages name the key. */
  readonly label: string;
  /** The key of each item. None is `NaN` and, unless that is allowed, none is `undefined`. */
  readonly keys: readonly unknown[];
  /** Prints a key, with the credentials in it masked. */
  print(key: unknown, width?: number): string;
}

/** As a `by`, it makes each item its own key. */
export const itself = (item: unknown): unknown => item;

/** `name` is that of the argument. With `allowsMissing`, some items may have no key. */
export function readKeys(items: readonly unknown[], by: unknown, name = 'by', allowsMissing = false): Keys {
  const path = typeof by === 'string' || isList(by) ? literalPath(parsePattern(by)) : undefined;
  if (path === undefined && typeof by !== 'function') {
    throw new UsageError(
      `"${name}" must be a function, or the path of one field with no wildcards, such as 'status.state'. Received ${describeKind(by)}.`,
    );
  }
  const keyOf = path ? (item: unknown): unknown => path.reduce(stepInto, item) : (by as typeof itself);
  const label = path?.length ? showPath(path) : by === itself ? 'value' : 'key';
  const keys = Array.from(items);
  for (let at = 0; by !== itself && at < keys.length; at++) keys[at] = keyOf(keys[at]);
  if (by !== itself && keys.some(isThenable)) {
    throw new UsageError(`"${name}" gave a promise. It must be synchronous: await the data first.`);
  }
  // A key that no item has is a misspelt path.
  const mayBeMissing = allowsMissing && (by === itself || keys.some((key) => key !== undefined));
  if (!mayBeMissing) rejectKeyless(items, keys, label, undefined);
  rejectKeyless(items, keys, label, Number.NaN);
  return { label, keys, print: keyPrinter(items, keys, path) };
}

/** A comparator that is given one item tends to give every item the same key, and then any order would pass. */
export function rejectComparator(by: unknown, name = 'by'): void {
  if (typeof by !== 'function' || by.length !== 2 || by.name === 'parseInt') return;
  throw new UsageError(
    `"${name}" takes two parameters, but it must give the key of one item: (item) => item.total. ` +
      'A comparator goes in toBeSorted(compare), or in the option { compare }.',
  );
}

/**
 * Prints keys with credentials masked. A key alone does not show that it is one, so this looks at its item and its
 * path.
 */
function keyPrinter(items: readonly unknown[], keys: readonly unknown[], path: readonly Segment[] = []): Keys['print'] {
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

function rejectKeyless(items: readonly unknown[], keys: readonly unknown[], label: string, bad: unknown): void {
  if (!keys.includes(bad)) return;
  const printer = new Printer();
  const keyless = Array.from(items).filter((_, index) => Object.is(keys[index], bad));
  const example = printer.print(printer.order.sort(keyless, DEFAULT_RULES.root.item())[0]);
  throw new UsageError(
    `The ${label} of ${example} is ${bad}. Check the path, or pass a function that gives every item a key: ` +
      "(item) => item.state ?? 'none'. In a sort where only some keys are undefined, pass { nulls: 'last' }.",
  );
}

/** Groups are told apart as a Map's keys are, so two equal objects would be two groups. */
export function rejectObjectKeys(keys: readonly unknown[], label: string): void {
  if (!keys.some((key) => isObject(key) || typeof key === 'function')) return;
  throw new UsageError(
    `Cannot group by ${label}: some of its values are objects. Pass a function that gives a string or a number.`,
  );
}
