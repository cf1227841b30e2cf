import { TextDecoder } from '#dependencies';
import { bytesOf, isObject } from '../../../shared/kinds';

/** Bytes as text, and JSON text as its value. What cannot be taken further stays as it is. */
export function decode(value: unknown): unknown {
  const bytes = isObject(value) ? bytesOf(value) : undefined;
  let text = value;
  try {
    if (bytes) text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    // `trim` also takes off a byte-order mark.
    return typeof text === 'string' ? JSON.parse(text.trim()) : text;
  } catch {
    return text;
  }
}
