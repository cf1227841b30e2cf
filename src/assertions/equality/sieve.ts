// A search that finds nothing has to rule out every pair. Most can be ruled out by the text of an id, and then stay
// ruled out under `partial` and for the loose look too.
import { isList, isObject, isPlain, isPlainDate, type Properties } from '../../shared/kinds';
import { contentOf } from '../values/content-of';
import { hashPrimitive, hashText, mix } from '../values/hash';
import { likenessOf } from '../values/likeness';
import { fieldsOrSelf, isMatcher } from '../values/matcher';
import { isEnumerable, readProperty } from '../values/properties';
import { ANY_ORDER, type Scope } from '../values/scope';
import type { Lists } from './comparison';
import type { Runner } from './runner';

type Path = readonly string[];

const MAX_KEYS = 16;
const MAX_LEVELS = 3;
const SAMPLE_SIZE = 16;
const NINE = '9'.charCodeAt(0);

/** The two lists without the items that can have no counterpart. A tester may call any two values equal. */
export function sieve(lists: Lists, runner: Runner): Lists {
  if (runner.testers.length > 0 || lists.actual.length < 2) return lists;
  const paths = pathsIn(lists.expected[0], lists.scope, []);
  if (paths.length === 0) return lists;
  const sample = lists.expected.slice(0, SAMPLE_SIZE);
  // The path that tells most items apart, and of those the one that is cheapest to hash.
  const scores = paths.map(
    (path) => new Set(sample.map((item) => wantedAt(item, path))).size + 1 / (2 + lengthAt(sample[0], path)),
  );
  const rest = keepAgreeing(lists, [paths[scores.indexOf(Math.max(...scores))]!]);
  return paths.length > 1 && rest.expected.length > 0 ? keepAgreeing(rest, paths) : rest;
}

/** Keeps the items whose texts at these paths are also those of an item on the other side. */
function keepAgreeing({ actual, expected, scope }: Lists, paths: readonly Path[]): Lists {
  const hashes = Array.from(expected, (item) => hashOf(item, paths, wantedAt));
  const wanted = new Set(hashes);
  const found = new Set<number | undefined>([undefined]);
  const kept: unknown[] = [];
  // An expected item with no text there may fit any received one.
  const keepsAll = wanted.has(undefined);
  for (const item of actual) {
    const hash = hashOf(item, paths, receivedAt);
    if (keepsAll || wanted.has(hash)) {
      found.add(hash);
      kept.push(item);
    }
  }
  return { actual: kept, expected: Array.from(expected).filter((_, at) => found.has(hashes[at])), scope };
}

function hashOf(item: unknown, paths: readonly Path[], hashAt: typeof wantedAt): number | undefined {
  let hash = 0;
  for (const path of paths) {
    const part = hashAt(item, path);
    if (part === undefined) return undefined;
    hash = mix(hash, part);
  }
  // A Set is quicker with numbers of 30 bits.
  return hash >> 2;
}

/** The paths at which an expected item has a text, or a list of texts. */
function pathsIn(item: unknown, scope: Scope, path: Path): Path[] {
  if (scope.ignored) return [];
  if (wantedAt(item, []) !== undefined) return ignoresItems(scope) ? [] : [path];
  const fields = path.length < MAX_LEVELS ? fieldsOf(item) : undefined;
  const keys = fields ? Object.keys(fields).slice(0, MAX_KEYS) : [];
  return keys
    .flatMap((key) => pathsIn(readProperty(fields, key), scope.property(key), [...path, key]))
    .slice(0, MAX_KEYS);
}

/** Whether `ignore` may name an item of a list here. */
function ignoresItems(scope: Scope): boolean {
  return scope.item().ignored || scope.indexedBy !== undefined || scope.followsPath;
}

/** The properties that any counterpart must share, if `expected` is a record. */
function fieldsOf(expected: unknown): Properties | undefined {
  const value = fieldsOrSelf(expected);
  if (!isObject(value) || isMatcher(value)) return undefined;
  if (isPlain(value)) return value;
  const { tag, properties } = contentOf(value, ANY_ORDER);
  return tag === 'Object' && properties === value && likenessOf(value) === undefined ? value : undefined;
}

function wantedAt(item: unknown, path: Path): number | undefined {
  let value = item;
  for (const key of path) {
    const fields = fieldsOf(value);
    value = fields && isEnumerable(fields, key) ? readProperty(fields, key) : undefined;
  }
  return (isList(value) ? value.every(isLeaf) : isLeaf(value)) ? hashOfTexts(value) : undefined;
}

/** Any other object may equal one that has another text. */
function isLeaf(value: unknown): boolean {
  return !isObject(value) || isPlainDate(value);
}

function receivedAt(item: unknown, path: Path): number | undefined {
  let value = item;
  for (const key of path) value = readProperty(value, key);
  return hashOfTexts(value);
}

function lengthAt(item: unknown, path: Path): number {
  return String(path.reduce((owner, key) => readProperty(fieldsOrSelf(owner), key), item)).length;
}

function hashOfTexts(value: unknown): number | undefined {
  if (!isList(value)) return hashOfText(value);
  let sum = 0;
  for (const item of value) {
    const hash = hashOfText(item);
    if (hash === undefined) return undefined;
    sum = (sum + mix(1, hash)) | 0;
  }
  return sum;
}

/** Writing a number as text is slow, so a text that reads as a number goes by that. */
function hashOfText(value: unknown): number | undefined {
  if (Number.isFinite(value) || value === null || typeof value === 'boolean') return hashPrimitive(value || 0);
  const text = typeof value === 'string' ? value : likenessOf(value);
  if (typeof text !== 'string') return undefined;
  const number = text.charCodeAt(0) <= NINE ? Number(text) : Number.NaN;
  return Number.isFinite(number) ? hashPrimitive(number || 0) : hashText(text);
}
