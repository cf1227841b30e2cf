// Refuses a search for a value of the wrong type, such as an id among rows or `1` among strings. It would find nothing,
// although the item is there.

import { unanswerable } from '../../../shared/errors';
import type { Lists } from '../../equality/compare';
import { Printer } from '../../report/printer';
import { ID_KEYS, idOf, kindOf, textOf } from '../../values/likeness';
import { isMatcher } from '../../values/matcher';
import { readProperty } from '../../values/properties';

/** Throws if no item has an unwanted value's type, but one has the same text, has it as its id, or is its id. */
export function rejectOtherKind({ actual, expected, scope }: Lists): void {
  const absentTypes = new Set<string>();
  for (const item of expected) absentTypes.add(kindOf(item));
  for (let at = 0; at < actual.length && absentTypes.size > 0; at++) absentTypes.delete(kindOf(actual[at]));
  if (absentTypes.size === 0) return;
  const ofAbsentType = expected.filter((item) => !isMatcher(item) && absentTypes.has(kindOf(item)));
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
    const ofId: Texts = (value) => textsOf(idOf(value, key));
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
  return kindOf(value) === 'row' ? [] : textsOf(value);
}

/** `0` and `''` have none here, since they would match by chance. */
function textsOf(value: unknown): string[] {
  return value ? [textOf(value), textOf(value, ['toString'])].filter((text): text is string => Boolean(text)) : [];
}
