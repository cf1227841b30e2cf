import { drain } from '../../drain';
import { isIterable, isList, isObject, type Properties } from '../../kinds';
import { visible } from '../../text';
import type { Content } from '../content';
import { printPrimitive } from '../print-primitive';
import { keysOf } from '../properties';
import type { Scope } from '../scope';
import { identity } from './built-ins';
import { entriesOf, looksKeyed } from './collections';

/** An instance of any other class goes by its own keys or, if it has none, by whatever else it shows. */
export function instance(value: Properties, tag: string, scope: Scope): Content {
  // A platform's objects, such as a Blob or a key, have a tag. What they keep under symbols is not their content.
  const isPlatforms = tag !== 'Object';
  if ((isPlatforms ? Object.keys(value) : keysOf(value)).length === 0) {
    if (typeof value.toJSON === 'function') {
      const slots = [{ value: value.toJSON(), scope }];
      const printSlots = (texts: readonly string[]): string => `${isPlatforms ? visible(tag) : 'toJSON'}(${texts})`;
      return { tag: `toJSON of ${tag}`, slots, printSlots, hasFields: true };
    }
    // Nothing says that an unknown collection may be reordered.
    if (isIterable(value)) return { ...yieldOf(value, scope), tag: 'Iterable', ordered: true, hasFields: true };
    if (isPlatforms) return { tag, atom: identity(tag, value), hasFields: true };
  }
  const yields = isIterable(value) ? (): Partial<Content> => yieldOf(value, scope) : undefined;
  return { tag: 'Object', properties: value, printValue: valuePrinter(value), yields };
}

function yieldOf(value: Properties & Iterable<unknown>, scope: Scope): Pick<Content, 'items' | 'isKeyed'> {
  const items = drain(value);
  const isKeyed = looksKeyed(value) && items.every((item) => isList(item) && item.length === 2);
  return isKeyed ? entriesOf(items, scope) : { items };
}

/** An entity's `toJSON` can be costly, so it is asked only once. */
const entities = new WeakSet<object>();

/** Prints an instance whose `toJSON()` gives a primitive, as in `Big("19.95")`. `undefined` for any other. */
function valuePrinter(value: Properties): (() => string) | undefined {
  if (typeof value.toJSON !== 'function' || entities.has(value)) return undefined;
  try {
    const json: unknown = value.toJSON();
    // big.js and decimal.js keep their class on the instance, not on its prototype.
    const name = (): string => visible(String(value.constructor?.name || 'toJSON'));
    if (json !== undefined && !isObject(json)) return () => `${name()}(${printPrimitive(json)})`;
  } catch {
    // What cannot be serialised, such as an entity in a cycle, is compared by its fields like any other.
  }
  entities.add(value);
  return undefined;
}
