import type { Plan } from '../sql/plan';
import type { ColumnFinder } from '../sql/sort-keys';
import type { Path, Reader, Result } from './result';

/** A name without what a driver may change, as `postgres.camel` does. */
export function loosely(name: string): string {
  return name.replace(/[_-]/g, '').toLowerCase();
}

/** Finds the columns that a plan names, in a result that has rows. */
export class Columns {
  private readonly result: Result;
  private readonly plan: Plan;
  private knownNames: readonly string[] | undefined;

  constructor(result: Result, plan: Plan) {
    this.result = result;
    this.plan = plan;
  }

  /** They are asked for late, since that can cost more than the query did. */
  private get names(): readonly string[] {
    this.knownNames ??= this.result.columns(this.plan.width);
    return this.knownNames;
  }

  get count(): number {
    return typeof this.plan.width === 'number' ? this.plan.width : this.names.length;
  }

  indexOf({ name, position }: ColumnFinder): number | undefined {
    const found = name === undefined ? [] : this.indexesNamed(name);
    if (found.length > 0) return found.length === 1 ? found[0] : undefined;
    // With no names, there is no telling that the key's name is not among them.
    if (position === undefined || (name !== undefined && this.names.length === 0)) return undefined;
    const index = position < 0 ? this.count + position : position;
    return index >= 0 && index < this.count ? index : undefined;
  }

  private indexesNamed(wanted: string): number[] {
    const { names, plan } = this;
    const isPostgres = plan.dialect === 'postgres';
    // A table's own column is among those of `SELECT *`, so if its name is missing there, the driver has changed it.
    const isRenamed =
      isPostgres && typeof plan.width === 'object' && plan.width.length === 0 && !names.includes(wanted);
    const found: number[] = [];
    for (let at = 0; at < names.length; at++) {
      const name = names[at]!;
      const isSame = isPostgres ? name === wanted : name.length === wanted.length && name.toLowerCase() === wanted;
      if (isSame || (isRenamed && loosely(name) === loosely(wanted))) found.push(at);
    }
    return found;
  }

  /** Gives `undefined` for a column that an object cannot show, since another has its name. */
  pathTo(column: number): Path | undefined {
    if (this.result.pathTo) return this.result.pathTo(column);
    if (Array.isArray(this.result.rows[0])) return [column];
    const name = this.names[column];
    return name !== undefined && this.names.indexOf(name) === this.names.lastIndexOf(name) ? [name] : undefined;
  }

  valuesOf(column: number): Reader | undefined {
    const path = this.pathTo(column);
    if (!path) return undefined;
    const { rows } = this.result;
    return (row) => {
      let value = rows[row];
      for (let at = 0; at < path.length; at++)
        value = (value as Record<string | number, unknown> | undefined)?.[path[at]!];
      // No database value is `undefined`, so the column is not where it was expected.
      return value === undefined ? Number.NaN : value;
    };
  }
}
