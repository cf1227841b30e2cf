// Resolves the names in one SELECT, as the database would. Where it cannot be sure, it pins every list that might be
// meant.
import type { Dialect } from './scan';
import { pin, type Trace, traceOfFields } from './trace';

export interface Column {
  readonly name?: string | undefined;
  readonly trace?: Trace | undefined;
  /** Stands for all the columns of a table, which the text does not show. */
  readonly isStar?: boolean;
}

export interface Relation {
  readonly alias: string | undefined;
  readonly columns: readonly Column[];
}

export interface Context {
  readonly dialect: Dialect;
  /** Counts work, and gives up on a statement that needs more than its length allows. */
  spend(steps: number): void;
  /** The columns that have been read once. A second copy of one might not be reordered like the first. */
  readonly used: Set<Column>;
}

export const UNKNOWN_COLUMNS: readonly Column[] = [{ isStar: true }];

export function pinColumns(columns: readonly Column[]): void {
  for (const { trace } of columns) pin(trace);
}

export class Scope {
  readonly relations: Relation[] = [];
  /** The select list, as far as it has been read. Later clauses can use its names. */
  readonly outputs: Column[] = [];
  /** The names that were found here, or may have been since a table's columns are unknown. */
  readonly references: { readonly path: readonly string[]; readonly isCertain: boolean }[] = [];

  constructor(
    readonly context: Context,
    readonly outer: Scope | undefined,
  ) {}

  /** What a column, or a whole row, holds. */
  read(path: readonly string[]): Trace | undefined {
    const [name, table] = [path.at(-1)!, path.at(-2)];
    let isCertain = true;
    for (let scope: Scope | undefined = this; scope; scope = scope.outer) {
      const relations = scope.#relationsCalled(table);
      const columns = relations.flatMap((relation) => relation.columns);
      this.context.spend(1 + scope.relations.length + columns.length + scope.outputs.length);
      if (table === undefined) pinColumns(scope.outputs.filter((output) => output.name === name));
      else if (relations.length === 0) continue;

      const named = columns.filter((column) => column.name === name);
      const rows = name === '*' ? relations : table === undefined && named.length === 0 ? scope.#rowsCalled(name) : [];
      const isFound = named.length > 0 || rows.length > 0 || table !== undefined;
      const hasUnknownNames = columns.some((column) => column.name === undefined);
      if (isFound || hasUnknownNames) scope.references.push({ path, isCertain: isFound && isCertain });

      if (rows.length === 1 && isCertain) return this.#readRow(rows[0]!.columns);
      if (named.length === 1 && isCertain && !this.#isShadowed(named[0]!, relations)) return this.#use(named[0]!);
      for (const row of rows) pinColumns(row.columns);
      // The database names a column that has no alias, so any name may be its.
      pinColumns(named.length > 0 ? named : columns.filter((column) => column.name === undefined));
      if (isFound) return undefined;
      if (hasUnknownNames) isCertain = false;
    }
    return undefined;
  }

  /** The columns of `*` or `table.*`. */
  expand(table: string | undefined): readonly Column[] {
    const relations = this.#relationsCalled(table);
    if (relations.length === 0 && table !== undefined) pin(this.read([table, '*']));
    const columns = relations.flatMap((relation) => relation.columns);
    this.context.spend(this.relations.length + columns.length);
    this.references.push({ path: ['*'], isCertain: true });
    return columns.length > 0 ? columns.map((column) => ({ ...column, trace: this.#use(column) })) : UNKNOWN_COLUMNS;
  }

  #relationsCalled(table: string | undefined): readonly Relation[] {
    return table === undefined ? this.relations : this.relations.filter(({ alias }) => alias === table);
  }

  #rowsCalled(name: string): readonly Relation[] {
    return this.context.dialect === 'postgres' ? this.#relationsCalled(name) : [];
  }

  /** If a subquery has two columns of one name, the other databases refuse it, and SQLite takes the first. */
  #isShadowed(column: Column, relations: readonly Relation[]): boolean {
    if (this.context.dialect !== 'sqlite') return false;
    const { columns } = relations.find((relation) => relation.columns.includes(column))!;
    return columns.slice(0, columns.indexOf(column)).some(({ name }) => name === undefined);
  }

  /**
   * A row as a JSON object. Of two keys with one name the last counts, so a column before one of unknown name is
   * pinned.
   */
  #readRow(columns: readonly Column[]): Trace | undefined {
    const firstSafe = columns.findLastIndex(({ name }) => name === undefined) + 1;
    pinColumns(columns.slice(0, firstSafe));
    return traceOfFields(columns.slice(firstSafe).map((column) => [column.name!, this.#use(column)]));
  }

  #use(column: Column): Trace | undefined {
    if (this.context.used.has(column)) pin(column.trace);
    this.context.used.add(column);
    return column.trace;
  }
}
