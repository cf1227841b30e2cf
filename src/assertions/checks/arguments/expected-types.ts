// What a type argument, as in `toContainAll<Row>(…)`, allows as the expected value.
import type { EqualityOptions } from '../../equality/rules';
import type { NotInferred } from '../../not-inferred';
import type { AsymmetricMatcher } from '../../values/matcher';

/** `T`, with matchers anywhere in it. It is never inferred. */
export type Expected<T> = WithMatchers<NotInferred<T>>;

/** The same, but a property may be left out at any depth. */
export type ExpectedPart<T> = PartWithMatchers<NotInferred<T>>;

/** The arguments that follow the received value, of type `T`: a whole `E`, or a part if the options allow one. */
export type ValueArguments<E, T> =
  | [expected: Expected<E>, options?: EqualityOptions<T> | undefined]
  | [expected: ExpectedPart<E>, options: EqualityOptions<T> & AllowsPart];

/** The same for a list of items, each an `E`. */
export type ItemArguments<E, T> =
  | [items: Iterable<Expected<E>>, options?: EqualityOptions<T> | undefined]
  | [items: Iterable<ExpectedPart<E>>, options: EqualityOptions<T> & AllowsPart];

/** With an explicit type argument nothing is inferred, so the compiler cannot know which properties `ignore` names. */
export type AllowsPart = { readonly partial: true } | { readonly ignore: unknown };

type Indivisible = Date | ((...args: never) => unknown);

type WithMatchers<T> =
  | T
  | AsymmetricMatcher
  | (T extends Indivisible ? never : T extends object ? { readonly [Key in keyof T]: WithMatchers<T[Key]> } : never);

type PartWithMatchers<T> = T | AsymmetricMatcher | (T extends Indivisible ? never : PartInside<T>);

/** Lists, Sets and Maps keep their size. */
type PartInside<T> = T extends readonly unknown[]
  ? { readonly [At in keyof T]: PartWithMatchers<T[At]> }
  : T extends ReadonlyMap<infer Key, infer Value>
    ? ReadonlyMap<Key, PartWithMatchers<Value>>
    : T extends ReadonlySet<infer Member>
      ? ReadonlySet<PartWithMatchers<Member>>
      : T extends object
        ? { readonly [Key in keyof T]?: PartWithMatchers<T[Key]> }
        : never;
