// The packed tarball, installed from scratch and used as the manual says.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { expectCountingInJest, expectCountingInVitest, WITHOUT_A_COUNT } from '../assertions/flakes/in-runners';
import { codeBlocks, emptyProject, ROOT, readmeConfig, readProjectFile } from '../support/project';
import { expectFormsShown, fixture, JEST_LIKE_TESTS, jestLikeSuite, PRELUDES, typeTests } from '../support/suites';

const [JEST_WITHOUT_GLOBALS, PLAYWRIGHT, BUN_SETUP] = codeBlocks('docs/setup.md', 'ts');
const BROWSER_CONFIG = codeBlocks('docs/setup.md', 'js').find((block) => block.includes('optimizeDeps'));
const GIT_URL = `git+${pathToFileURL(ROOT)}`;
const TYPESCRIPT = ['typescript@5.9', '@types/node@20'];

const PLAYWRIGHT_SOURCES = {
  'expect.ts': PLAYWRIGHT,
  'suite.spec.ts': `import { test } from '@playwright/test';\nimport { expect } from './expect.js';\n${fixture('suite.ts')}`,
};
const PLAYWRIGHT_COMMAND = ['playwright', 'test', 'out/', '--reporter=line'];
const SCRIPT = readProjectFile('test/consumers/script.ts');
const PLAIN_SCRIPT = `${SCRIPT}useOrderless().then(() => console.log('done'));`;

const packed = mkdtempSync(join(tmpdir(), 'orderless-pack-'));
let tarball: string;
beforeAll(() => {
  execFileSync('npm', ['pack', '--ignore-scripts', '--pack-destination', packed], { cwd: ROOT, stdio: 'pipe' });
  tarball = join(packed, readdirSync(packed)[0]);
});
afterAll(() => rmSync(packed, { recursive: true }));

const filesInTarball = () => execFileSync('tar', ['-tzf', tarball], { encoding: 'utf8' }).trim().split('\n');
const withoutHash = (name) => name.replace(/-[\w-]{8}\./, '.');

function install(packages, { type = 'commonjs', node } = {}) {
  const project = emptyProject(node);
  project.write({ 'package.json': { private: true, type } });
  project.succeed(['npm', 'install', '--save-dev', '--no-audit', '--no-fund', '--prefer-offline', ...packages]);
  return project;
}

/** Type-checks the sources, and leaves them compiled in `out`. */
function compile(project, sources, compilerOptions) {
  rmSync(join(project.folder, 'out'), { recursive: true, force: true });
  const options = {
    strict: true,
    target: 'es2022',
    module: 'nodenext',
    outDir: 'out',
    rootDir: '.',
    skipLibCheck: true,
    ...compilerOptions,
  };
  project.write({ ...sources, 'tsconfig.json': { files: Object.keys(sources), compilerOptions: options } });
  project.succeed(['tsc']);
}

function node24() {
  if (process.env.NODE_24) return process.env.NODE_24;
  if (Number.parseInt(process.versions.node, 10) >= 24) return process.execPath;
  throw new Error(
    'Vitest 5 is tried on Node 24. Run `micromamba create -y -p DIR -c conda-forge nodejs=24`, and set NODE_24=DIR/bin/node.',
  );
}

test.each([3, 4, 5])('Vitest %i', (major) => {
  const project = install([tarball, `vitest@${major}`, 'jest-extended@7', 'typescript@5.9', '@types/node@24'], {
    type: 'module',
    node: major === 5 ? node24() : undefined,
  });
  project.write(readmeConfig('vitest.config.js'));
  const beside = `import * as extended from 'jest-extended';
    expect.extend((extended as unknown as { default: {} }).default);
    test('beside jest-extended', () => expect.poll(() => [2, 1]).toEqualUnordered([1, (expect as any).toBeEven()]));`;
  compile(
    project,
    { 'suite.test.ts': jestLikeSuite(PRELUDES.vitest) + beside, ...typeTests(PRELUDES.vitest) },
    { types: ['node', 'orderless/vitest'] },
  );
  const output = project.succeed(['vitest', 'run', '--dir', 'out']);
  expect(output).toContain(`v${major}.`);
  expect(output).toContain(`${JEST_LIKE_TESTS + 1} passed`);

  compile(project, { 'entry.ts': "import 'orderless/vitest';" }, { types: ['node'], skipLibCheck: false });

  const coloured = "test('a diff', () => expect([{ id: 1, n: 1 }]).toEqualUnordered([{ id: 1, n: 2 }]));";
  project.write({ 'failing/a.test.js': PRELUDES.vitest + fixture('failing-forms.js') + coloured });
  expectFormsShown(project.run(['vitest', 'run', '--dir', 'failing']).output);
  project.run(['vitest', 'run', '--dir', 'failing', '--reporter=junit', '--outputFile=junit.xml'], {
    FORCE_COLOR: '1',
  });
  const junit = readFileSync(join(project.folder, 'junit.xml'), 'utf8');
  expect(junit).toMatch(/<failure message="[^"]*\n +- n: 2\n/);

  // The checkout has Vitest 4, and tries it there.
  if (major !== 4) expectCountingInVitest(project);
});

