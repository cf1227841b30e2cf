import { defineConfig } from 'tsup';

// The benchmark runs as plain JavaScript against the built package, with no loader in between to slow either.
const shared = { target: 'es2022', skipNodeModulesBundle: true, silent: true, clean: true };

export default defineConfig([
  {
    ...shared,
    entry: ['test/bench/run.ts', 'test/bench/memory.ts', 'test/bench/check.ts'],
    outDir: 'test/.bench/node',
    format: 'esm',
  },
  { ...shared, entry: ['test/bench/in-jest.ts'], outDir: 'test/.bench/jest', format: 'cjs' },
  // They are put where they find the drivers.
  {
    ...shared,
    entry: ['test/bench/reorder.ts', 'test/bench/reorder-worker.ts', 'test/bench/find.ts', 'test/bench/suite-cpu.ts'],
    outDir: 'test/databases/.bench',
    format: 'esm',
    removeNodeProtocol: false,
  },
]);
