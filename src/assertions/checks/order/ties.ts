// A comparator may tie a key with every other, as `<` does when a field is `null`. Such a key says nothing about order.
// To recognise one, we need two keys that do not tie with each other: no ordinary key ties with both.
import { isObject } from '../../../shared/kinds';
import type { KeyOrder } from './key-order';
import { valuesRead } from './probe';

/** How many of the following distinct keys each key is compared with. A fixed number keeps the search linear. */
const REACH = 16;

/** Two of the keys that do not tie, if any are found. */
export function findUntied(keys: readonly unknown[], order: KeyOrder): [unknown, unknown] | undefined {
  const distinct = keys.length <= REACH ? keys : distinctKeys(keys, order);
  for (let gap = 1; gap <= REACH; gap++) {
    for (let at = gap; at < distinct.length; at++) {
      if (order(distinct[at - gap], distinct[at]) !== 0) return [distinct[at - gap], distinct[at]];
    }
  }
  return undefined;
}

/**
 * Objects count as one key if the comparator reads the same values from them, so all the rows with `null` are one key.
 */
function distinctKeys(keys: readonly unknown[], order: KeyOrder): unknown[] {
  const distinct = new Map<unknown, unknown>();
  for (const key of keys) {
    const values = isObject(key) ? valuesRead((watch) => order.compare?.(watch(key), watch(key))) : undefined;
    distinct.set(values ?? key, key);
  }
  return [...distinct.values()];
}