function chromium() {
  const folders = process.env.PATH.split(delimiter);
  const found = process.env.CHROMIUM ?? folders.map((folder) => join(folder, 'chromium')).find(existsSync);
  if (found) return found;
  throw new Error("Browser mode is tried in Chromium. Install Debian's chromium package, or set CHROMIUM to its path.");
}

test("Vitest's browser mode in Chromium", () => {
  const project = install([tarball, 'vitest@4', '@vitest/browser-playwright@4', 'playwright@1', ...TYPESCRIPT], {
    type: 'module',
  });
  const launchOptions = {
    executablePath: chromium(),
    args: ['--disable-background-networking', '--disable-component-update'],
  };
  project.write({
    'manual.js': BROWSER_CONFIG,
    'vitest.config.js': `import { playwright } from '@vitest/browser-playwright';
      import manual from './manual.js';
      const provider = playwright({ launchOptions: ${JSON.stringify(launchOptions)} });
      const browser = { enabled: true, headless: true, provider, instances: [{ browser: 'chromium' }], api: { host: '127.0.0.1' } };
      export default { ...manual, test: { ...manual.test, browser } };`,
  });
  const inBrowser = `test('runs in a page, and shows a diff there', () => {
    expect([navigator.userAgent, typeof document]).toEqual([expect.stringContaining('Chrome'), 'object']);
    const list = (html: string) => [...new DOMParser().parseFromString(html, 'text/html').body.children];
    expect(list('<b>1</b><i>2</i>')).toEqualUnordered(list('<i>2</i><b>1</b>'));
    expect(() => expect([{ id: 1, text: 'b' }]).toEqualUnordered([{ id: 1, text: 'c' }])).toThrow(/\\+ text: "b"/);
  });
  test('counts assertions up to the first await, and none from beside the check', async () => {
    await eventually(async () => { expect(1).toBe(1); await null; });
    await eventually(() => assertContainsAll([1], [1]));
    const late = eventually(async () => { await null; expect(1).toBe(1); }, { timeout: 20 });
    await expect(late).rejects.toThrow(/return true/);
  });`;
  compile(
    project,
    { 'suite.test.ts': jestLikeSuite(PRELUDES.vitest) + inBrowser },
    { types: ['node', 'orderless/vitest'] },
  );
  expect(project.succeed(['vitest', 'run', '--dir', 'out'])).toContain(`${JEST_LIKE_TESTS + 2} passed`);
});

test.each([29, 30])('Jest %i, with @types/jest, with @jest/globals, and with no globals', (major) => {
  const packages = ['jest', '@types/jest', '@jest/globals'].map((name) => `${name}@${major}`);
  const project = install([tarball, ...packages, 'jest-extended@7', ...TYPESCRIPT]);
  const jest = (...args) => project.succeed(['jest', '--roots', 'out', ...args]);
  project.write(readmeConfig('jest.config.js'));

  const beside = `test('beside jest-extended', () => {
      expect([1, 2]).toIncludeSameMembers([2, 1]);
      expect([2, 1]).toEqualUnordered([1, expect.toBeEven()]);
    });`;
  compile(
    project,
    { 'suite.test.ts': jestLikeSuite(PRELUDES.jest) + beside, ...typeTests(PRELUDES.jest) },
    { types: ['node', 'jest', 'jest-extended', 'orderless/jest'] },
  );
  expect(jest('--setupFilesAfterEnv', 'jest-extended/all', 'orderless/jest')).toContain(
    `${JEST_LIKE_TESTS + 1} passed`,
  );
  project.write({ 'failing/a.test.js': fixture('failing-forms.js') });
  expectFormsShown(project.run(['jest', '--roots', 'failing']).output);

  const sources = {
    'suite.test.ts': jestLikeSuite(PRELUDES.jestGlobals),
    'setup.ts': JEST_WITHOUT_GLOBALS,
    ...typeTests(PRELUDES.jestGlobals),
  };
  compile(project, sources, { types: ['node', 'orderless/jest'], module: 'commonjs', moduleResolution: 'node10' });
  expect(jest()).toContain(`${JEST_LIKE_TESTS} passed`);
  expect(jest('--injectGlobals=false', '--setupFilesAfterEnv', './out/setup.js')).toContain(
    `${JEST_LIKE_TESTS} passed`,
  );
  project.write({
    'failing/a.test.js': `const { expect, test } = require('@jest/globals'); ${fixture('failing-forms.js')}`,
  });
  const withoutGlobals = ['--injectGlobals=false', '--setupFilesAfterEnv', './out/setup.js'];
  expectFormsShown(project.run(['jest', '--roots', 'failing', ...withoutGlobals]).output);

  // The checkout has Jest 30, and tries it there.
  if (major !== 30) expectCountingInJest(project);
});

