// Finds what a class declares. JavaScript has no reflection for private state, and a getter must not run just to find
// out, so this reads the class's code.

import type { Properties } from '../../shared/kinds';
import { codeOf } from './code';

export interface ClassMembers {
  /** It keeps state in `#fields` or in a WeakMap. */
  readonly hasPrivateFields: boolean;
  /** The code of each getter, by name. Those of built-in classes are left out. */
  readonly getters: ReadonlyMap<string, string>;
  /** The same for `toJSON`, `valueOf` and `toString`. */
  readonly conversions: ReadonlyMap<string, string>;
}

const CONVERSIONS = ['toJSON', 'valueOf', 'toString'];
const NONE: ClassMembers = { hasPrivateFields: false, getters: new Map(), conversions: new Map() };

/** `#cents;` or `#cents = 0`, but not `this.#cents`, `static #count` or `#check()`. */
const FIELD_DECLARATION = /(?<!\.|static ?)#[\w$\x80-\uffff]+(?![\w$\x80-\uffff(]| in\b)/g;
/** As Babel, SWC and esbuild set up a private field. esbuild's `_instances` holds private methods, not fields. */
const COMPILED_FIELD = /private_?field_?(?:init|loose)|__privateAdd\w*\(this,(?!\w*_instances)/i;
/** TypeScript compiles a private field to this too. With a third argument it is `Reflect.set`, or lodash's. */
const WEAK_MAP_WRITE = /\.set\(this,(?![^,;(){}[\]]+,)/;
/** The class knows its own store by name. A map that may be missing, as mongoose's for a session, is another's. */
const WEAK_MAP_READ = /[\w$]\.get\(this\)/;
/** `read(this, store)`, `read(store, this)` or `store(this).cents`, which is all that a minifier leaves of a field. */
const STORE_READ =
  /(?<!\.(?:call|apply|bind|assign))\((?:this,([\w$]+)|([\w$]+),this)\)|([\w$]+)\)?\(this\)\.[\w$]+\b(?!\()/g;
/** The member's own name, the names of properties, and what stands beside `this` in a call. */
const NO_LOCAL = /^[^(]*|\.[\w$]+|[{,][\w$]+:|\(this,[\w$]+|\([\w$]+,this/g;
const NO_STORE = /^(?:\d.*|null|undefined|true|false|arguments)$/;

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
  let constructorSource = sourceOf(Object.getOwnPropertyDescriptor(prototype, 'constructor')?.value) ?? '';
  const members: string[] = [];
  for (const [name, { get, set, value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    getters.delete(name);
    for (const member of name === 'constructor' ? [] : [get, set, value]) {
      const source = sourceOf(member);
      if (source === undefined) continue;
      const code = codeOf(source);
      constructorSource = constructorSource.replace(source, ';');
      if (member === get) getters.set(name, code);
      else if (member === value && CONVERSIONS.includes(name)) conversions.set(name, code);
      // A getter that fills a WeakMap only keeps its own result there, as a lazy relation does.
      if (member !== get || !WEAK_MAP_WRITE.test(code)) members.push(code);
    }
  }
  const hasPrivateFields = inherited.hasPrivateFields || keepsPrivateState(codeOf(constructorSource), members);
  return { hasPrivateFields, getters, conversions };
}

/** `setUp` is the class without its public members: its fields and its constructor. */
function keepsPrivateState(setUp: string, members: readonly string[]): boolean {
  const code = [setUp, ...members].join(';');
  // A field that is never used is a brand for the type checker.
  if (setUp.match(FIELD_DECLARATION)?.some((name) => code.includes(`.${name}`))) return true;
  if ([COMPILED_FIELD, WEAK_MAP_WRITE, WEAK_MAP_READ].some((pattern) => pattern.test(code))) return true;
  return members.some((member) => storesReadBy(member).some((store) => store.test(setUp)));
}

/** For each store that a member reads, what the constructor would write to set it up. A local variable is no store. */
function storesReadBy(member: string): RegExp[] {
  const locals = new Set(member.replace(NO_LOCAL, ' ').match(/[\w$]+/g));
  return [...member.matchAll(STORE_READ)].flatMap(([, after, before, called]) => {
    const name = (after ?? before ?? called)!;
    const written = name.replaceAll('$', '\\$');
    if (called) return new RegExp(`(?<![\\w$])${written}\\)?\\([\\w$]+\\)`);
    return locals.has(name) || NO_STORE.test(name) ? [] : new RegExp(`\\([\\w$]+,${written}[,)]`);
  });
}

/** A function's source text. `undefined` for a built-in function or any other value. */
export function sourceOf(member: unknown): string | undefined {
  if (typeof member !== 'function') return undefined;
  const source = Function.prototype.toString.call(member);
  return /\{\s*\[native code\]\s*\}$/.test(source.slice(-40)) ? undefined : source;
}
