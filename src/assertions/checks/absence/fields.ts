// Searches the fields of the unwanted items for one that no item could match: a bare function or RegExp, or a misspelt
// key.

import { unanswerable } from '../../../shared/errors';
import { bytesOf, isList, isObject, isPlain, type Properties } from '../../../shared/kinds';
import { compareText, quote, shorten, typoFinder } from '../../../shared/text';
import type { Lists } from '../../equality/compare';
import { addToGroup } from '../../groups';
import { ANY_ONE, type Step } from '../../paths/parse-pattern';
import { Printer } from '../../report/printer';
import { membersOf } from '../../values/class-members';
import { isMatcher } from '../../values/matcher';
import { printPrimitive } from '../../values/print-primitive';
import { readProperty } from '../../values/properties';
import type { Scope } from '../../values/scope';
import { rejectBarePatterns } from './bare-patterns';

/** The values at one path in the items of each side. */
interface ValuesAtPath {
  readonly wanted: readonly unknown[];
  /** Read only if `wanted` has something to hold against them, as most lists are long and most items ordinary. */
  received(): Iterable<unknown>;
  readonly path: readonly Step[];
  readonly scope: Scope;
}

const MAX_LEVELS = 32;

export function rejectFutileFields({ actual, expected, scope: root }: Lists, isPartial: boolean): void {
  const seen = new Set<unknown>();
  const queue: ValuesAtPath[] = [{ wanted: expected, received: () => actual, path: [], scope: root }];
  for (const { wanted, received, path, scope } of queue) {
    if (scope.ignored || path.length > MAX_LEVELS) continue;
    if (path.length > 0) rejectBarePatterns(wanted, received, path);
    const [rows, items]: [Properties[], unknown[]] = [[], []];
    const fields = new Map<string, unknown[]>();
    for (const value of wanted) {
      if (!(isPlain(value) || isList(value)) || isMatcher(value)) continue;
      // Below the items themselves, an object is searched once, which ends a cycle.
      if (path.length > 0 && seen.size === seen.add(value).size) continue;
      if (isList(value)) for (const item of value) items.push(item);
      else rows.push(addFields(value as Properties, fields));
    }
    if (items.length > 0) {
      queue.push({ wanted: items, received: () => itemsOf(received()), path: [...path, ANY_ONE], scope: scope.item() });
    }
    const unknown = keysThatNoneHas(
      received(),
      [...fields.keys()].filter((key) => !scope.property(key).ignored),
    );
    if (unknown.size > 0) rejectTypos(unknown, rows, [...received()].filter(isObject), path, isPartial);
    for (const key of [...fields.keys()].filter((one) => !unknown.has(one)).sort(compareText)) {
      const inner = (): Iterable<unknown> => valuesOf(received(), key, isPartial);
      queue.push({ wanted: fields.get(key)!, received: inner, path: [...path, key], scope: scope.property(key) });
    }
  }
}

/** Notes each key of the row, and those of its values that are no primitives. */
function addFields(row: Properties, fields: Map<string, unknown[]>): Properties {
  for (const key of Object.keys(row)) {
    const value = readProperty(row, key);
    if (isObject(value) || typeof value === 'function') addToGroup(fields, key, value);
    else if (value !== undefined && !fields.has(key)) fields.set(key, []);
  }
  return row;
}

/** Rows that link back to their parent all hold its list of rows, so each list is read once. */
function* itemsOf(lists: Iterable<unknown>): Generator<unknown> {
  const seen = new Set<unknown>();
  for (const list of lists) if (isList(list) && seen.size < seen.add(list).size) yield* list;
}

/**
 * `undefined` does not show whether the field holds functions or data, so it is skipped. Without `partial`, so is
 * `null`, which often stands for a callback that was left out.
 */
function* valuesOf(owners: Iterable<unknown>, key: string, isPartial: boolean): Generator<unknown> {
  for (const owner of owners) {
    const value = isObject(owner) ? readProperty(owner, key) : undefined;
    if (value !== undefined && (isPartial || value !== null)) yield value;
  }
}

function keysThatNoneHas(owners: Iterable<unknown>, keys: readonly string[]): Set<string> {
  const unknown = new Set(keys);
  for (const owner of keys.length > 0 ? owners : []) {
    if (!isObject(owner)) continue;
    for (const key of isPlain(owner) ? Object.keys(owner) : unknown) if (key in owner) unknown.delete(key);
    if (unknown.size === 0) break;
  }
  return unknown;
}

/** An object's properties as `partial` sees them, which includes its class's getters. */
function namesOf(value: Properties): string[] {
  return isList(value) || bytesOf(value) ? ['length'] : [...Object.keys(value), ...membersOf(value).getters.keys()];
}

/**
 * Throws if an unknown key is a typo for a known one. A whole item may really have other keys, so its value must match
 * too.
 */
function rejectTypos(
  unknown: ReadonlySet<string>,
  rows: readonly Properties[],
  owners: readonly Properties[],
  path: readonly Step[],
  isPartial: boolean,
): void {
  const ownersOf = new Map<string, Properties[]>();
  for (const owner of owners) for (const name of namesOf(owner)) addToGroup(ownersOf, name, owner);
  const typosFor = typoFinder(ownersOf.keys());
  for (const key of [...unknown].sort(compareText)) {
    for (const meant of typosFor(key)) {
      const held = new Set(ownersOf.get(meant)!.map((owner) => readProperty(owner, meant)));
      const values = [...valuesOf(rows, key, true)].filter((value) => isPartial || held.has(value));
      if (values.length === 0) continue;
      const [given, advised] = [key, meant].map((name) => quote(shorten(name, 60)));
      const [value] = values;
      // The value may be recognised as a credential under the right key, or in the item that has it.
      const printer = new Printer();
      printer.secrets.learnFrom([...path, meant].reduceRight((inner, step) => ({ [String(step)]: inner }), value));
      printer.secrets.learnFrom(ownersOf.get(meant)!.find((owner) => readProperty(owner, meant) === value));
      const literal = values.every((one) => one === value) ? literalOf(value, printer) : undefined;
      throw unanswerable(
        `No item in the list has the key ${given}, so nothing could be found. Did you mean ${advised}? ` +
          `If not, look for satisfying((item) => item${testOf([...path, key], literal)}).`,
      );
    }
  }
}

/** A value as code, unless it is an object, or would be cut short or masked. */
function literalOf(value: unknown, printer: Printer): string | undefined {
  if (!['string', 'number', 'boolean'].includes(typeof value)) return undefined;
  const text = printer.print(value);
  return text === printPrimitive(value) ? text : undefined;
}

/** The code after `item` that tests for this literal at this path or, with no literal, for any value. */
function testOf([step, ...rest]: readonly Step[], literal: string | undefined): string {
  if (step === undefined) return literal === undefined ? ' !== undefined' : ` === ${literal}`;
  if (typeof step !== 'string') return `?.some?.((item) => item${testOf(rest, literal)})`;
  return `?.${/^[A-Za-z_$][\w$]*$/.test(step) ? step : `[${quote(step)}]`}${testOf(rest, literal)}`;
}
