import { contentOf, Entry } from '../compare/content';
import { fieldsOrSelf, isMatcher } from '../compare/matcher';
import { partsOf } from '../compare/parts';
import { read } from '../compare/properties';
import type { Scope } from '../compare/scope';
import { isError, isObject, isRecord } from '../kinds';
import { printPath } from '../paths/print-path';
import { compareText, shorten } from '../text';
import { holdsCredentials } from '../values/credentials';
import { idRank } from './id-like';
import type { Lists, NearMiss } from './leftovers';
import type { Printer } from './printer';

interface Field {
  readonly path: readonly PropertyKey[];
  readonly value: unknown;
}

const FIELDS_TRIED = 12;

/** Names a received item by a field that is unchanged and that no other item has, or else by all its content. */
export function nameItem({ actual, expected, count }: NearMiss, lists: Lists, printer: Printer): string {
  const noun = actual instanceof Entry ? 'entry' : 'item';
  const isUnchanged = ({ path, value }: Field): boolean => {
    const wanted = readAt(fieldsOrSelf(expected), path);
    return Object.is(wanted, value) || wanted === undefined || isMatcher(wanted);
  };
  const isUnique = ({ path, value }: Field): boolean => {
    let holders = 0;
    return lists.actual.every((item) => !Object.is(readAt(item, path), value) || ++holders <= count);
  };
  const fields = fieldsOf(actual, lists.scope, []).filter(isUnchanged).sort(byUsefulness);
  const field = fields.slice(0, FIELDS_TRIED).find(isUnique);
  if (field === undefined) return `the ${noun} ${printer.print(actual, lists.scope, 80)}`;
  return `the ${noun} with ${shorten(printPath(field.path), 60)}: ${printer.print(field.value, undefined, 60)}`;
}

function fieldsOf(owner: unknown, scope: Scope, path: readonly PropertyKey[]): Field[] {
  if (!isRecord(owner) || holdsCredentials(owner) || path.length > 1) return [];
  return partsOf(contentOf(owner, scope), scope).flatMap(({ key, value, scope: inner }) => {
    if (typeof key !== 'string' || (key === 'name' && isError(owner))) return [];
    if (isObject(value)) return fieldsOf(value, inner, [...path, key]);
    return ['string', 'number', 'bigint'].includes(typeof value) ? [{ path: [...path, key], value }] : [];
  });
}

function byUsefulness(a: Field, b: Field): number {
  const rank = ({ path }: Field): number => Math.min(idRank(path.at(-1)), 100) + 20 * path.length;
  return rank(a) - rank(b) || compareText(a.path.join(), b.path.join());
}

function readAt(owner: unknown, path: readonly PropertyKey[]): unknown {
  return path.reduce(read, owner);
}