test("Playwright's expect", () => {
  const project = install([tarball, '@playwright/test@1', ...TYPESCRIPT], { type: 'module' });
  compile(project, PLAYWRIGHT_SOURCES, { types: ['node'] });
  const prelude = "import { test } from '@playwright/test';\nimport { expect } from '../out/expect.js';\n";
  project.write({
    'out/waits.spec.js': prelude + WITHOUT_A_COUNT,
    'failing/a.spec.js': prelude + fixture('failing-forms.js'),
  });
  expect(project.succeed(PLAYWRIGHT_COMMAND)).toContain('14 passed');
  expectFormsShown(project.run(['playwright', 'test', 'failing/', '--reporter=line']).output);
});

test('Bun', () => {
  const project = install([tarball, 'bun@1.5.0'], { type: 'module' });
  const prelude = "import { expect, mock, test } from 'bun:test';\n";
  project.write({
    'setup.ts': BUN_SETUP,
    'bunfig.toml': codeBlocks('docs/setup.md', 'toml')[0],
    'suite.test.ts': prelude + fixture('suite.ts'),
    'bun.test.js': prelude + readProjectFile('test/consumers/bun.js'),
    'waits.test.js': prelude + WITHOUT_A_COUNT,
  });
  expect(project.succeed(['bun', 'test'])).toMatch(/^ 19 pass\n 0 fail$/m);
});

test('node:test and plain scripts, as ESM and as CJS, with no runner pulled in', () => {
  const project = install([tarball, ...TYPESCRIPT]);
  const installed = readdirSync(join(project.folder, 'node_modules'));
  expect(installed.filter((name) => ['jest', 'vitest', 'expect'].includes(name))).toEqual([]);

  const tested = `import { test } from 'node:test';\n${SCRIPT}test('orderless', useOrderless);`;
  const sources = { 'plain.mts': PLAIN_SCRIPT, 'plain.cts': PLAIN_SCRIPT, 'a.test.mts': tested, 'a.test.cts': tested };
  compile(project, sources, { types: ['node'], skipLibCheck: false });
  for (const file of ['out/plain.mjs', 'out/plain.cjs']) expect(project.succeed(['node', file])).toBe('done\n');
  expect(project.succeed(['node', '--test', 'out/a.test.mjs', 'out/a.test.cjs'])).toMatch(/pass 2/);
});

test('a git URL, in Vitest, a script and npx orderless find', () => {
  const project = install([GIT_URL, 'vitest@4', ...TYPESCRIPT]);
  // With the same files as the tarball, it needs no trial in the other runners.
  expect(readdirSync(join(project.folder, 'node_modules/orderless/dist')).map(withoutHash).sort()).toEqual(
    filesInTarball()
      .filter((file) => file.startsWith('package/dist/'))
      .map((file) => withoutHash(basename(file)))
      .sort(),
  );
  project.write({ 'vitest.config.mjs': readmeConfig('vitest.config.js')['vitest.config.js'] });
  const sources = { 'suite.test.mts': jestLikeSuite(PRELUDES.vitest), 'plain.cts': PLAIN_SCRIPT };
  compile(project, sources, { types: ['node', 'orderless/vitest'] });
  expect(project.succeed(['vitest', 'run', '--dir', 'out'])).toContain(`${JEST_LIKE_TESTS} passed`);
  expect(project.succeed(['node', 'out/plain.cjs'])).toBe('done\n');
  project.write({ 'flaky.js': "process.exit(require('orderless/reorder').reordered([0, 1], 'pods')[0]);" });
  expect(project.run(['npx', 'orderless', 'find', 'node', 'flaky.js']).output).toContain('flaky.js:1\n  pods');
});

