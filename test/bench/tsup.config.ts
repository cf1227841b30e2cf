import { defineConfig } from 'tsup';

// The benchmark runs as plain JavaScript against the built package, with no loader in between to slow either.
const shared = { target: 'es2022', skipNodeModulesBundle: true, silent: true, clean: true };

export default defineConfig([
  {
    ...shared,
    entry: ['test/bench/run.ts', 'test/bench/memory.ts', 'test/bench/check.ts', 'test/bench/find.ts'],
    outDir: 'test/.bench/node',
    format: 'esm',
  },
  { ...shared, entry: ['test/bench/in-jest.ts'], outDir: 'test/.bench/jest', format: 'cjs' },
  // It is put where it finds the drivers.
  {
    ...shared,
    entry: ['test/bench/reorder.ts', 'test/bench/reorder-worker.ts'],
    outDir: 'test/databases/.bench',
    format: 'esm',
    removeNodeProtocol: false,
  },
]);
