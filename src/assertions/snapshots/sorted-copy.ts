// Copies a value from the inside out, since a list can be sorted only once its items are.

import { UsageError } from '../../shared/errors';
import { addToGroup } from '../../shared/groups';
import { classNameOf, isObject, isPlain, type Properties } from '../../shared/kinds';
import { drain } from '../drain';
import { checkDepth } from '../limits';
import { ANY_ONE, type Step } from '../paths/parse-pattern';
import { isSegment, toSegment } from '../paths/segment';
import { MASK } from '../report/credentials';
import { showPath } from '../report/paths';
import { jsonOf } from '../report/runner-output';
import { tryOut } from '../try-out';
import { listsInText, numberListsIn } from '../values/hidden-lists';
import { Entry } from '../values/kinds/collections';
import { isPairIterator } from '../values/kinds/web';
import { isEnumerable, keysOf, Unreadable } from '../values/properties';
import type { Scope } from '../values/scope';
import { BOXED, NAMED_VALUES, type Outline, outlineOf } from '../values/stored-order/outline';
import { compareSortKeys, KIND, type SortKey, valueObjectKey, wholeKey } from '../values/stored-order/sort-key';
import { Masks } from './masks';

export interface Sorted<Copy = unknown> {
  readonly copy: Copy;
  readonly key: SortKey;
}

type Pair = readonly [unknown, unknown];

export class SortedCopier {
  /** The last copy of each object, or `null` while it is being made. */
  private readonly copies = new Map<object, (Sorted & { readonly scope: Scope; readonly masks: Masks }) | null>();
  private readonly path: (Step | undefined)[] = [];
  /** The masks for the parts of the object that is being copied. */
  private masks = Masks.NONE;

  /** `step` is the path segment from the enclosing value to this one. */
  copy(given: unknown, scope: Scope, step?: Step): Sorted {
    const outer = this.masks;
    if (outer === Masks.NONE && !isObject(given)) return { copy: given, key: given };
    const masks = step === undefined ? outer : outer.under(step);
    const value = masks.apply(given);
    if (!isObject(value)) return { copy: value, key: value };
    if (value instanceof Unreadable) throw value.error;
    checkDepth(this.path.push(step) - 1);
    let made = this.copies.get(value);
    if (made === null) {
      const path = showPath(this.path.filter((one) => one !== undefined));
      throw new UsageError(
        `The value refers back to itself at ${path}, and a cycle has no stable order. Leave that link out with "ignore".`,
      );
    }
    if (made?.scope !== scope || made.masks !== masks) {
      this.copies.set(value, null);
      this.masks = masks.inside(value);
      const fields = this.copyObject(value, scope);
      this.masks = masks;
      const { copy, key } = fields.copy === value ? fields : this.copyOwnJson(value, fields, scope);
      this.masks = outer;
      made = { copy, key, scope, masks };
      this.copies.set(value, made);
    }
    this.path.pop();
    return made;
  }

  /**
   * A snapshot shows what `toJSON()` returns. If the copy has it as an own property, it may return the original's
   * unsorted lists, so its result is copied instead.
   */
  private copyOwnJson(value: Properties, fields: Sorted, scope: Scope): Sorted {
    const { copy } = fields;
    if (!isObject(copy) || typeof copy.toJSON !== 'function' || !isEnumerable(copy, 'toJSON')) return fields;
    const json = jsonOf(copy) ?? jsonOf(value);
    if (!isObject(json) || json === copy) return fields;
    const { toJSON: _, ...rest } = json;
    const shown = this.copy(json === value || isEnumerable(json, 'toJSON') ? rest : json, scope);
    return { copy: shown.copy, key: [...(fields.key as SortKey[]), shown.key] };
  }

  private copyObject(value: Properties, scope: Scope): Sorted {
    const outline = outlineOf(value);
    const { tag, whole, items, properties } = outline;
    // A snapshot shows these as empty, or shows their internals.
    if (NAMED_VALUES.includes(tag))
      return this.copyFields(emptyWithClassName(value), valuesByName(value), scope.inOrder());
    if (BOXED.includes(tag)) return this.copyFields(emptyWithClassName(value), { value: whole?.value }, scope);
    if (whole) return { copy: value, key: wholeKey(value, tag, whole.value) };
    if (items) return this.collection(outline, scope, isPairIterator(value));
    if (isPlain(value)) return this.copyFields(Object.getPrototypeOf(value) ? {} : Object.create(null), value, scope);
    if (tag === 'Object' || outline.json) return this.instance(value, outline, scope);
    // A snapshot shows only the name and message of an error, so one that has more becomes its fields.
    const fields = this.copyFields(tag === 'Error' ? emptyWithClassName(value) : {}, properties!, scope);
    const isBare = tag === 'Error' && keysOf(properties!).length === 2 && keysOf(fields.copy).length === 2;
    return isBare && (fields.copy as Properties).message !== MASK ? { copy: value, key: fields.key } : fields;
  }

