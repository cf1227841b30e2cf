export interface DriverPackage {
  /** The name by which it is reported as reached. */
  readonly name: string;
  /** Its entry files, inside the package. */
  readonly entries: readonly string[];
  /** From what an entry exports to what `reorderRows` takes. */
  driverOf(exported: Record<string, unknown>): unknown;
}

const itself: DriverPackage['driverOf'] = (exported) => exported;

/** By the name of the package. node:sqlite is none. */
export const DRIVER_PACKAGES: Readonly<Record<string, DriverPackage>> = {
  pg: { name: 'pg', entries: ['lib/index.js'], driverOf: itself },
  '@electric-sql/pglite': {
    name: 'PGlite',
    entries: ['dist/index.js', 'dist/index.cjs'],
    driverOf: ({ PGlite }) => PGlite,
  },
  'better-sqlite3': { name: 'better-sqlite3', entries: ['lib/index.js'], driverOf: itself },
  mysql2: { name: 'mysql2', entries: ['index.js', 'promise.js'], driverOf: itself },
  mongodb: { name: 'mongodb', entries: ['lib/index.js'], driverOf: itself },
  // It is reached through its own copy of the driver.
  mongoose: { name: 'mongodb', entries: [], driverOf: itself },
  postgres: {
    name: 'postgres.js',
    entries: ['src/index.js', 'cjs/src/index.js'],
    // An instance opens no socket until it is sent a query.
    driverOf: (exported) => ((exported.default ?? exported) as (options: object) => unknown)({ max: 1 }),
  },
};
