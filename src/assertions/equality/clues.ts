// The literal parts of an expectation are clues to what can fit it. `{ id: 7, at: expect.any(Date) }` has one, at `id`.
import { isList, isObject } from '../../shared/kinds';
import { type Content, partsOf } from '../values/content';
import { contentOf } from '../values/content-of';
import { Entry } from '../values/kinds/collections';
import { likenessOf } from '../values/likeness';
import { containedFields, fieldsOrSelf, isMatcher } from '../values/matcher';
import { readProperty } from '../values/properties';
import { ANY_ORDER, type Scope } from '../values/scope';
import type { Comparison, Lists } from './comparison';

/** Anything that fits the expectation has, at this place, a value with the same fingerprint as this one. */
export interface Clue {
  readonly place: Place;
  readonly value: unknown;
}

/** A path into an item, such as `ports[*].name`. Equal paths are one object. */
export interface Place {
  readonly outer?: Place;
  /** The name of a property, or a number for any item of a collection of that length. */
  readonly step?: string | number;
  readonly scope: Scope;
  readonly isInList: boolean;
  readonly inner: Map<string, Place>;
}

function placeIn(outer: Place, step: string | number, scope: Scope): Place {
  const isItem = typeof step === 'number';
  const key = `${scope.id}${isItem ? '[' : '.'}${step}`;
  const place = outer.inner.get(key) ?? { outer, step, scope, isInList: isItem || outer.isInList, inner: new Map() };
  outer.inner.set(key, place);
  return place;
}

/** What an item has at a place. That may be several values if it `isInList`. */
export function valuesAt({ outer, step }: Place, item: unknown): readonly unknown[] {
  if (outer === undefined) return [item];
  const values: unknown[] = [];
  for (const owner of valuesAt(outer, item)) {
    const field = typeof step === 'string' ? readProperty(owner, step) : undefined;
    if (field !== undefined) values.push(field);
    const held = typeof step === 'number' && isObject(owner) ? heldBy(contentOf(owner, outer.scope)) : undefined;
    if (held && held.length === step) for (const one of held) values.push(one);
  }
  return values;
}

const SHORT_LIST = 4;

/** The clues of each expected item. */
export function cluesOf({ expected, scope }: Lists, comparison: Comparison): Clue[][] {
  const root: Place = { scope, isInList: false, inner: new Map() };
  /** A long list that many items lead to, as rows do to their parent's, is left out. It would be read for each. */
  const isShared = new Map<unknown, boolean>();
  let isFirstPass = true;

  /** It reads at most `budget` objects and `depth` levels, so that it ends on cycles and shared references. */
  function cluesIn(value: unknown, place: Place, within: Comparison, budget: number, depth: number): Clue[] {
    const fields = containedFields(value);
    if (place.scope.ignored || (isMatcher(value) && !fields)) return [];
    const { partial, loose } = within.rules;
    const isWhole = loose ? likenessOf(value) !== undefined : !partial && !within.matchers.finds(value);
    if (!isObject(value) || (isWhole && !fields)) return [{ place, value }];

    const content: Content = fields ? { tag: 'Object', properties: fields } : contentOf(value, place.scope);
    const held = value instanceof Entry ? undefined : heldBy(content);
    if (content.atom || held?.every((item) => !isObject(item) && !isMatcher(item))) return [{ place, value }];
    // If a Map's key is a matcher, the path of its value is unknown.
    if (depth === 0 || budget < 1 || (value instanceof Entry && isMatcher(value.key))) return [];
    if (isFirstPass && held && held.length > SHORT_LIST) isShared.set(value, isShared.has(value));
    if (isShared.get(value)) return [];

    const [inner, outer] = fields ? [within.plain(), ANY_ORDER] : [within, place.scope];
    const parts = partsOf(held && content.properties ? { ...content, properties: {} } : content, outer);
    const share = budget / parts.filter((part) => isObject(part.value) && !isMatcher(fieldsOrSelf(part.value))).length;
    // Only an array can be read by index.
    const isByKey = !held || (content.ordered && isList(value));
    const clues: Clue[] = [];
    for (const { key, value: item, scope: at } of parts) {
      // A field is read as it will be on the other side. An expected `undefined` is also met by an inherited property.
      const part = isByKey ? readProperty(fields ?? value, key!) : item;
      if (isByKey && (part === undefined || typeof key === 'symbol')) continue;
      const next = placeIn(place, isByKey ? String(key) : held.length, at);
      for (const clue of cluesIn(part, next, inner, share, depth - 1)) clues.push(clue);
    }
    // A list that was pushed to keeps spare room, which a copy does not.
    return clues.slice();
  }

  const readAll = (): Clue[][] => Array.from(expected, (item) => cluesIn(item, root, comparison, 256, 48));
  const clues = readAll();
  isFirstPass = false;
  return [...isShared.values()].includes(true) ? readAll() : clues;
}

function heldBy({ items, slots }: Content): readonly unknown[] | undefined {
  return items ?? slots?.map(({ value }) => value);
}
