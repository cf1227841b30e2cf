// Refuses a search for a value of the wrong type, such as an id among rows or `1` among strings. It would find nothing,
// although the item is there.
import type { Compared } from '../../equality/compare';
import { unanswerable } from '../../errors';
import { bytesOf, classNameOf, isList, isObject, isPlain } from '../../kinds';
import { Printer } from '../../report/printer';
import { tryOut } from '../../try-out';
import { isMatcher } from '../../values/matcher';
import { readProperty } from '../../values/properties';

const ID_KEYS = ['id', '_id'];

/** Throws if no item has an unwanted value's type, but one has the same text, has it as its id, or is its id. */
export function rejectOtherKind({ actual, expected, scope }: Compared['lists']): void {
  const absentTypes = new Set(Array.from(expected, itemTypeOf));
  for (let at = 0; at < actual.length && absentTypes.size > 0; at++) absentTypes.delete(itemTypeOf(actual[at]));
  if (absentTypes.size === 0) return;
  const ofAbsentType = expected.filter((item) => !isMatcher(item) && absentTypes.has(itemTypeOf(item)));
  if (ofAbsentType.length === 0) return;

  const printer = new Printer();
  const print = (value: unknown): string => printer.print(value, scope, 80);

  /** Of the values that have one of these texts, the first in content order. */
  function firstWith(texts: readonly string[], values: readonly unknown[], textsIn: Texts): unknown {
    const known = new Set(texts);
    const fitting = known.size === 0 ? [] : values.filter((value) => textsIn(value).some((text) => known.has(text)));
    return printer.order.sort(fitting, scope)[0];
  }

  function reject(ofItem: Texts, ofUnwanted: Texts, relation: string, instead = print): void {
    const item = firstWith(ofAbsentType.flatMap(ofUnwanted), actual, ofItem);
    if (item === undefined) return;
    const unwanted = firstWith(ofItem(item), ofAbsentType, ofUnwanted);
    printer.secrets.learnFrom([item, unwanted]);
    throw unanswerable(
      `No item in the list is of the same kind as ${print(unwanted)}, so it could not be found. But ${print(item)} ${relation}. ` +
        `To find that, look for ${instead(item)}. If it is no match, pass { partial: false }.`,
    );
  }

  reject(ownTexts, ownTexts, 'has the same text');
  for (const key of ID_KEYS) {
    const ofId: Texts = (value) => idTexts(value, key);
    reject(
      ofId,
      ownTexts,
      `has it as its ${key}`,
      (item) => `{ ${key}: ${print(readProperty(item, key))} } with { partial: true }`,
    );
    reject(ownTexts, ofId, `is its ${key}`);
  }
}

type Texts = (value: unknown) => string[];

/** A row has no text of its own: it is matched by its id, and its `toJSON` and `toString` may be costly. */
function ownTexts(value: unknown): string[] {
  return itemTypeOf(value) === 'row' ? [] : textsOf(value);
}

/** All rows have one type whatever their class, since equality ignores the class. */
function itemTypeOf(value: unknown): string {
  if (!isObject(value)) return value === null ? 'null' : typeof value;
  if (isList(value)) return 'list';
  return isPlain(value) || ID_KEYS.some((key) => idTexts(value, key).length > 0) ? 'row' : `a ${classNameOf(value)}`;
}

/** An ObjectId has its bytes as its `id` and, in mongoose, itself as its `_id`. Neither makes it a row. */
function idTexts(value: unknown, key: string): string[] {
  const id = isObject(value) ? readProperty(value, key) : undefined;
  return id === value ? [] : textsOf(id);
}

/**
 * The texts of a string, a number or a value such as a date or an ObjectId. Booleans, `0` and `''` have none, since
 * they would match by chance.
 */
function textsOf(value: unknown): string[] {
  if (!isObject(value)) return value && ['string', 'number', 'bigint'].includes(typeof value) ? [String(value)] : [];
  if (isList(value) || isPlain(value) || bytesOf(value)) return [];
  const texts = ['toJSON', 'toString'].map((name) => tryOut(() => (value as Record<string, () => unknown>)[name]!()));
  return texts.flatMap((text) => (isObject(text) || String(text).startsWith('[object ') ? [] : textsOf(text)));
}
