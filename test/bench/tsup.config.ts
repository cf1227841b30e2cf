import { defineConfig } from 'tsup';

// The benchmark runs as plain JavaScript against the built package, with no loader in between to slow either.
export default defineConfig({
  entry: ['test/bench/run.ts', 'test/bench/memory.ts'],
  outDir: 'test/.bench',
  format: 'esm',
  target: 'es2022',
  skipNodeModulesBundle: true,
  clean: true,
  silent: true,
});
