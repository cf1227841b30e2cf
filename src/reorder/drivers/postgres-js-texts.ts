// postgres.js keeps no text of a value that it has parsed, so the parsers of the columns that may be sort keys are wrapped.
import { loosely } from '../results/columns';
import type { Reader } from '../results/result';
import type { Plans } from '../sql/plan-cache';

type Parser = ((text: string) => unknown) & { array?: boolean | undefined };

export interface Column {
  readonly name: string;
  readonly type: number;
  parser?: Parser | null | undefined;
}

export type OwnParsers = ((column: Column, index: number) => Column['parser']) | Record<number, Parser>;

export class ParsedTexts {
  private readonly plans: Plans;
  /** Each text of a column, followed by what was made of it, in the order of the rows. A NULL is not parsed. */
  private readonly parsed = new Map<Column, unknown[]>();
  private readonly borrowed = new Map<Column, Column['parser']>();
  private lastColumns: readonly Column[] | undefined;

  constructor(plans: Plans) {
    this.plans = plans;
  }

  /** Version 4 lets a query have its own parsers. */
  around(own: OwnParsers | null | undefined): OwnParsers {
    return (column, index) => {
      if (typeof own === 'function') return this.recording(column, index, own(column, index));
      return this.recording(column, index, own && column.type in own ? own[column.type] : column.parser);
    };
  }

  /** In version 3 they belong to a prepared statement, which a query has to itself only while its rows are read. */
  borrow(columns: readonly Column[] | null | undefined): void {
    if (!columns || columns === this.lastColumns) return;
    this.lastColumns = columns;
    columns.forEach((column, index) => {
      const parser = this.recording(column, index, column.parser);
      if (parser !== column.parser) this.borrowed.set(column, column.parser);
      column.parser = parser;
    });
  }

  giveBack(): void {
    for (const [column, parser] of this.borrowed) column.parser = parser;
    this.borrowed.clear();
  }

  /** Gives `undefined` if the rows do not hold what the parser made, as after a `transform.value` that changes it. */
  keysOf(column: Column, values: Reader, rowCount: number): Reader | undefined {
    const parsed = this.parsed.get(column);
    if (!parsed) return undefined;
    const keys: unknown[] = [];
    let next = 0;
    for (let row = 0; row < rowCount; row++) {
      const value = values(row);
      if (value !== null && !Object.is(value, parsed[next + 1])) return undefined;
      keys.push(value === null ? null : parsed[next]);
      if (value !== null) next += 2;
    }
    return next === parsed.length ? (row) => keys[row] : undefined;
  }

  private recording(column: Column, index: number, parser: Column['parser']): Column['parser'] {
    const mayBeKey = this.plans.some((plan) =>
      plan?.keys?.some(({ name, position }) =>
        position === undefined ? loosely(name!) === loosely(column.name) : position === index || position < 0,
      ),
    );
    if (!mayBeKey) return parser;
    const parsed: unknown[] = [];
    this.parsed.set(column, parsed);
    const record: Parser = (text) => {
      const value = parser ? parser(text) : text;
      parsed.push(text, value);
      return value;
    };
    record.array = parser?.array;
    return record;
  }
}
