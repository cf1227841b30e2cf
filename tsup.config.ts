import { defineConfig } from 'tsup';

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    jest: 'src/adapters/jest.ts',
    matchers: 'src/adapters/matchers.ts',
    vitest: 'src/adapters/vitest.ts',
  },
  format: ['esm', 'cjs'],
  target: 'es2022',
  dts: true,
  clean: true,
  silent: true,
  // Without splitting, each CJS entry would get its own copy of the error classes.
  splitting: true,
  // This makes Rollup write the CJS. tsup's default rewrites `?.` and `??` into slow helpers, and breaks generators.
  treeshake: true,
});
