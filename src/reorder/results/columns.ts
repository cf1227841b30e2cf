import type { Plan } from '../sql/plan';
import type { ColumnFinder } from '../sql/sort-keys';
import type { ParsedValues, Path, Reader, Result } from './result';

/** A name without what a driver may change, as `postgres.camel` does. */
export function loosely(name: string): string {
  return name.replace(/[_-]/g, '').toLowerCase();
}

const [NONE, SEVERAL] = [-1, -2];

/** The index of the one name that is `wanted`. Gives `NONE` if none is, and `SEVERAL` if more than one is. */
function onlyIndex(names: readonly string[], wanted: string): number {
  const found = names.indexOf(wanted);
  return found === names.lastIndexOf(wanted) ? found : SEVERAL;
}

const inLowerCase = (name: string): string => name.toLowerCase();

/** Finds the columns that a plan names, in a result that has rows. */
export class Columns implements ParsedValues {
  private knownNames: readonly string[] | undefined;

  constructor(
    private readonly result: Result,
    private readonly plan: Plan,
  ) {}

  /** They are asked for late, since that can cost more than the query did. */
  private get names(): readonly string[] {
    this.knownNames ??= this.result.columns(this.plan.width);
    return this.knownNames;
  }

  indexOf({ name, position }: ColumnFinder): number | undefined {
    const named = name === undefined ? NONE : this.indexNamed(name);
    if (named !== NONE) return named === SEVERAL ? undefined : named;
    // With no names, there is no telling that the key's name is not among them.
    if (position === undefined || (name !== undefined && this.names.length === 0)) return undefined;
    const count = typeof this.plan.width === 'number' ? this.plan.width : this.names.length;
    const index = position < 0 ? count + position : position;
    return index >= 0 && index < count ? index : undefined;
  }

  private indexNamed(wanted: string): number {
    const { names, plan } = this;
    if (plan.dialect !== 'postgres') return onlyIndex(names.map(inLowerCase), wanted);
    const found = onlyIndex(names, wanted);
    // A table's own column is among those of `SELECT *`, so if its name is missing there, the driver has changed it.
    const isRenamed = found === NONE && typeof plan.width === 'object' && plan.width.length === 0;
    return isRenamed ? onlyIndex(names.map(loosely), loosely(wanted)) : found;
  }

  /** Gives `undefined` for a column that an object cannot show, since another has its name. */
  pathTo(column: number): Path | undefined {
    if (this.result.pathTo) return this.result.pathTo(column);
    if (Array.isArray(this.result.rows[0])) return [column];
    const name = this.names[column];
    return name !== undefined && onlyIndex(this.names, name) === column ? [name] : undefined;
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
