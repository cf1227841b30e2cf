import { compareText } from '../text';

const ID_LIKE = ['id', '_id', 'name', 'key', 'uid', 'uuid', 'field', 'sku', 'slug', 'email'];

/** Lower for keys that are more likely to say which item this is. `Infinity` for all the rest. */
export function idRank(key: PropertyKey | undefined): number {
  const rank = typeof key === 'string' ? ID_LIKE.indexOf(key.toLowerCase()) : -1;
  return rank === -1 ? Number.POSITIVE_INFINITY : rank;
}

/** Id-like keys first, then by name. */
export function compareKeys(a: PropertyKey | undefined, b: PropertyKey | undefined): number {
  return idRank(a) - idRank(b) || compareText(String(a), String(b));
}
