// A search that finds nothing has to rule out every pair. Most can be ruled out by the text of an id, and then stay
// ruled out under `partial` and for the loose look too.
import { isObject, isPlain } from '../../shared/kinds';
import { hashPrimitive, hashText } from '../values/hash';
import { likenessOf } from '../values/likeness';
import { fieldsOrSelf, isMatcher } from '../values/matcher';
import { isEnumerable, readProperty } from '../values/properties';
import type { Lists } from './comparison';
import { distinctField } from './distinct-field';
import type { Runner } from './runner';

const NINE = '9'.charCodeAt(0);

/** The two lists without the items that can have no counterpart. A tester may call any two values equal. */
export function sieve(lists: Lists, runner: Runner): Lists {
  const field = runner.testers.length === 0 && lists.actual.length > 1 ? distinctField(lists) : undefined;
  if (field === undefined) return lists;
  const hashes = Array.from(lists.expected, (item) => wantedAt(fieldsOrSelf(item), field.key));
  const wanted = new Set(hashes);
  // An expected item with no text there may fit any received one.
  if (wanted.has(undefined)) return lists;
  const receivedAt = (item: unknown): number | undefined => hashOfText(readProperty(item, field.key));
  const actual = lists.actual.filter((item) => wanted.has(receivedAt(item)));
  const found = new Set(actual.map(receivedAt));
  return { ...lists, actual, expected: lists.expected.filter((_, at) => found.has(hashes[at])) };
}

function wantedAt(row: unknown, key: string): number | undefined {
  const value =
    isPlain(row) && !isMatcher(row) && isEnumerable(row as object, key) ? readProperty(row, key) : undefined;
  return isObject(value) ? undefined : hashOfText(value);
}

/** Writing a number as text is slow, so a text that reads as a number goes by that. */
function hashOfText(value: unknown): number | undefined {
  if (Number.isFinite(value) || value === null || typeof value === 'boolean') return hashPrimitive(value || 0);
  const text = typeof value === 'string' ? value : likenessOf(value);
  if (typeof text !== 'string') return undefined;
  const number = text.charCodeAt(0) <= NINE ? Number(text) : Number.NaN;
  return Number.isFinite(number) ? hashPrimitive(number || 0) : hashText(text);
}
