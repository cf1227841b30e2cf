/** 32-bit FNV-1a. Users keep ids in `ignore` and seeds in CI, so this must not change. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

/** A short name for a query, the same in every run. */
export function idOf(source: string): string {
  return hashOf(source).toString(16).padStart(8, '0');
}
