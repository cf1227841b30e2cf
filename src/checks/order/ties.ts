// A comparator may tie a key with every other, as `<` does a field that is `null`. Such a key says nothing about order,
// and can be told from a real one only beside two keys that do not tie: no real key ties with both.
import { isObject } from '../../kinds';
import type { KeyOrder } from './key-order';
import { valuesRead } from './probe';

/** How many of the distinct keys that follow it each key is compared with. A fixed number keeps the search linear. */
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

/** Objects count as one if the comparator reads the same from them, so any number of rows with `null` is one key. */
function distinctKeys(keys: readonly unknown[], order: KeyOrder): unknown[] {
  const distinct = new Map<unknown, unknown>();
  for (const key of keys) {
    const read = isObject(key) ? valuesRead((watch) => order.compare?.(watch(key), watch(key))) : undefined;
    distinct.set(read ?? key, key);
  }
  return [...distinct.values()];
}
