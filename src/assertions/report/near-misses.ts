// Finds which leftover items are versions of each other, by the leaf values that they share, and names them.

import { isError, isObject, isRecord } from '../../shared/kinds';
import { compareText, shorten } from '../../shared/text';
import type { Lists } from '../equality/comparison';
import { addToGroup } from '../groups';
import { printPath } from '../paths/print-path';
import { inFull, partsOf } from '../values/content';
import { contentOf, partsIn } from '../values/content-of';
import { Fingerprinter } from '../values/fingerprint';
import { hashPrimitive, mix } from '../values/hash';
import { Entry } from '../values/kinds/collections';
import { isMatcher, sampleOrSelf } from '../values/matcher';
import { readProperty } from '../values/properties';
import { ANY_ORDER, type Scope } from '../values/scope';
import { walk } from '../values/walk';
import type { Omission } from './omission';
import { idRank, type Printer } from './printer';

/** An unexpected item and a missing one that are versions of each other, and how often that pair occurs. */
export interface NearMiss {
  readonly actual: unknown;
  readonly expected: unknown;
  readonly count: number;
}

export interface Resemblance {
  readonly expected: number;
  readonly actual: number;
  readonly score: number;
}

/** A hash of each leaf with its path, and whether that leaf looks like the item's id. */
type Leaves = Map<number, boolean>;

const MAX_LEVELS = 12;

/**
 * Pairs that are alike enough to be diffed, closest first: they share an id, or half of what is expected.
 * An index may occur in several. Takes time in proportion to the length of `actual` times that of `expected`.
 */
export function resemblances(
  { actual, expected, scope }: Lists,
  partial: boolean,
  leavesRead: number = Math.max(256, 200_000 / (actual.length + expected.length)),
): Resemblance[] {
  const leavesOf = leafReader(scope, leavesRead);
  const wanted = expected.map(leavesOf);
  const holders = new Map<number, number[]>();
  wanted.forEach((leaves, index) => {
    for (const leaf of leaves.keys()) addToGroup(holders, leaf, index);
  });
  if (holders.size === 0) return [];

  const keep = Math.max(expected.length <= 100 ? expected.length : 8, 4);
  const best = expected.map((): Resemblance[] => []);
  const allowsMore = expected.map((item) => partial || isMatcher(item));
  const shared = new Int32Array(expected.length);
  const sharesId = new Uint8Array(expected.length);
  actual.forEach((item, right) => {
    const leaves = leavesOf(item);
    for (const [leaf, isId] of leaves) {
      for (const left of holders.get(leaf) ?? []) {
        shared[left]!++;
        if (isId) sharesId[left] = 1;
      }
    }
    for (let left = 0; left < expected.length; left++) {
      const [common, size, hasId] = [shared[left]!, wanted[left]!.size, sharesId[left]!];
      shared[left] = sharesId[left] = 0;
      const ownSize = allowsMore[left] ? size : leaves.size;
      if (common === 0 || (!hasId && (common * 2 < size || common * 4 < ownSize))) continue;
      const score = (2 * common) / (size + ownSize) + hasId / 4;
      const kept = best[left]!;
      if (kept.length === keep && score <= kept[keep - 1]!.score) continue;
      kept.push({ expected: left, actual: right, score });
      kept.sort(byScore).splice(keep);
    }
  });
  return best.flat().sort(byScore);
}

function byScore(a: Resemblance, b: Resemblance): number {
  return b.score - a.score || a.expected - b.expected || a.actual - b.actual;
}

/** The budget is split evenly among the parts of a value, so that order cannot decide which leaves are read. */
function leafReader(root: Scope, budget: number): (item: unknown) => Leaves {
  const prints = new Fingerprinter({ depth: 3, stable: true, fine: true });
  return (item) => {
    const leaves: Leaves = new Map();
    walk([{ value: sampleOrSelf(item), scope: root, path: 0, share: budget, isId: false }], {
      repeats: true,
      visit({ value, scope, path, share, isId }, { length: level }) {
        if (isMatcher(value)) return [];
        const content =
          isObject(value) && level < MAX_LEVELS && !isScalar(value) ? inFull(contentOf(value, scope)) : undefined;
        const isTooLong = content?.items && content.items.length > share;
        const parts = content && !isTooLong ? partsOf(content, scope).filter((part) => part.value !== undefined) : [];
        if (parts.length === 0 || parts.length > share) {
          if (level > 0) leaves.set(mix(path, prints.of(value, scope)), isId);
          return [];
        }
        return parts.map((part) => ({
          value: sampleOrSelf(part.value),
          scope: part.scope,
          path: mix(path, hashPrimitive(part.key)),
          share: share / parts.length,
          // An Error's name is its class, and tells nothing about which error it is.
          isId: level === 0 && !isError(value) && Number.isFinite(idRank(part.key)) && isScalar(part.value),
        }));
      },
    });
    return leaves;
  };
}

/** Whether it is a primitive or a value object, which a user reads as a single value. */
function isScalar(value: unknown): boolean {
  return !isObject(value) || contentOf(value, ANY_ORDER).printValue !== undefined;
}

interface Field {
  readonly path: readonly PropertyKey[];
  readonly value: unknown;
}

const FIELDS_TRIED = 12;

/** Names a received item by a field that is unchanged and that no other item has, or else by all its content. */
export function nameItem(
  { actual, expected, count }: NearMiss,
  lists: Lists,
  printer: Printer,
  omission: Omission,
  kind = 'item',
): string {
  const noun = actual instanceof Entry ? 'entry' : kind;
  const isUnchanged = ({ path, value }: Field): boolean => {
    const wanted = readAt(sampleOrSelf(expected), path);
    return Object.is(wanted, value) || wanted === undefined || isMatcher(wanted);
  };
  const isUnique = ({ path, value }: Field): boolean => {
    let holders = 0;
    return lists.actual.every((item) => !Object.is(readAt(item, path), value) || ++holders <= count);
  };
  printer.secrets.learnFrom(actual);
  const isShown = ({ value }: Field): boolean => typeof value !== 'string' || printer.secrets.mask(value) === value;
  const fields = fieldsOf(actual, lists.scope, [], omission).filter(isUnchanged).filter(isShown).sort(byUsefulness);
  const field = fields.slice(0, FIELDS_TRIED).find(isUnique);
  if (field === undefined) return `the ${noun} ${printer.print(actual, lists.scope, 80, omission)}`;
  return `the ${noun} with ${shorten(printPath(field.path), 60)}: ${printer.print(field.value, undefined, 60)}`;
}

function fieldsOf(owner: unknown, scope: Scope, path: readonly PropertyKey[], outer: Omission): Field[] {
  if (!isRecord(owner) || isScalar(owner) || path.length > 1) return [];
  const omission = outer.inside(owner);
  return partsIn({ value: owner, scope }).flatMap(({ key, value, scope: inner }) => {
    if (typeof key !== 'string' || (key === 'name' && isError(owner)) || omission.hides(value)) return [];
    if (isObject(value)) return fieldsOf(value, inner, [...path, key], omission);
    return ['string', 'number', 'bigint'].includes(typeof value) ? [{ path: [...path, key], value }] : [];
  });
}

function byUsefulness(a: Field, b: Field): number {
  const rank = ({ path }: Field): number => Math.min(idRank(path.at(-1)), 100) + 20 * path.length;
  return rank(a) - rank(b) || compareText(a.path.join(), b.path.join());
}

function readAt(owner: unknown, path: readonly PropertyKey[]): unknown {
  return path.reduce(readProperty, owner);
}
