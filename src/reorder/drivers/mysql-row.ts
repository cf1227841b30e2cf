// Reads the bytes of one column out of a row as MySQL sent it. A row is held as Latin-1 text, a character for each
// byte.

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

function endOfSized(row: string, start: number): number {
  const mark = row.charCodeAt(start);
  const width = LENGTH_WIDTHS[mark];
  if (!width) return start + 1 + (mark === NULL_MARK ? 0 : mark);
  let length = 0;
  for (let at = width; at > 0; at--) length = length * 256 + row.charCodeAt(start + at);
  return start + 1 + width + length;
}

export function textColumnOf(row: string, column: number): string {
  let start = 0;
  for (let at = 0; at < column; at++) start = endOfSized(row, start);
  return row.slice(start, endOfSized(row, start));
}

/**
 * A row of a prepared statement has a byte of 0, then a bit for each NULL from the third bit on, then the other values.
 */
export function binaryColumnOf(row: string, column: number, fields: readonly MysqlField[]): string {
  let end = 1 + ((fields.length + 9) >> 3);
  let start = end;
  for (let at = 0; at <= column; at++) {
    start = end;
    if (row.charCodeAt(1 + ((at + 2) >> 3)) & (1 << ((at + 2) & 7))) continue;
    const width = WIDTHS[fields[at]!.columnType];
    end = width ? start + width : endOfSized(row, start);
  }
  return row.slice(start, end);
}
