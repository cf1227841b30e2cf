import { bytesOf } from '../../kinds';
import { visible } from '../../text';
import type { Kind } from '../content';

const SHOWN = 16;

export const binary: Kind = (value, tag) => {
  const bytes = bytesOf(value);
  return bytes && { tag, atom: { value: bytes, print: (from = 0) => printBytes(tag, bytes, from) } };
};

function printBytes(tag: string, bytes: Uint8Array, from: number): string {
  const hex = Array.from(bytes.subarray(from, from + SHOWN), (byte) => byte.toString(16).padStart(2, '0'));
  const shown = [...(from > 0 ? [`from byte ${from}:`] : []), ...hex, ...(from + SHOWN < bytes.length ? ['…'] : [])];
  return `${visible(tag)}(${bytes.length} bytes) <${shown.join(' ')}>`;
}
