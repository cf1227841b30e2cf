import { defineConfig, type Options } from 'tsup';

/**
 * For ESM, package.json maps `#dependencies` to `dependencies.js`, and on Node to a file that is copied into dist as it
 * is. CommonJS has only one such file, and finds it sooner by its path.
 */
const dependencies: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'dependencies',
  setup({ initialOptions, onResolve }) {
    const isCommonJs = initialOptions.define?.TSUP_FORMAT === '"cjs"';
    onResolve({ filter: /^#dependencies$/ }, ({ path }) => ({
      path: isCommonJs ? './dependencies-node.cjs' : path,
      external: true,
    }));
  },
};

const library = defineConfig({
  entry: {
    index: 'src/assertions/index.ts',
    'browser-util': 'src/assertions/browser-util.ts',
    dependencies: 'src/assertions/dependencies.ts',
    eslint: 'src/eslint/index.ts',
    jest: 'src/assertions/adapters/jest.ts',
    matchers: 'src/assertions/adapters/matchers.ts',
    reorder: 'src/reorder/index.ts',
    'reorder-jest': 'src/reorder/runners/jest.ts',
    'reorder-vitest': 'src/reorder/runners/vitest.ts',
    vitest: 'src/assertions/adapters/vitest.ts',
  },
  format: ['esm', 'cjs'],
  target: 'es2022',
  esbuildPlugins: [dependencies],
  publicDir: 'src/assertions/copied',
  // A declaration file with no export statement exports all that it declares, private types included.
  dts: { footer: 'export {};' },
  // `require` gives the lint plugin itself. Rollup writes that in the code, and this says it in the declarations.
  cjsInterop: true,
  plugins: [
    // Shown the default export, `cjsInterop` would also unwrap it in the code, a second time, and leave `undefined`.
    { name: 'hide-exports', renderChunk: (_, chunk) => void chunk.exports?.splice(0) },
  ],
  clean: ['!find*'],
  silent: true,
  // Without splitting, each CJS entry would get its own copy of the error classes.
  splitting: true,
  // This makes Rollup write the CJS. tsup's default rewrites `?.` and `??` into slow helpers, and breaks generators.
  treeshake: true,
  // In Jest's sandbox each look-up of a global is slow. Without this, comparing 10,000 rows there takes 9 times as long.
  banner: { js: 'const { Array, Boolean, Map, Math, Number, Object, Set, String, Symbol } = globalThis;' },
});

/** Each stands alone, so that neither the matchers nor the processes of a suite load the command. */
const find = defineConfig({
  entry: { find: 'src/find/bin.ts', 'find-preload': 'src/find/preload/index.ts' },
  format: 'cjs',
  target: 'node20',
  silent: true,
  treeshake: true,
});

export default [library, find];