test('pnpm, with install scripts off, in Vitest, Jest and a script', () => {
  const tools = install(['pnpm@12.31.0']).folder;
  const project = emptyProject();
  project.write({
    'package.json': { private: true },
    'vitest.config.mjs': readmeConfig('vitest.config.js')['vitest.config.js'],
    ...readmeConfig('jest.config.js'),
  });
  const packages = [tarball, 'vitest@4.1.12', 'jest@30.5.2', '@jest/globals@30.5.2', ...TYPESCRIPT];
  const options = ['--ignore-scripts', `--store-dir=${join(tools, 'store')}`];
  project.succeed([join(tools, 'node_modules/.bin/pnpm'), 'add', '-D', ...options, ...packages]);
  // Unlike npm, pnpm puts only direct dependencies here, so whatever we use but do not declare would be missed.
  expect(existsSync(join(project.folder, 'node_modules/expect'))).toBe(false);

  const passed = `${JEST_LIKE_TESTS} passed`;
  compile(project, { 'suite.test.mts': jestLikeSuite(PRELUDES.vitest) }, { types: ['node', 'orderless/vitest'] });
  expect(project.succeed(['vitest', 'run', '--dir', 'out'])).toContain(passed);
  const sources = { 'suite.test.ts': jestLikeSuite(PRELUDES.jestGlobals), 'plain.cts': PLAIN_SCRIPT };
  compile(project, sources, { types: ['node', 'orderless/jest'] });
  expect(project.succeed(['jest', '--roots', 'out'])).toContain(passed);
  expect(project.succeed(['node', 'out/plain.cjs'])).toBe('done\n');
});

test("every entry's declarations work in the least TypeScript that the manual names, and in the newest", () => {
  const least = readProjectFile('docs/setup.md').match(/TypeScript (\d+\.\d+) or later/)[1];
  const compilers = { least, newest: '7.1.2' };
  const project = install([
    tarball,
    ...Object.entries(compilers).map(([name, version]) => `${name}@npm:typescript@${version}`),
    ...['vitest@3.2.7', '@jest/globals@29.7.0', '@types/jest@29.5.14', 'eslint@9.39.5', '@types/node@20.19.43'],
  ]);
  const entries = Object.entries(JSON.parse(readProjectFile('package.json')).exports);
  const importsOf = (isWanted) =>
    entries
      .filter(([path, conditions]) => path !== './package.json' && isWanted(conditions))
      .map(([path]) => `import 'orderless${path.slice(1)}';`)
      .join('\n');
  const sources = {
    'entries.mts': importsOf(() => true),
    'entries.cts': importsOf((conditions) => conditions.require),
    'vitest.mts': typeTests(PRELUDES.vitest)['types.ts'],
    'jest.cts': typeTests(PRELUDES.jest)['types.ts'],
    'jest-globals.cts': typeTests(PRELUDES.jestGlobals)['types.ts'],
    'script.mts': SCRIPT,
    'reorder.mts': readProjectFile('test/consumers/reorder-types.ts'),
    // After a syntax error in any file, tsc checks no types. This file's error shows that it did.
    'wrong.mts': "export const wrong: number = 'text';",
  };
  const compilerOptions = { strict: true, noEmit: true, target: 'es2022', module: 'nodenext', types: ['node', 'jest'] };
  project.write({ ...sources, 'tsconfig.json': { files: Object.keys(sources), compilerOptions } });

  for (const name of Object.keys(compilers)) {
    const { output } = project.run(['node', `node_modules/${name}/bin/tsc`, '--pretty', 'false']);
    // `skipLibCheck` would skip our declarations too, so the errors in other packages are dropped here instead.
    const errors = output.split('\n').filter((line) => /^(?!node_modules\/(?!orderless\/))\S/.test(line));
    expect(errors, name).toEqual([expect.stringMatching(/^wrong\.mts.*TS2322/)]);
  }
});

test('the tarball holds only the build, the licence and what a user reads', () => {
  const others = filesInTarball().filter(
    (file) => !/^package\/(?:dist\/[\w-]+\.(?:c?js|d\.c?ts)|docs\/[\w-]+\.md|docs\/examples\/[\w-]+\.js)$/.test(file),
  );
  expect(others.sort()).toEqual(
    ['CHANGELOG.md', 'LICENSE', 'README.md', 'package.json'].map((file) => `package/${file}`),
  );
});

test('publint and Are The Types Wrong find no fault', () => {
  const project = emptyProject();
  const run = (tool, ...args) => project.succeed([join(ROOT, 'node_modules/.bin', tool), ...args]);
  // It suggests a `browser` condition in place of the `browser` field. But Jest's jsdom environment would follow that.
  expect(run('publint', 'run', tarball, '--strict').match(/^\d+\. \S+/gm)).toEqual(['1. pkg.browser']);
  expect(run('attw', tarball, '--exclude-entrypoints', 'vitest', 'reorder/vitest')).toContain('No problems found');
  // Vitest itself cannot be required, so its entries are ESM only.
  expect(run('attw', tarball, '--entrypoints', 'vitest', 'reorder/vitest', '--profile', 'esm-only')).toMatch(
    /node16 \(from ESM\).*🟢/,
  );
});
