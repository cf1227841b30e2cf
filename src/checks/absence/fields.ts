// Searches the fields of the unwanted items for one that no item could match: a bare function or RegExp, or a misspelt
// key.
import type { Compared } from '../../equality/compare';
import { unanswerable } from '../../errors';
import { addToGroup } from '../../groups';
import { isList, isObject, isPlain, type Properties } from '../../kinds';
import { ANY_ONE, type Step } from '../../paths/parse-pattern';
import { Printer } from '../../report/printer';
import { compareText, quote, shorten, typoFinder } from '../../text';
import { isMatcher } from '../../values/matcher';
import { printPrimitive } from '../../values/print-primitive';
import { readProperty } from '../../values/properties';
import type { Scope } from '../../values/scope';
import { namesAmong, namesOf } from '../search/property-names';
import { rejectBarePatterns } from './bare-patterns';

/** The values at one path in the items of each side. */
interface ValuesAtPath {
  readonly wanted: readonly unknown[];
  readonly received: readonly unknown[];
  readonly path: readonly Step[];
  readonly scope: Scope;
}

const MAX_LEVELS = 32;

export function rejectFutileFields({ lists, comparison }: Compared): void {
  const { partial } = comparison.rules;
  const seen = new Set<unknown>();
  const queue: ValuesAtPath[] = [{ wanted: lists.expected, received: lists.actual, path: [], scope: lists.scope }];
  for (const next of queue) {
    const { wanted, received, path, scope } = next;
    if (received.length === 0 || scope.ignored || path.length > MAX_LEVELS) continue;
    if (path.length > 0) rejectBarePatterns(wanted, received, path);
    // An object is searched once, which ends a cycle.
    const open = wanted.filter(
      (one) => (isList(one) || isPlain(one)) && !isMatcher(one) && seen.size < seen.add(one).size,
    );
    if (open.length === 0) continue;
    const owners = [...new Set(received)].filter(isObject);
    const items = open.filter(isList).flat();
    if (items.length > 0)
      queue.push({
        wanted: items,
        received: owners.filter(isList).flat(),
        path: [...path, ANY_ONE],
        scope: scope.item(),
      });

    const wantedAt = fieldsOf(open.filter(isPlain) as Properties[], scope);
    const receivedAt = new Map<string, unknown[]>();
    for (const owner of owners)
      for (const key of namesAmong(owner, wantedAt)) addToGroup(receivedAt, key, readProperty(owner, key));
    const unknown = new Map([...wantedAt].filter(([key]) => !receivedAt.has(key)));
    if (unknown.size > 0) rejectTypos(unknown, owners, path, partial);
    for (const key of [...receivedAt.keys()].sort(compareText)) {
      // `undefined` does not show whether the field holds functions or data, so it is skipped. Without `partial`, so is
      // `null`, which often stands for a callback that was left out.
      const values = receivedAt.get(key)!.filter((value) => value !== undefined && (partial || value !== null));
      queue.push({ wanted: wantedAt.get(key)!, received: values, path: [...path, key], scope: scope.property(key) });
    }
  }
}

function fieldsOf(rows: readonly Properties[], scope: Scope): Map<string, unknown[]> {
  const fields = new Map<string, unknown[]>();
  for (const row of rows) {
    for (const key of Object.keys(row)) {
      const value = scope.property(key).ignored ? undefined : readProperty(row, key);
      if (value !== undefined) addToGroup(fields, key, value);
    }
  }
  return fields;
}

/**
 * Throws if an unknown key is a typo for a known one. A whole item may really have other keys, so its value must match
 * too.
 */
function rejectTypos(
  unknown: ReadonlyMap<string, readonly unknown[]>,
  owners: readonly Properties[],
  path: readonly Step[],
  isPartial: boolean,
): void {
  const ownersOf = new Map<string, Properties[]>();
  for (const owner of owners) for (const name of namesOf(owner)) addToGroup(ownersOf, name, owner);
  const typosFor = typoFinder(ownersOf.keys());
  for (const key of [...unknown.keys()].sort(compareText)) {
    for (const meant of typosFor(key)) {
      const held = new Set(ownersOf.get(meant)!.map((owner) => readProperty(owner, meant)));
      const values = unknown.get(key)!.filter((value) => isPartial || held.has(value));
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
