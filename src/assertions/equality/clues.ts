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
export class Place {
  private readonly inner = new Map<string, Place>();

  constructor(
    readonly scope: Scope,
    /** What an item has here. That is several values if the path `isInList`. */
    readonly valuesIn: (item: unknown) => readonly unknown[],
    readonly isInList = false,
  ) {}

  property(key: PropertyKey, scope: Scope): Place {
    return this.step(`.${String(key)}`, scope, this.isInList, (owner) => {
      const value = readProperty(owner, key);
      return value === undefined ? [] : [value];
    });
  }

  /** Any item of a collection of this length. */
  item(length: number, scope: Scope): Place {
    return this.step(`[${length}]`, scope, true, (list) => {
      const held = isObject(list) ? heldBy(contentOf(list, this.scope)) : undefined;
      return held?.length === length ? held : [];
    });
  }

  private step(name: string, scope: Scope, isInList: boolean, read: Place['valuesIn']): Place {
    const key = scope.id + name;
    if (!this.inner.has(key)) this.inner.set(key, new Place(scope, (item) => this.readEach(item, read), isInList));
    return this.inner.get(key)!;
  }

  private readEach(item: unknown, read: Place['valuesIn']): readonly unknown[] {
    const owners = this.valuesIn(item);
    return owners.length === 1 ? read(owners[0]) : owners.flatMap(read);
  }
}

const SHORT_LIST = 4;

/** The clues of each expected item. */
export function cluesOf({ expected, scope }: Lists, comparison: Comparison): Clue[][] {
  const root = new Place(scope, (item) => [item]);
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

    const parts = partsOf(held ? { ...content, properties: {} } : content, fields ? ANY_ORDER : place.scope);
    const share = budget / parts.filter((part) => isObject(part.value) && !isMatcher(fieldsOrSelf(part.value))).length;
    const inner = fields ? within.plain() : within;
    return parts.flatMap(({ key, value: item, scope: at }) => {
      // Only an array can be read by index.
      if (held && !(content.ordered && isList(value)))
        return cluesIn(item, place.item(held.length, at), inner, share, depth - 1);
      // A field is read as it will be on the other side. An expected `undefined` is also met by an inherited property.
      const field = typeof key === 'symbol' ? undefined : readProperty(fields ?? value, key!);
      return field === undefined ? [] : cluesIn(field, place.property(key!, at), inner, share, depth - 1);
    });
  }

  const readAll = (): Clue[][] => Array.from(expected, (item) => cluesIn(item, root, comparison, 256, 48));
  const clues = readAll();
  isFirstPass = false;
  return [...isShared.values()].includes(true) ? readAll() : clues;
}

function heldBy({ items, slots }: Content): readonly unknown[] | undefined {
  return items ?? slots?.map(({ value }) => value);
}
