// The fields of a list's item. They tell which leftovers are versions of each other, and give an item its name.

import { isError, isList, isObject } from '../../shared/kinds';
import { shorten } from '../../shared/text';
import type { Lists } from '../equality/comparison';
import { printPath } from '../paths/print-path';
import type { Part } from '../values/content';
import { contentOf, partsIn } from '../values/content-of';
import { Fingerprinter } from '../values/fingerprint';
import { isMatcher, sampleOrSelf } from '../values/matcher';
import { readProperty } from '../values/properties';
import type { Scope } from '../values/scope';
import type { Omission } from './omission';
import { comparePrintedKeys, idRank, type Printer } from './printer';

interface Field extends Part {
  readonly path: readonly PropertyKey[];
  /** Its share of the item. Each object splits its own share evenly, so a large part cannot outweigh the rest. */
  readonly share: number;
  readonly omission: Omission | undefined;
}

const MAX_FIELDS = 100;

/** Breadth first and by name. A value with no named parts, such as a date or an unordered list, is one field. */
function fieldsOf(item: unknown, root: Scope, outer?: Omission): Field[] {
  const fields: Field[] = [];
  const queue: Field[] = [{ value: sampleOrSelf(item), scope: root, path: [], share: 1, omission: outer }];
  for (const field of queue) {
    if (isMatcher(field.value)) continue;
    const parts = namedParts(field).slice(0, MAX_FIELDS - queue.length);
    if (parts.length === 0 && field.path.length > 0) fields.push(field);
    const omission = field.omission?.inside(field.value);
    for (const { key, value, scope } of parts) {
      const [path, share] = [[...field.path, key!], field.share / parts.length];
      queue.push({ key, value: sampleOrSelf(value), scope, path, share, omission });
    }
  }
  return fields;
}

function namedParts({ value, scope }: Part): Part[] {
  if (!isObject(value) || (isList(value) && !scope.ordered) || contentOf(value, scope).printValue) return [];
  // An error's name is its class, and does not tell which error it is.
  const parts = partsIn({ value, scope }).filter(
    (part) => part.key !== undefined && part.value !== undefined && !(part.key === 'name' && isError(value)),
  );
  return isList(value) ? parts : parts.sort((a, b) => comparePrintedKeys(a.key, b.key));
}

/** Gives a scorer of items against an expected one. The score is 0 unless an item has its id, or half of its fields. */
export function resemblance(root: Scope): (expected: unknown) => (actual: unknown) => number {
  const prints = new Fingerprinter({ depth: 3, stable: true, fine: true });
  const hashes = new Map<unknown, number>();
  function isSame(found: unknown, { value, scope }: Field): boolean {
    if (!isObject(found) || !isObject(value)) return Object.is(found, value);
    for (const one of [found, value]) if (!hashes.has(one)) hashes.set(one, prints.of(one, scope));
    return hashes.get(found) === hashes.get(value);
  }
  return (expected) => {
    const fields = fieldsOf(expected, root);
    const total = shareOf(fields);
    return (actual) => {
      const same = fields.filter((field) => isSame(readAt(actual, field.path), field));
      const share = shareOf(same) / total;
      const hasId = same.some(({ path, key }) => path.length === 1 && Number.isFinite(idRank(key)));
      // Rounding can leave a half just short of 0.5.
      return hasId ? share + 0.25 : share > 0.499 ? share : 0;
    };
  };
}

function shareOf(fields: readonly Field[]): number {
  return fields.reduce((sum, { share }) => sum + share, 0);
}

/** An unexpected item and a missing one that are versions of each other, and how often that pair occurs. */
export interface NearMiss {
  readonly actual: unknown;
  readonly expected: unknown;
  readonly count: number;
}

/** Names a received item by a field that is unchanged and that no other item has, or else by all its content. */
export function nameItem(one: NearMiss, lists: Lists, printer: Printer, omission: Omission, noun = 'item'): string {
  const { actual, expected, count } = one;
  function isTelling({ path, value, omission }: Field): boolean {
    if (path.length > 2 || path.some((key) => typeof key !== 'string')) return false;
    if (!['string', 'number', 'bigint'].includes(typeof value)) return false;
    const wanted = readAt(sampleOrSelf(expected), path);
    const isUnchanged = Object.is(wanted, value) || wanted === undefined || isMatcher(wanted);
    const isMasked = omission!.hides(value) || printer.secrets.mask(String(value)) !== String(value);
    return isUnchanged && !isMasked;
  }
  function isUnique({ path, value }: Field): boolean {
    let holders = 0;
    return lists.actual.every((item) => !Object.is(readAt(item, path), value) || ++holders <= count);
  }
  printer.secrets.learnFrom(actual);
  const fields = fieldsOf(actual, lists.scope, omission).filter(isTelling);
  const field = fields.sort((a, b) => idRank(a.key) - idRank(b.key) || 0).find(isUnique);
  if (field === undefined) return `the ${noun} ${printer.print(actual, lists.scope, 80, omission)}`;
  return `the ${noun} with ${shorten(printPath(field.path), 60)}: ${printer.print(field.value, undefined, 60)}`;
}

function readAt(owner: unknown, path: readonly PropertyKey[]): unknown {
  return path.reduce(readProperty, owner);
}
