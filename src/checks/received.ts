// How a matcher's declaration knows the type of the value that was given to `expect`.
import type { AsymmetricMatcher } from '../values/matcher';
import type { Unchecked } from './define';

/**
 * The key under which an adapter declares the received type. It does not exist at run time. Matchers reach it through
 * `this`, since the one declaration that serves Vitest 3, 4 and 5 can have no type parameter.
 */
export declare const RECEIVED: unique symbol;

/** Awaited, since most runners keep the type of the promise after `.resolves`. */
export type ReceivedBy<Assertion> = Assertion extends { readonly [RECEIVED]: infer T } ? Awaited<T> : unknown;

export type ItemOf<Assertion> = KnownOrAny<ItemIn<ReceivedBy<Assertion>>>;

type ItemIn<List> = List extends Iterable<infer Item> ? Item : never;

/** A look-up and not a plain condition, so that in a generic helper, where it stays undecided, it acts as `any`. */
type KnownOrAny<T> = [T, Unchecked][[T] extends [never] ? 1 : unknown extends T ? 1 : 0];

/** What a type argument allows as the expected value: that type, with matchers anywhere in it. It is never inferred. */
export type Expected<T> = WithMatchers<NotInferred<T>>;

/** `NoInfer`, for TypeScript before 5.4 too. */
export type NotInferred<T> = [T][T extends unknown ? 0 : never];

type WithMatchers<T> =
  | T
  | AsymmetricMatcher
  | (T extends Date | ((...args: never) => unknown)
      ? never
      : T extends object
        ? { readonly [Key in keyof T]: WithMatchers<T[Key]> }
        : never);
