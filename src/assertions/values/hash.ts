// 32-bit hashes of primitives. They depend on nothing but the value. The stored order uses them, so they must not change.

const FLOAT = new Float64Array(1);
const WORDS = new Int32Array(FLOAT.buffer);

/** Combines two hashes. Order matters, and the result is well enough spread to be summed. */
export function mix(a: number, b: number): number {
  let hash = (Math.imul(a, 0x9e3779b1) + b) | 0;
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

export function hashText(text: string, seed = 0, from = 0): number {
  let hash = 0x811c9dc5 ^ seed;
  for (let i = from; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash;
}

export function hashBytes(bytes: Uint8Array): number {
  let hash = bytes.length;
  for (let i = 0; i < bytes.length; i++) hash = Math.imul(hash ^ bytes[i]!, 0x01000193);
  return hash;
}

/** Objects and functions all hash alike. */
export function hashPrimitive(value: unknown, seed = 0): number {
  switch (typeof value) {
    case 'string':
      return hashText(value, seed);
    case 'number':
      if (Number.isNaN(value)) return 1;
      FLOAT[0] = value;
      return mix(mix(2 + seed, WORDS[0]!), WORDS[1]!);
    case 'boolean':
      return value ? 3 : 4;
    case 'bigint':
    case 'symbol':
      return mix(5, hashText(value.toString()));
    case 'undefined':
      return 6;
    default:
      return value === null ? 7 : 8;
  }
}
