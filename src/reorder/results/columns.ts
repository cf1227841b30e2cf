import type { Plan } from '../sql/plan';
import type { ColumnFinder } from '../sql/sort-keys';
import type { Path, Reader, Result } from './result';

/** A name without what a driver may change, as `postgres.camel` does. */
export function loosely(name: string): string {
  return name.replace(/[_-]/g, '').toLowerCase();
}

/** A row's keys are its columns only if no name is repeated, and none is a number, which an object lists first. */
function namesFromRow(row: unknown, { width }: Plan): readonly string[] {
  const names = Object.keys(row as object);
  return (width === 'table' || width === names.length) && !names.some((name) => /^\d+$/.test(name)) ? names : [];
}

/** Finds the columns that a plan names, in a result that has rows. */
export class Columns {
  readonly names: readonly string[];
  private readonly result: Result;
  private readonly plan: Plan;

  constructor(result: Result, plan: Plan) {
    this.result = result;
    this.plan = plan;
    this.names = result.columns() ?? namesFromRow(result.rows[0], plan);
  }

  indexOf({ name, position }: ColumnFinder): number | undefined {
    if (name !== undefined) {
      // A table's own column is among those of `SELECT *`, so if its name is missing there, the driver has changed it.
      const { dialect, width } = this.plan;
      const isRenamed = width === 'table' && dialect === 'postgres' && !this.names.includes(name);
      const fold = isRenamed ? loosely : dialect === 'postgres' ? String : (one: string) => one.toLowerCase();
      const names = this.names.map((one) => fold(one));
      const found = names.indexOf(fold(name));
      if (found >= 0) return found === names.lastIndexOf(fold(name)) ? found : undefined;
    }
    if (position === undefined || this.names.at(position) === undefined) return undefined;
    return position < 0 ? this.names.length + position : position;
  }

  /** Gives `undefined` for a column that an object cannot show, since another has its name. */
  pathTo(column: number): Path | undefined {
    if (this.result.pathTo) return this.result.pathTo(column);
    if (Array.isArray(this.result.rows[0])) return [column];
    const name = this.names[column]!;
    return this.names.indexOf(name) === this.names.lastIndexOf(name) ? [name] : undefined;
  }

  valuesOf(column: number): Reader | undefined {
    const path = this.pathTo(column);
    if (!path) return undefined;
    const { rows } = this.result;
    return (row) => {
      let value = rows[row];
      for (const key of path) value = (value as Record<string | number, unknown> | undefined)?.[key];
      // No database value is `undefined`, so the column is not where it was expected.
      return value === undefined ? Number.NaN : value;
    };
  }
}
