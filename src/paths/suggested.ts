// The paths that an editor suggests for a type. They are only suggestions: any other string compiles too.

/** Any string, with suggestions. A bare `string` would swallow them. `Items` says whether a path goes on into lists. */
export type PathInto<T, Items extends boolean> = Suggested<T, Items> | (string & {});

/** For a type parameter, the `infer` keeps the compiler from unfolding `Paths` without end. */
type Suggested<T, Items extends boolean> =
  Paths<Holder<T, Items>, Items, Budget> extends infer Found extends string ? Found : never;

/**
 * A recursive type has no end of paths, and a wide one has millions. So each step down is paid for from a budget: 2 if
 * there are up to 4 ways to go, and 1 more for each doubling. That opens some 2 ** 11 objects, up to 6 levels deep.
 */
type Budget = '###########';

type Price<Ways, Counted extends 0[] = [], Sum extends string = '##'> = [Ways] extends [never]
  ? Sum
  : Counted['length'] extends 32
    ? `${Sum}####`
    : Price<Exclude<Ways, OneOf<Ways>>, [...Counted, 0], Counted['length'] extends 4 | 8 | 16 ? `${Sum}#` : Sum>;

/** Some member of a union. Inference from overloads takes the last. */
type OneOf<Union> = (Union extends unknown ? (take: () => Union) => void : never) extends (take: infer All) => void
  ? All extends () => infer Last
    ? Last
    : never
  : never;

type Paths<T, Items extends boolean, Left> = [T] extends [never]
  ? never
  : Names<T> | Below<T, Ways<T, Names<T>, Items>, Items, Left>;

type Below<T, Names extends string, Items extends boolean, Left> = Left extends `${Price<Names>}${infer Rest}`
  ? { [Name in Names]: `${Name}.${Paths<Holder<Field<T, Name>, Items>, Items, Rest>}` }[Names]
  : never;

/** The names under which there is more. */
type Ways<T, Name, Items extends boolean> = Name extends string
  ? [Holder<Field<T, Name>, Items>] extends [never]
    ? never
    : Name
  : never;

type Field<T, Name> = T extends unknown ? T[Name & keyof T] : never;

/** The names of fields that a path can spell bare. Methods and index signatures are left out. */
type Names<T> = T extends unknown ? keyof { [Name in keyof T as Bare<Name, T[Name]>]: 0 } & string : never;

type Bare<Name, Value> = Name extends `${string}${'.' | '[' | '*' | '/'}${string}`
  ? never
  : object extends Record<Name & string, 0>
    ? never
    : 0 extends 1 & Value
      ? Name
      : [Value] extends [((...args: never) => unknown) | null | undefined]
        ? never
        : Name;

/** The objects in `T` that have fields to suggest. A pattern passes over lists, so their items stand for them. */
type Holder<T, Items extends boolean, Lists extends 0[] = []> = 0 extends 1 & T
  ? never
  : T extends string | number | bigint | boolean | Whole
    ? never
    : T extends readonly (infer Item)[] | ReadonlySet<infer Item>
      ? [Items, Lists['length']] extends [true, 0 | 1 | 2]
        ? Holder<Item, Items, [...Lists, 0]>
        : never
      : Extract<T, object>;

/** What has no fields to suggest. The last two, such as DOM nodes and connections, lead to a whole platform's types. */
type Whole =
  | Date
  | RegExp
  | ArrayBufferView
  | PromiseLike<unknown>
  | ReadonlyMap<unknown, unknown>
  | ((...args: never) => unknown)
  | { addEventListener: unknown }
  | { addListener: unknown };
