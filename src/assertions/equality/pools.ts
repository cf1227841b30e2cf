import { addToGroup } from '../../shared/groups';
import { checkPairs } from '../limits';
import { everyIndex, type Pool } from '../pairing/pairing';
import { DEEP, QUICK } from '../values/fingerprint';
import { cluesOf, type Place, valuesAt } from './clues';
import type { Comparison, Lists } from './comparison';

/** A pool of at most this size is not worth an index. */
const FEW = 4;
/** Each clue in a list costs a look at all of that list's items. */
const MAX_CLUES_IN_LISTS = 16;

/**
 * For each expected item, the received items that agree with its literal parts. Each clue narrows the pool that the
 * last one left, and expectations that start with the same clues share those pools and their indexes.
 */
export function literalPools(lists: Lists, comparison: Comparison): Pool[] {
  const prints = comparison.fingerprinter(lists.scope.followsPath ? QUICK : DEEP);
  const indexes = new Map<Place, Map<Pool, Map<number, number[]>>>();
  let indexed = 0;

  const hashesAt = (place: Place, right: number): number[] =>
    valuesAt(place, lists.actual[right]).map((value) => prints.of(value, place.scope));

  function indexOf(pool: Pool, place: Place): Map<number, number[]> {
    indexed += pool.length;
    checkPairs(indexed);
    const index = new Map<number, number[]>();
    for (const right of pool) {
      for (const hash of hashesAt(place, right)) if (index.get(hash)?.at(-1) !== right) addToGroup(index, hash, right);
    }
    return index;
  }

  function narrow(pool: Pool, { place, hash }: { place: Place; hash: number }): Pool {
    if (pool.length <= FEW) return pool.filter((right) => hashesAt(place, right).includes(hash));
    const byPool = indexes.get(place) ?? indexes.set(place, new Map()).get(place)!;
    return (byPool.get(pool) ?? byPool.set(pool, indexOf(pool, place)).get(pool)!).get(hash) ?? [];
  }

  const all = everyIndex(lists.actual.length);
  return cluesOf(lists, comparison).map((clues) => {
    const hashed = clues.map(({ place, value }) => ({ place, hash: prints.of(value, place.scope) }));
    // Sorted, so that the order of a list does not choose its clues.
    const inLists = hashed.filter(({ place }) => place.isInList).sort((a, b) => a.hash - b.hash);
    const single = hashed.filter(({ place }) => !place.isInList);
    return inLists.slice(0, MAX_CLUES_IN_LISTS).reduce(narrow, single.reduce(narrow, all));
  });
}
