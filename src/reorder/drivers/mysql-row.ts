// Reads the bytes of one column out of a row as MySQL sent it.

/** A row's place in a buffer from the socket. It is safe to keep without a copy, since mysql2 never reuses a buffer. */
export interface SentRow {
  readonly bytes: Buffer;
  readonly start: number;
}

export interface MysqlField {
  readonly name: string;
  readonly table: string;
  readonly columnType: number;
  readonly decimals: number;
}

const [FLOAT, DOUBLE] = [4, 5];
/** The `decimals` of a DOUBLE that is sent with all its digits. */
const UNROUNDED = 31;
const NULL_MARK = 0xfb;

/** The widths of the types that the binary protocol sends with no length: the integers, YEAR, FLOAT and DOUBLE. */
const WIDTHS: Readonly<Record<number, number>> = { 1: 1, 2: 2, 3: 4, 4: 4, 5: 8, 8: 8, 9: 4, 13: 2 };
/** How many bytes hold a length, after each mark that announces a long one. */
const LENGTH_WIDTHS: Readonly<Record<number, number>> = { 252: 2, 253: 3, 254: 8 };

/** As text, the FLOATs 123456.6 and 123456.7 are both sent as 123457. */
export function isRounded({ columnType, decimals }: MysqlField): boolean {
  return columnType === FLOAT || (columnType === DOUBLE && decimals < UNROUNDED);
}

function endOfSized(bytes: Buffer, start: number): number {
  const mark = bytes[start]!;
  if (mark <= NULL_MARK) return start + 1 + (mark === NULL_MARK ? 0 : mark);
  const width = LENGTH_WIDTHS[mark]!;
  let length = 0;
  for (let at = width; at > 0; at--) length = length * 256 + bytes[start + at]!;
  return start + 1 + width + length;
}

/** Equal only for equal bytes. A few bytes make a number, which is far cheaper than text. */
function keyOf(bytes: Buffer, start: number, end: number): number | string {
  if (end - start > 6) return bytes.toString('latin1', start, end);
  let key = 1;
  for (let at = start; at < end; at++) key = key * 256 + bytes[at]!;
  return key;
}

export function textKeyOf(row: SentRow, column: number): unknown {
  const { bytes } = row;
  let { start } = row;
  for (let at = 0; at < column; at++) start = endOfSized(bytes, start);
  return keyOf(bytes, start, endOfSized(bytes, start));
}

/**
 * A row of a prepared statement has a byte of 0, then a bit for each NULL from the third bit on, then the other values.
 */
export function binaryKeyOf(row: SentRow, column: number, fields: readonly MysqlField[]): unknown {
  const { bytes } = row;
  let end = row.start + 1 + ((fields.length + 9) >> 3);
  let start = end;
  for (let at = 0; at <= column; at++) {
    start = end;
    if (bytes[row.start + 1 + ((at + 2) >> 3)]! & (1 << ((at + 2) & 7))) continue;
    const width = WIDTHS[fields[at]!.columnType];
    end = width ? start + width : endOfSized(bytes, start);
  }
  return keyOf(bytes, start, end);
}
