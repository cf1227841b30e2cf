/** The value in JSON text, or `undefined` if it is not JSON. `trim` also takes off a byte-order mark. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}

/** `undefined` if the bytes are not UTF-8. Jest's jsdom environment has no TextDecoder, so this does without. */
export function decodeUtf8(bytes: Uint8Array): string | undefined {
  let escaped = '';
  for (const byte of bytes) escaped += `${byte < 16 ? '%0' : '%'}${byte.toString(16)}`;
  try {
    return decodeURIComponent(escaped);
  } catch {
    return undefined;
  }
}
