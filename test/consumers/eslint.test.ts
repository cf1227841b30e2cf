// The lint plugin from the packed tarball, under the real command line of each ESLint, and of oxlint.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { codeBlocks, emptyProject, ROOT } from '../support/project';

const packed = mkdtempSync(join(tmpdir(), 'orderless-pack-'));
beforeAll(
  () =>
    void execFileSync('npm', ['pack', '--ignore-scripts', '--pack-destination', packed], { cwd: ROOT, stdio: 'pipe' }),
);
afterAll(() => rmSync(packed, { recursive: true }));

function projectWith(...packages) {
  const project = emptyProject();
  project.write({ 'package.json': { private: true, type: 'module' } });
  project.succeed([
    'npm',
    'install',
    '--no-audit',
    '--no-fund',
    '--prefer-offline',
    join(packed, readdirSync(packed)[0]),
    ...packages,
  ]);
  return project;
}

const CONFIGS = {
  'eslint.config.js': codeBlocks('docs/eslint.md', 'js')[0],
  'eslint.config.cjs': "module.exports = [require('orderless/eslint').configs.recommended];",
};

const SUITE = `expect(errors[1].code).toBe('a');
expect(Object.keys(row).sort()).toEqual(['a', 'b']);
expect(rows).toEqual(expect.arrayContaining([{ id: 1 }]));
expect(send.mock.calls).toEqualUnordered(calls);
`;
const FIXED = `expect(errors[1].code).toBe('a');
expect(Object.keys(row)).toEqualUnordered(['a', 'b']);
expect(rows).toContainAll([{ id: 1 }], { deep: false });
expect(send.mock.calls).toEqualUnordered(calls);
`;

const TYPED_CONFIG = `import { defineConfig } from 'eslint/config';
const config = defineConfig(orderless.configs.recommended, {
  plugins: { orderless },
  rules: { 'orderless/prefer-unordered': 'error' },
});
// @ts-expect-error: no such configuration
orderless.configs.strict;
// @ts-expect-error: no such rule
orderless.rules['prefer-sorted'];
`;

test.each([9, 10])('ESLint %i reports and fixes with an ESM or a CJS configuration, and the types fit', (major) => {
  const project = projectWith(`eslint@${major}`, 'typescript@5.9');
  expect(project.succeed(['eslint', '--version'])).toContain(`v${major}.`);
  const read = (name) => readFileSync(join(project.folder, name), 'utf8');

  project.write(CONFIGS);
  for (const config of Object.keys(CONFIGS)) {
    project.write({ 'suite.test.js': SUITE });
    const eslint = (...args) => project.succeed(['eslint', '--config', config, ...args, 'suite.test.js']);
    expect(eslint().match(/orderless\/[\w-]+$/gm)).toEqual([
      'orderless/no-indexed-errors',
      'orderless/prefer-unordered',
      'orderless/prefer-contain-all',
      'orderless/no-unordered-arguments',
    ]);
    eslint('--fix');
    expect(read('suite.test.js')).toBe(FIXED);
  }

  project.write({
    'eslint.config.js': codeBlocks('docs/eslint.md', 'js')[1],
    'suite.test.js': `import { expect } from '../fixtures.js';\n${SUITE}`,
  });
  expect(project.succeed(['eslint', '--config', 'eslint.config.js', 'suite.test.js'])).toContain('4 warnings');

  const sources = {
    'typed.mts': `import orderless from 'orderless/eslint';\n${TYPED_CONFIG}export default config;`,
    'typed.cts': `import orderless = require('orderless/eslint');\n${TYPED_CONFIG}export = config;`,
  };
  const compilerOptions = { strict: true, target: 'es2022', module: 'nodenext', types: [] };
  project.write({ ...sources, 'tsconfig.json': { files: Object.keys(sources), compilerOptions } });
  project.succeed(['tsc']);
  for (const config of ['typed.mjs', 'typed.cjs']) {
    project.write({ 'suite.test.js': SUITE });
    const { status, output } = project.run(['eslint', '--config', config, 'suite.test.js']);
    expect([status, output]).toEqual([1, expect.stringContaining('1 error, 3 warnings')]);
  }
});

test("oxlint reports, fixes and applies suggestions with the manual's configuration, and takes the settings", () => {
  const project = projectWith('oxlint@1.99.0');
  const config = JSON.parse(codeBlocks('docs/eslint.md', 'json')[0]);
  const oxlint = (...args) => project.succeed(['oxlint', '--format=unix', ...args, 'suite.test.js']);
  const reportedRules = () => oxlint().match(/(?<=orderless\()[\w-]+/g) ?? [];
  const readSuite = () => readFileSync(join(project.folder, 'suite.test.js'), 'utf8');
  const rules = ['no-indexed-errors', 'no-unordered-arguments', 'prefer-contain-all', 'prefer-unordered'];

  project.write({ '.oxlintrc.json': config, 'suite.test.js': SUITE });
  expect(reportedRules().sort()).toEqual(rules);
  oxlint('--fix');
  expect(readSuite()).toBe(FIXED);
  oxlint('--fix-suggestions');
  expect(readSuite().split('\n')).toEqual([
    "expect(errors).toContainCause({ code: 'a' });",
    ...FIXED.split('\n').slice(1, 3),
    'expect(send).toHaveBeenCalledInAnyOrder(calls);',
    '',
  ]);

  project.write({ 'suite.test.js': `import { expect } from '../fixtures.js';\n${SUITE}` });
  expect(reportedRules()).toEqual([]);
  project.write({ '.oxlintrc.json': { ...config, settings: { orderless: { expectFrom: ['./fixtures.js'] } } } });
  expect(reportedRules().sort()).toEqual(rules);
});

test('the other entries install no ESLint, and load with every file of the plugin gone', () => {
  const project = projectWith('vitest@4', 'expect@30');
  expect(readdirSync(join(project.folder, 'node_modules')).filter((name) => name.includes('eslint'))).toEqual([]);

  // Going by content also finds a rule that the bundler has put in a shared chunk.
  const dist = join(project.folder, 'node_modules/orderless/dist');
  const ofPlugin = readdirSync(dist).filter((name) =>
    /no-indexed-errors|hasSuggestions|["']eslint["']/.test(readFileSync(join(dist, name), 'utf8')),
  );
  expect(ofPlugin.sort()).toEqual(['eslint.cjs', 'eslint.d.cts', 'eslint.d.ts', 'eslint.js']);
  for (const name of ofPlugin) rmSync(join(dist, name));

  project.write({
    'entries.test.js': `import { createRequire } from 'node:module';
      import { expect as jestExpect } from 'expect';
      import { expect, test } from 'vitest';
      import 'orderless/vitest';
      globalThis.expect = jestExpect;
      const require = createRequire(import.meta.url);
      test.each(['orderless', 'orderless/matchers', 'orderless/jest'])('%s', async (entry) => {
        expect([typeof (await import(entry)), typeof require(entry)]).toEqualUnordered(['object', 'object']);
      });
      test('the plugin is gone', () => expect(() => require('orderless/eslint')).toThrow(/Cannot find module/));`,
  });
  expect(project.succeed(['vitest', 'run'])).toContain('4 passed');
});
