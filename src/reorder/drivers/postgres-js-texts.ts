// postgres.js keeps no text of a value that it has parsed, so the parsers of the columns that may be sort keys are
// wrapped.
import { loosely } from '../results/columns';
import type { Reader } from '../results/result';
import type { TextPlan } from '../sql/plan-cache';

type Parser = ((text: string) => unknown) & { array?: boolean | undefined };

export interface Column {
  readonly name: string;
  readonly type: number;
  parser?: Parser | null | undefined;
  /** Version 4 reads a value straight from bytes with this, in place of a parser of its own. */
  readonly decode?: unknown;
}

export type OwnParsers = ((column: Column, index: number) => Column['parser']) | Record<number, Parser>;

/** A parser that adds each text, and what was made of it, to `parsed`. */
interface Recorder {
  readonly inner: Column['parser'];
  readonly parser: Parser;
  readonly looseName: string;
  parsed: unknown[];
}

/**
 * A column belongs to one connection, whose queries take turns. Version 4 compiles code for each new parser, so they
 * are kept.
 */
const recorders = new WeakMap<Column, Recorder>();

const [INT2, INT4] = [21, 23];

/** Text and small integers lose nothing on their way into a row, so they need no record. */
function isExact({ type, parser, decode }: Column): boolean {
  return !parser || (Boolean(decode) && (type === INT2 || type === INT4));
}

function recorderOf(column: Column, inner: Column['parser']): Recorder {
  const known = recorders.get(column);
  if (known && known.inner === inner) return known;
  const parser: Parser = (text) => {
    const value = inner ? inner(text) : text;
    recorder.parsed.push(text, value);
    return value;
  };
  parser.array = inner?.array;
  const recorder: Recorder = { inner, parser, looseName: loosely(column.name), parsed: [] };
  recorders.set(column, recorder);
  return recorder;
}

export class ParsedTexts {
  /** For each column that may be a key, what was parsed for it, in the order of the rows. A NULL is not parsed. */
  private readonly parsed = new Map<Column, readonly unknown[]>();
  /** Whether the rows hold just what the driver's parsers made. */
  private isUntouched = false;
  private readonly borrowed: Column[] = [];
  private lastColumns: readonly Column[] | undefined;

  constructor(private readonly plans: TextPlan['plans']) {}

  /** Version 4 lets a query have its own parsers. */
  around(own: OwnParsers | null | undefined, mayTransform: boolean): OwnParsers {
    this.isUntouched = !own && !mayTransform;
    return (column, index) => {
      if (this.isUntouched && isExact(column)) return column.parser;
      if (typeof own === 'function') return this.recording(column, index, own(column, index));
      return this.recording(column, index, own && column.type in own ? own[column.type] : column.parser);
    };
  }

  /** In version 3 they belong to a prepared statement, which a query has to itself only while its rows are read. */
  borrow(columns: readonly Column[] | null | undefined): void {
    if (!columns || columns === this.lastColumns) return;
    this.lastColumns = columns;
    columns.forEach((column, index) => {
      column.parser = this.recording(column, index, column.parser);
      if (this.parsed.has(column)) this.borrowed.push(column);
    });
  }

  /** To be called when the query has had its rows. */
  release(): void {
    for (const column of this.borrowed.splice(0)) column.parser = recorders.get(column)!.inner;
    for (const [column, parsed] of this.parsed) {
      const recorder = recorders.get(column)!;
      if (recorder.parsed === parsed) recorder.parsed = [];
    }
  }

  /** Gives `undefined` if the rows do not hold what the parser made, as after a `transform.value` that changes it. */
  keysOf(column: Column, values: Reader | undefined, rowCount: number): Reader | undefined {
    if (this.isUntouched && isExact(column)) return values;
    const parsed = this.parsed.get(column);
    if (!parsed || !values) return undefined;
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
    const recorder = recorderOf(column, parser);
    const mayBeKey = this.plans.some((plan) =>
      plan.keys?.some(({ name, position }) =>
        position === undefined ? loosely(name!) === recorder.looseName : position === index || position < 0,
      ),
    );
    if (!mayBeKey) return parser;
    recorder.parsed = [];
    this.parsed.set(column, recorder.parsed);
    return recorder.parser;
  }
}
