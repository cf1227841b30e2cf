// How a matcher's declaration knows the type of the value that was given to `expect`.
import type { Unchecked } from '../forms/define';

/**
 * The key under which an adapter declares the received type. It does not exist at run time. Matchers reach it through
 * `this`, since the one declaration that serves Vitest 3, 4 and 5 can have no type parameter.
 * It is declared as a function, since Vitest's own declarations assume that every member of `Matchers` is one.
 */
export declare const RECEIVED: unique symbol;

/** Awaited, since most runners keep the type of the promise after `.resolves`. */
export type ReceivedBy<Assertion> = Assertion extends { readonly [RECEIVED]: () => infer T } ? Awaited<T> : unknown;

export type ItemOf<Assertion> = KnownOrAny<ItemIn<ReceivedBy<Assertion>>>;

type ItemIn<List> = List extends Iterable<infer Item> ? Item : never;

/**
 * An indexed access and not a conditional type, so that it acts as `any` in a generic helper, where `T` is unresolved.
 */
type KnownOrAny<T> = [T, Unchecked][[T] extends [never] ? 1 : unknown extends T ? 1 : 0];
