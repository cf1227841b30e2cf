import { UsageError } from '../shared/errors';
import { describeKind, isRegExp } from '../shared/kinds';
import { readOptions } from '../shared/options';
import { register, type Settings } from './attachment';
import { findDriver } from './drivers';
import type { Reordering } from './reordering';
import { readOrders } from './setting';

export interface ReorderRowsOptions {
  /** A query is left alone if one of these is its id, or if its text contains or matches one. */
  readonly ignore?: readonly (string | RegExp)[] | undefined;
  /** Told of each result that was reordered. */
  readonly onReorder?: ((reordering: Reordering) => void) | undefined;
}

function readSettings(options: unknown): Omit<Settings, 'order'> {
  const { ignore = [], onReorder } = readOptions(options, ['ignore', 'onReorder']);
  const refuse = (received: unknown): never => {
    throw new UsageError(
      `The option "ignore" must be a list of ids, parts of queries or RegExps, such as ['from leaderboard']. ` +
        `Received ${describeKind(received)}.`,
    );
  };
  if (!Array.isArray(ignore)) return refuse(ignore);
  for (const entry of ignore) if (typeof entry === 'string' ? entry === '' : !isRegExp(entry)) refuse(entry);
  if (onReorder !== undefined && typeof onReorder !== 'function') {
    throw new UsageError(`The option "onReorder" must be a function. Received ${describeKind(onReorder)}.`);
  }
  return { ignore: [...ignore], onReorder: onReorder as Settings['onReorder'] };
}

/**
 * From now on, a database driver's results come in another order that the query allows, so a test that relies on an
 * order that was never promised fails. Each process draws its own seed. Returns a function that undoes it.
 *
 * @param driver `pg`, the `PGlite` class, better-sqlite3's `Database`, node:sqlite's `DatabaseSync`, `mysql2`,
 * `mysql2/promise`, a `sql` instance of postgres.js, `mongodb` or `mongoose`.
 * @example
 * import pg from 'pg';
 * reorderRows(pg, { ignore: ['from leaderboard'] });
 */
export function reorderRows(driver: object, options?: ReorderRowsOptions): () => void {
  const found = findDriver(driver);
  const settings = readSettings(options);
  const order = readOrders()?.rows;
  return order ? register(found, { ...settings, order }) : () => {};
}
