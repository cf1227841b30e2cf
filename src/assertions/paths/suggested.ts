// The paths that an editor suggests for a type. They are only suggestions: any other string compiles too.

/**
 * Any string, with suggestions. A bare `string` in the union would hide them. `Items` says whether paths continue into
 * lists.
 */
export type PathInto<T, Items extends boolean> = Suggested<T, Items> | (string & {});

/** When `T` is a type parameter, the `infer` stops the compiler from expanding `Paths` forever. */
type Suggested<T, Items extends boolean> =
  Paths<WithFields<T, Items>, Items, Budget> extends infer Found extends string ? Found : never;

/**
 * Limits the recursion, since a recursive type has infinitely many paths and a wide one has millions. Each `#` is one
 * unit. A step down costs 2 units if there are up to 4 branches, and 1 more for each doubling. That expands about 2 **
 * 11 objects, up to 6 levels deep.
 */
type Budget = '###########';

type Cost<Branches, Counted extends 0[] = [], Sum extends string = '##'> = [Branches] extends [never]
  ? Sum
  : Counted['length'] extends 32
    ? `${Sum}####`
    : Cost<Exclude<Branches, OneOf<Branches>>, [...Counted, 0], Counted['length'] extends 4 | 8 | 16 ? `${Sum}#` : Sum>;

/** Some member of a union. Inference from overloads takes the last. */
type OneOf<Union> = (Union extends unknown ? (take: () => Union) => void : never) extends (take: infer All) => void
  ? All extends () => infer Last
    ? Last
    : never
  : never;

type Paths<T, Items extends boolean, Left> = [T] extends [never]
  ? never
  : Names<T> | Below<T, Branches<T, Names<T>, Items>, Items, Left>;

type Below<T, Names extends string, Items extends boolean, Left> = Left extends `${Cost<Names>}${infer Rest}`
  ? { [Name in Names]: `${Name}.${Paths<WithFields<Field<T, Name>, Items>, Items, Rest>}` }[Names]
  : never;

/** The names of the fields that have fields of their own. */
type Branches<T, Name, Items extends boolean> = Name extends string
  ? [WithFields<Field<T, Name>, Items>] extends [never]
    ? never
    : Name
  : never;

type Field<T, Name> = T extends unknown ? T[Name & keyof T] : never;

/** The field names that need no quotes in a path. Methods and index signatures are left out. */
type Names<T> = T extends unknown ? keyof { [Name in keyof T as UnquotedName<Name, T[Name]>]: 0 } & string : never;

type UnquotedName<Name, Value> = Name extends `${string}${'.' | '[' | '*' | '/'}${string}`
  ? never
  : object extends Record<Name & string, 0>
    ? never
    : 0 extends 1 & Value
      ? Name
      : [Value] extends [((...args: never) => unknown) | null | undefined]
        ? never
        : Name;

/**
 * The objects in `T` that have fields to suggest. A pattern can skip list indexes, so a list is replaced by its items.
 */
type WithFields<T, Items extends boolean, Lists extends 0[] = []> = 0 extends 1 & T
  ? never
  : T extends string | number | bigint | boolean | Opaque
    ? never
    : T extends readonly (infer Item)[] | ReadonlySet<infer Item>
      ? [Items, Lists['length']] extends [true, 0 | 1 | 2]
        ? WithFields<Item, Items, [...Lists, 0]>
        : never
      : Extract<T, object>;

/**
 * Types with no fields to suggest. The last two match DOM nodes and connections, which lead to a whole platform's
 * types.
 */
type Opaque =
  | Date
  | RegExp
  | ArrayBufferView
  | PromiseLike<unknown>
  | ReadonlyMap<unknown, unknown>
  | ((...args: never) => unknown)
  | { addEventListener: unknown }
  | { addListener: unknown };
