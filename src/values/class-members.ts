// Finds what a class declares. JavaScript has no reflection for private fields, so this reads the class's source text.

import type { Properties } from '../kinds';
import { lazyRegExp } from '../lazy';

export interface ClassMembers {
  readonly hasPrivateFields: boolean;
  /** The source of each getter, by name. Those of built-in classes are left out. */
  readonly getters: ReadonlyMap<string, string>;
  /** The same for `toJSON`, `valueOf` and `toString`. */
  readonly conversions: ReadonlyMap<string, string>;
}

const CONVERSIONS = ['toJSON', 'valueOf', 'toString'];
const NONE: ClassMembers = { hasPrivateFields: false, getters: new Map(), conversions: new Map() };

/** `#cents;` or `#cents = 0`, but not `this.#cents`, `static #count`, `#check()` or `#cents in value`. */
const FIELD_DECLARATION = lazyRegExp(
  String.raw`(?<![.\w$]|static\s+)#[\p{ID_Continue}$]+(?=[ \t]*(?:[=;}\r\n]|\/[/*]))`,
  'gu',
);
/**
 * A private field as Babel, SWC, esbuild and TypeScript compile it. esbuild's `_instances` holds private methods, not
 * fields.
 */
const COMPILED_FIELD = /private_?field_?(?:init|loose)|__privateAdd\w*\(this, ?(?!\w*_instances)|\b_\w+\.set\(this,/i;

const known = new WeakMap<object, ClassMembers>();

/** The members of an instance's class and of the classes that it extends. */
export function membersOf(instance: object): ClassMembers {
  const prototype: Properties | null = Object.getPrototypeOf(instance);
  if (prototype === null || Object.getPrototypeOf(prototype) === null) return NONE;
  return known.get(prototype) ?? known.set(prototype, declaredBy(prototype)).get(prototype)!;
}

function declaredBy(prototype: Properties): ClassMembers {
  const inherited = membersOf(prototype);
  const [getters, conversions] = [new Map(inherited.getters), new Map(inherited.conversions)];
  let { hasPrivateFields } = inherited;
  for (const name of Object.getOwnPropertyNames(prototype)) {
    const { get, value } = Object.getOwnPropertyDescriptor(prototype, name)!;
    const source = sourceOf(get ?? (name === 'constructor' || CONVERSIONS.includes(name) ? value : undefined));
    getters.delete(name);
    if (source === undefined) continue;
    if (name === 'constructor') hasPrivateFields ||= declaresPrivateField(source);
    else (get ? getters : conversions).set(name, source);
  }
  return { hasPrivateFields, getters, conversions };
}

/**
 * Counts only fields that the class uses. That excludes a brand for the type checker, and a string such as `'#fff;'`.
 */
function declaresPrivateField(source: string): boolean {
  return (
    (source.match(FIELD_DECLARATION()) ?? []).some((name) => source.includes(`.${name}`)) || COMPILED_FIELD.test(source)
  );
}

/** A function's source text. `undefined` for a built-in function or any other value. */
export function sourceOf(member: unknown): string | undefined {
  if (typeof member !== 'function') return undefined;
  const source = Function.prototype.toString.call(member);
  return /\{\s*\[native code\]\s*\}$/.test(source.slice(-40)) ? undefined : source;
}
