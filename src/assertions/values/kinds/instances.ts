import { classNameOf, isIterable, isList, isObject, type Properties } from '../../../shared/kinds';
import { visible } from '../../../shared/text';
import { drain } from '../../drain';
import { tryOut } from '../../try-out';
import { membersOf } from '../class-members';
import type { Content } from '../content';
import { printPrimitive } from '../print-primitive';
import { privateStateOf, readingsOf, recordOf } from '../private-state';
import { keysOf, readProperty } from '../properties';
import type { Scope } from '../scope';
import { looksKeyed } from '../stored-order/outline';
import { identity } from './built-ins';
import { entriesOf } from './collections';
import { isPairIterator } from './web';

/** An instance of any other class is compared by its own keys or, if it has none, by whatever else it exposes. */
export function instance(value: Properties, tag: string, scope: Scope): Content {
  // Platform objects, such as a Blob or a CryptoKey, have a tag. Their symbol keys are internals, not content.
  if ((tag === 'Object' ? keysOf(value) : Object.keys(value)).length === 0) return keyless(value, tag, scope);
  const yields = isIterable(value)
    ? (): Partial<Content> => ({ ...yieldOf(value, scope), ordered: scope.pinsMembers })
    : undefined;
  const printValue = valuePrinter(value);
  return { tag: 'Object', properties: value, instance: value, printValue, yields, state: stateOf(value) };
}

/** The `state` of a content, for an instance whose class has private fields. */
export function stateOf(value: Properties): Content['state'] {
  if (!membersOf(value).hasPrivateFields) return undefined;
  let kept: { readonly state: unknown } | undefined;
  return () => {
    kept ??= { state: privateStateOf(value) };
    return kept.state;
  };
}

function keyless(value: Properties, tag: string, scope: Scope): Content {
  const common = { instance: value, hasFields: true };
  if (typeof value.toJSON === 'function') {
    const name = tag === 'Object' ? classNameOf(value).replace(/^Object$/, 'toJSON') : tag;
    return { ...common, ...asSlots(name, [value.toJSON()], scope), tag: `toJSON of ${tag}` };
  }
  // Order may matter in an unknown collection, so it is kept.
  if (isIterable(value))
    return { ...common, ...yieldOf(value, scope), tag: 'Iterable', ordered: true, state: stateOf(value) };
  const { hasPrivateFields } = membersOf(value);
  if (tag !== 'Object' && (!hasPrivateFields || isPlatformObject(value, tag))) {
    return { tag, atom: identity(tag, value), hasFields: true };
  }

  const readings = readingsOf(value).filter(({ isUnsteady }) => !isUnsteady);
  if (readings.length === 0 && hasPrivateFields) return sealed(value, scope);
  const name = classNameOf(value);
  if (!hasPrivateFields && !readings.some(({ isPrivate }) => isPrivate)) {
    // An empty DTO equals `{}`, whatever its getters return when it has no keys.
    const state = readings.length === 0 ? undefined : (): Properties => recordOf(readings);
    return { tag: 'Object', properties: value, instance: value, state };
  }
  if (readings.every((reading) => reading.name.endsWith('()'))) {
    const values = readings.map((reading) => reading.value);
    return { ...common, ...asSlots(name, values, scope), tag: `converted by ${readings.map((one) => one.name)}` };
  }
  return { ...common, tag: 'Instance', properties: recordOf(readings), className: name };
}

function asSlots(name: string, values: readonly unknown[], scope: Scope): Pick<Content, 'slots' | 'printSlots'> {
  const slots = values.map((value) => ({ value, scope: scope.insideInstance() }));
  return { slots, printSlots: (texts) => `${visible(name)}(${texts.join(', ')})` };
}

/**
 * An instance that exposes no state equals only itself. Inside another instance it is treated as an empty object, since
 * it is probably an internal, such as a logger or what Effect's `Option` yields.
 */
function sealed(value: Properties, scope: Scope): Content {
  const className = classNameOf(value);
  if (scope.isInsideInstance) return { tag: 'Object', properties: {}, className, hasFields: true, isSealed: true };
  return { tag: 'Sealed', atom: identity(className, value), className, hasFields: true, isSealed: true };
}

/**
 * Whether it is a platform object, such as a File, whose getters expose only part of its state. A platform defines the
 * tag as a data property, and a user's class defines it with a getter.
 */
function isPlatformObject(value: Properties, tag: string): boolean {
  for (let owner = value; owner !== null; owner = Object.getPrototypeOf(owner)) {
    const described = Object.getOwnPropertyDescriptor(owner, Symbol.toStringTag);
    if (described) return tag in globalThis || (owner !== value && described.get === undefined);
  }
  return true;
}

function yieldOf(value: Properties & Iterable<unknown>, scope: Scope): Pick<Content, 'items' | 'isKeyed'> {
  const items = drain(value);
  const isKeyed =
    (looksKeyed(value) || isPairIterator(value)) && items.every((item) => isList(item) && item.length === 2);
  return isKeyed ? entriesOf(items, scope) : { items };
}

/** Instances known not to be value objects. An entity's `toJSON` can be costly, so it is called only once. */
const entities = new WeakSet<object>();

/**
 * Prints a value object, as in `Big("19.95")`: an instance whose `toJSON()` gives a primitive that is not just one of
 * its fields, as an entity's id is. `undefined` for any other instance.
 */
function valuePrinter(value: Properties): (() => string) | undefined {
  if (typeof value.toJSON !== 'function' || entities.has(value)) return undefined;
  // If `toJSON` throws, as it does for an entity in a cycle, the instance is compared by its fields.
  const json = tryOut((): unknown => (value as { toJSON(): unknown }).toJSON());
  if (json === undefined || isObject(json)) {
    entities.add(value);
    return undefined;
  }
  if (Object.keys(value).some((key) => Object.is(readProperty(value, key), json))) return undefined;
  // big.js and decimal.js keep their class on the instance, not on its prototype.
  return () => `${visible(String(value.constructor?.name || 'toJSON'))}(${printPrimitive(json)})`;
}
