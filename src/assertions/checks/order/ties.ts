// A comparator may tie a key with every other, as `<` does when a field is `null`. Such a key says nothing about order.
// To recognise one, we need two keys that do not tie with each other: no ordinary key ties with both.
import { isObject } from '../../../shared/kinds';
import { tryOut } from '../../try-out';
import type { Comparator, KeyOrder } from './key-order';

/** How many of the following distinct keys each key is compared with. A fixed number keeps the search linear. */
const REACH = 16;

/** The index of the first key that does not tie with every other, if one is found. */
export function firstOrdinary(keys: readonly unknown[], order: KeyOrder, compare: Comparator): number | undefined {
  const untied = findUntied(keys, order, 1) ?? findUntied(distinctKeys(keys, compare), order, REACH);
  return untied && keys.findIndex((key) => untied.some((other) => order(key, other) !== 0));
}

function findUntied(keys: readonly unknown[], order: KeyOrder, reach: number): [unknown, unknown] | undefined {
  for (let gap = 1; gap <= reach; gap++) {
    for (let at = gap; at < keys.length; at++) {
      if (order(keys[at - gap], keys[at]) !== 0) return [keys[at - gap], keys[at]];
    }
  }
  return undefined;
}

/** Objects are one key if the comparator reads the same values from them, as from all the rows with `null`. */
function distinctKeys(keys: readonly unknown[], compare: Comparator): readonly unknown[] {
  if (keys.length <= REACH) return keys;
  return [...new Map(keys.map((key) => [(isObject(key) && valuesRead(compare, key)) || key, key])).values()];
}

/** The primitives that `compare` reads from a key in a trial call, as text. Empty if it throws or reads none. */
function valuesRead(compare: Comparator, key: object): string {
  let values = '';
  function watch(value: unknown): unknown {
    if (!isObject(value)) {
      values += JSON.stringify([typeof value, String(value)]);
      return value;
    }
    const get = (_: object, name: PropertyKey): unknown => {
      const found = value[name];
      return typeof found === 'function' ? (...args: unknown[]) => watch(found.apply(value, args)) : watch(found);
    };
    // A proxy of the value itself could not wrap the properties of a frozen one.
    return new Proxy({}, { get });
  }
  return tryOut(() => [compare(watch(key), watch(key))]) ? values : '';
}
