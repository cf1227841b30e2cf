import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** The suites that `npm test` leaves out. Each has a script, and `.ci/run` runs them all. */
const SLOW = {
  properties: 'test/**/*.{property,large}.test.ts',
  built: 'test/**/*.built.test.ts',
  stacks: 'test/stacks/*.test.ts',
  kubernetes: 'test/kubernetes/*.test.ts',
  databases: 'test/{databases/*,**/*.server}.test.ts',
  consumers: 'test/consumers/*.test.ts',
};

/** The tests of the drivers assert exact orders. */
const env = { ORDERLESS_REORDER: 'reverse' };

const FOR_DATABASES = {
  env,
  globalSetup: 'test/databases/servers.ts',
  setupFiles: 'test/databases/judge-sent-queries.ts',
};

/** The tests of the source need no build, and package.json maps this name into dist. */
const alias = { '#dependencies': fileURLToPath(new URL('src/assertions/dependencies.ts', import.meta.url)) };

export default defineConfig({
  test: {
    // The default on two cores is one.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    coverage: { include: ['src'], reporter: ['text'] },
    projects: [
      {
        test: {
          name: 'unit',
          alias,
          env,
          include: ['test/**/*.test.ts'],
          exclude: ['**/node_modules/**', ...Object.values(SLOW)],
          testTimeout: 120_000,
          hookTimeout: 120_000,
          // Loading the validators afresh for each file would take as long as the tests.
          isolate: false,
        },
      },
      ...Object.entries(SLOW).map(([name, files]) => ({
        test: {
          name,
          alias,
          include: [files],
          testTimeout: 600_000,
          hookTimeout: 600_000,
          maxConcurrency: 2,
          ...(name === 'databases' && FOR_DATABASES),
        },
      })),
    ],
  },
});
