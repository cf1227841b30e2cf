/** Numbers from 0 up to 1 that depend only on the seed. */
export function random(seed) {
  let state = seed >>> 0;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
  };
}

export const chooser = (next) => (choices) => choices[Math.floor(next() * choices.length)];

export function shuffle(items, next) {
  const copy = [...items];
  for (let i = copy.length - 1; i > 0; i--) {
    const j = Math.floor(next() * (i + 1));
    [copy[i], copy[j]] = [copy[j], copy[i]];
  }
  return copy;
}

/** A copy with every array, Set and Map, and the keys of every object literal, in another order. Not for cycles. */
export function shuffleDeep(value, next) {
  const deep = (inner) => shuffleDeep(inner, next);
  if (Array.isArray(value)) return shuffle(value.map(deep), next);
  if (value instanceof Set) return new Set(deep([...value]));
  if (value instanceof Map) return new Map(shuffle([...value], next).map(([key, item]) => [deep(key), deep(item)]));
  if (value?.constructor !== Object || 'asymmetricMatch' in value) return value;
  return Object.fromEntries(shuffle(Reflect.ownKeys(value), next).map((key) => [key, deep(value[key])]));
}
