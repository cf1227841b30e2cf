import { UsageError } from '../shared/errors';
import { isHeaders, isList, tagOf } from '../shared/kinds';
import { count } from '../shared/text';
import { MAX_ITEMS } from './limits';

interface Drained {
  readonly items: unknown[];
  failure?: { readonly error: unknown };
}

// Keyed by iterator: a Set hands out a new one each time, a generator always itself.
const drained = new WeakMap<object, Drained>();

const headerPairs = new WeakSet<object>();

/** Whether a `[name, value]` pair was drained from a Headers or a query, so that a message can mask it. */
export function isHeaderPair(pair: readonly unknown[]): boolean {
  return headerPairs.has(pair);
}

/** The items of an iterable. A one-shot iterator gives the same items, or the same error, each time. */
export function drain(iterable: Iterable<unknown>): readonly unknown[] {
  if (isList(iterable)) return iterable;
  const iterator = iterable[Symbol.iterator]();
  const state = drained.get(iterator) ?? { items: [] };
  drained.set(iterator, state);
  if (state.failure) throw state.failure.error;
  // What knows its size is in memory already.
  const { size, length } = iterable as { size?: number; length?: number };
  const most = Math.max(MAX_ITEMS, [size, length].find(Number.isFinite) ?? 0);
  try {
    for (let step = iterator.next(); !step.done; step = iterator.next()) {
      if (state.items.push(step.value) <= most) continue;
      throw new UsageError(`The iterable is past the limit of ${count(MAX_ITEMS)} items. Pass a part of it.`);
    }
  } catch (error) {
    state.items.length = 0;
    state.failure = { error };
    throw error;
  }
  if (isHeaders(iterable) || tagOf(iterable) === 'URLSearchParams')
    for (const pair of state.items.filter(isList)) headerPairs.add(pair);
  return state.items;
}