  private instance(value: Properties, { isValueObject, json: given, yields }: Outline, scope: Scope): Sorted {
    const json = given ? given.value : jsonOf(value);
    if (isValueObject || (given && !isObject(json))) return { copy: value, key: valueObjectKey(value, json) };
    if (isObject(json) && json !== value && !picksFields(json, value)) return this.copy(json, scope);

    const copy: object = Object.create(Object.getPrototypeOf(value));
    if ('toJSON' in copy) Object.defineProperty(copy, 'toJSON', { configurable: true });
    const lists = numberListsIn(value, () => [value]);
    const sorted = this.copyFields(
      copy,
      value,
      scope.withOrderedKeys(lists ? listsInText({ instance: value, lists }) : []),
      isObject(json) ? json : undefined,
    );
    if (keysOf(value).length === 0) return { copy: value, key: sorted.key };
    const held = yields?.();
    if (!held || tryOut(() => drain(copy as Iterable<unknown>).length) === held.items?.length) return sorted;
    // Its items are in private fields, which the copy lacks.
    const entries = this.collection({ ...held, tag: 'Iterable' }, scope);
    define(copy, '[[Entries]]', entries.copy);
    Object.defineProperty(copy, Symbol.iterator, { value: () => (entries.copy as unknown[])[Symbol.iterator]() });
    return { copy, key: [...(sorted.key as SortKey[]), entries.key] };
  }

  private collection(
    { tag, items = [], order, isKeyed, properties = {} }: Outline,
    scope: Scope,
    holdsPairs = false,
  ): Sorted {
    const isPinned = order === 'list' ? scope.ordered : scope.pinsMembers && /(?:Set|Map)$/.test(tag);
    const ordered = order === 'sequence' || isPinned;
    const members = isKeyed
      ? (items as Pair[])
          .map(([key, value]) => new Entry(key, value))
          .filter((entry) => !entry.valueScope(scope).ignored)
          .map((entry) => this.entry(entry, scope))
      : Array.from(items, (item, index) => {
          const inner = scope.item(ordered ? index : undefined);
          return this.copy(inner.ignored ? undefined : item, holdsPairs ? inner.inOrder() : inner, ANY_ONE);
        });
    // Equality keeps the order of an unknown collection, but at the top level any iterable is treated as a list.
    const isTopList = tag === 'Iterable' && this.path.length === 1;
    if (isTopList ? !scope.ordered : !ordered) members.sort(byKey);
    const [copies, keys] = [members.map(({ copy }) => copy), members.map(({ key }) => key)];
    if (!isKeyed && !tag.endsWith('Set')) return { copy: copies, key: [KIND.array, keys] };
    const { copy, key } = this.copyFields(isKeyed ? new Map(copies as Pair[]) : new Set(copies), properties, scope);
    return { copy, key: [isKeyed ? KIND.map : KIND.set, keys, key] };
  }

  private entry(entry: Entry, scope: Scope): Sorted<Pair> {
    const name = this.copy(entry.key, scope.item(), ANY_ONE);
    const held = this.copy(entry.value, entry.valueScope(scope), isSegment(entry.key) ? toSegment(entry.key) : ANY_ONE);
    return { copy: [name.copy, held.copy], key: [name.key, held.key] };
  }

  /** Gives `target` a sorted copy of each property that is not ignored. `json` is what their owner's `toJSON()` gives. */
  private copyFields(target: object, properties: Properties, scope: Scope, json?: Properties): Sorted<object> {
    const fields: { name: PropertyKey; held: Sorted }[] = [];
    for (const name of keysOf(properties).sort(compareSortKeys)) {
      const inner = scope.property(name);
      if (inner.ignored) continue;
      const field = properties[name];
      const isRewritten = json && this.masks.under(name).wouldLose(field, json[name]);
      fields.push({ name, held: this.copy(isRewritten ? json[name] : field, inner, name) });
    }
    // Two symbols may have one description.
    if (typeof fields.at(-1)?.name === 'symbol') {
      fields.sort((a, b) => compareSortKeys(a.name, b.name) || byKey(a.held, b.held));
    }
    const keys: SortKey[] = [];
    for (const { name, held } of fields) {
      define(target, name, held.copy);
      keys.push(name, held.key);
    }
    return { copy: target, key: [KIND.object, keys, classNameOf(target)] };
  }
}

function byKey(a: Sorted, b: Sorted): number {
  return compareSortKeys(a.key, b.key);
}

/**
 * Whether `toJSON()` only selects some of the fields, and so would hide the rest. A mongoose document's does not: it
 * returns data that is kept elsewhere.
 */
function picksFields(json: Properties, owner: Properties): boolean {
  const names = isPlain(json) ? keysOf(json) : [];
  return names.length > 0 && names.every((name) => isEnumerable(owner, name));
}

/** Sets a property without running an inherited setter, such as that of `__proto__`. */
function define(target: object, name: PropertyKey, value: unknown): void {
  if (name in target)
    Object.defineProperty(target, name, { value, enumerable: true, writable: true, configurable: true });
  else (target as Record<PropertyKey, unknown>)[name] = value;
}

/** An empty object that a snapshot shows under the name of the value's class. */
function emptyWithClassName(value: object): object {
  return Object.create(Object.create(Object.prototype, { constructor: { value: value.constructor } }));
}

/** The pairs as a record. A repeated name gets a list of its values. */
function valuesByName(pairs: Properties): Properties {
  const lists = new Map<unknown, unknown[]>();
  for (const [name, value] of pairs as unknown as Iterable<Pair>) addToGroup(lists, name, value);
  return Object.fromEntries(Array.from(lists, ([name, list]) => [name, list.length === 1 ? list[0] : list]));
}
