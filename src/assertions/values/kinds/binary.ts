import { visible } from '../../../shared/text';
import type { Kind } from '../content';
import { printPrimitive } from '../print-primitive';
import { bytesIn } from '../stored-order/outline';

const SHOWN = 16;

export const binary: Kind = (value, tag) => {
  const bytes = bytesIn(value, tag);
  if (bytes === undefined) return undefined;
  const isNumbers = tag !== 'Uint8Array' && 'BYTES_PER_ELEMENT' in value;
  const print = (from = 0): string =>
    visible(tag) + (isNumbers ? printNumbers(value as unknown as Float64Array, from) : printBytes(bytes, from));
  return { tag, atom: { value: bytes, print } };
};

function printBytes(bytes: Uint8Array, from: number): string {
  const hex = Array.from(bytes.subarray(from, from + SHOWN), (byte) => byte.toString(16).padStart(2, '0'));
  const shown = [...(from > 0 ? [`from byte ${from}:`] : []), ...hex, ...(from + SHOWN < bytes.length ? ['…'] : [])];
  return `(${bytes.length} bytes) <${shown.join(' ')}>`;
}

function printNumbers(numbers: Float64Array, fromByte: number): string {
  const from = numbers.length > SHOWN / 2 ? Math.floor(fromByte / numbers.BYTES_PER_ELEMENT) : 0;
  const to = from + SHOWN / 2;
  const shown = [...Array.from(numbers.subarray(from, to), printPrimitive), ...(to < numbers.length ? ['…'] : [])];
  return `(${numbers.length}) [${from > 0 ? `from index ${from}: ` : ''}${shown.join(', ')}]`;
}
