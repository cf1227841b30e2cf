import { bytesOf, isObject } from '../kinds';

/** Bytes as text, and JSON text as its value. What cannot be taken further stays as it is. */
export function decode(value: unknown): unknown {
  const bytes = isObject(value) ? bytesOf(value) : undefined;
  const text = (bytes && decodeUtf8(bytes)) ?? value;
  try {
    // `trim` also takes off a byte-order mark.
    return typeof text === 'string' ? JSON.parse(text.trim()) : text;
  } catch {
    return text;
  }
}

/** Jest's jsdom environment has no TextDecoder, so this does without. */
function decodeUtf8(bytes: Uint8Array): string | undefined {
  let escaped = '';
  for (const byte of bytes) escaped += `${byte < 16 ? '%0' : '%'}${byte.toString(16)}`;
  try {
    return decodeURIComponent(escaped);
  } catch {
    return undefined;
  }
}
