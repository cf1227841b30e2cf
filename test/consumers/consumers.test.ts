// The packed tarball, installed from scratch and used as the manual says.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { codeBlocks, emptyProject, ROOT, readmeConfig, readProjectFile } from '../support/project';
import { fixture, JEST_LIKE_TESTS, jestLikeSuite, PRELUDES } from '../support/suites';

const [JEST_WITHOUT_GLOBALS, PLAYWRIGHT] = codeBlocks('docs/setup.md', 'ts');
const TYPESCRIPT = ['typescript@5.9', '@types/node@20'];

const packed = mkdtempSync(join(tmpdir(), 'orderless-pack-'));
let tarball: string;
beforeAll(() => {
  execFileSync('npm', ['pack', '--pack-destination', packed], { cwd: ROOT, stdio: 'pipe' });
  tarball = join(packed, readdirSync(packed)[0]);
});
afterAll(() => rmSync(packed, { recursive: true }));

function install(packages, { type = 'commonjs', node } = {}) {
  const project = emptyProject(node);
  project.write({ 'package.json': { private: true, type } });
  project.succeed(['npm', 'install', '--save-dev', '--no-audit', '--no-fund', ...packages]);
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
    { 'suite.test.ts': jestLikeSuite(PRELUDES.vitest) + beside },
    { types: ['node', 'orderless/vitest'] },
  );
  const output = project.succeed(['vitest', 'run', '--dir', 'out']);
  expect(output).toContain(`v${major}.`);
  expect(output).toContain(`${JEST_LIKE_TESTS + 1} passed`);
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
    { 'suite.test.ts': jestLikeSuite(PRELUDES.jest) + beside },
    { types: ['node', 'jest', 'jest-extended', 'orderless/jest'] },
  );
  expect(jest('--setupFilesAfterEnv', 'jest-extended/all', 'orderless/jest')).toContain(
    `${JEST_LIKE_TESTS + 1} passed`,
  );

  const sources = { 'suite.test.ts': jestLikeSuite(PRELUDES.jestGlobals), 'setup.ts': JEST_WITHOUT_GLOBALS };
  compile(project, sources, { types: ['node', 'orderless/jest'], module: 'commonjs', moduleResolution: 'node10' });
  expect(jest()).toContain(`${JEST_LIKE_TESTS} passed`);
  expect(jest('--injectGlobals=false', '--setupFilesAfterEnv', './out/setup.js')).toContain(
    `${JEST_LIKE_TESTS} passed`,
  );
});

test("Playwright's expect", () => {
  const project = install([tarball, '@playwright/test@1', ...TYPESCRIPT], { type: 'module' });
  const prelude = "import { test } from '@playwright/test';\nimport { expect } from './expect.js';\n";
  compile(project, { 'expect.ts': PLAYWRIGHT, 'suite.spec.ts': prelude + fixture('suite.ts') }, { types: ['node'] });
  expect(project.succeed(['playwright', 'test', 'out/', '--reporter=line'])).toContain('5 passed');
});

test('node:test and plain scripts, as ESM and as CJS, with no runner pulled in', () => {
  const project = install([tarball, ...TYPESCRIPT]);
  const installed = readdirSync(join(project.folder, 'node_modules'));
  expect(installed.filter((name) => ['jest', 'vitest', 'expect'].includes(name))).toEqual([]);

  const script = readProjectFile('test/consumers/script.ts');
  const plain = `${script}useOrderless().then(() => console.log('done'));`;
  const tested = `import { test } from 'node:test';\n${script}test('orderless', useOrderless);`;
  const sources = { 'plain.mts': plain, 'plain.cts': plain, 'a.test.mts': tested, 'a.test.cts': tested };
  compile(project, sources, { types: ['node'], skipLibCheck: false });
  for (const file of ['out/plain.mjs', 'out/plain.cjs']) expect(project.succeed(['node', file])).toBe('done\n');
  expect(project.succeed(['node', '--test', 'out/a.test.mjs', 'out/a.test.cjs'])).toMatch(/pass 2/);
});

test('a git URL', () => {
  const project = install([`git+${pathToFileURL(ROOT)}`]);
  expect(project.succeed(['node', '-p', "require('orderless').unorderedEqual([1, 2], [2, 1])"])).toBe('true\n');
});

test('the tarball holds only the build, the licence and what a user reads', () => {
  const files = execFileSync('tar', ['-tzf', tarball], { encoding: 'utf8' }).trim().split('\n');
  const others = files.filter((file) => !/^package\/(?:dist\/[\w-]+\.(?:c?js|d\.c?ts)|docs\/[\w-]+\.md)$/.test(file));
  expect(others.sort()).toEqual(
    ['CHANGELOG.md', 'LICENSE', 'README.md', 'package.json'].map((file) => `package/${file}`),
  );
});

test('publint and Are The Types Wrong find nothing', () => {
  const project = emptyProject();
  const run = (tool, ...args) => project.succeed([join(ROOT, 'node_modules/.bin', tool), ...args]);
  expect(run('publint', 'run', tarball, '--strict')).toContain('All good');
  expect(run('attw', tarball, '--exclude-entrypoints', 'vitest')).toContain('No problems found');
  // Vitest itself cannot be required, so its entry is ESM only.
  expect(run('attw', tarball, '--entrypoints', 'vitest', '--profile', 'esm-only')).toMatch(/node16 \(from ESM\).*🟢/);
});
