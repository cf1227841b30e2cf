// `orderless find` from the packed tarball, in each runner and task runner, against a real PostgreSQL.
import { describe, test } from 'vitest';
import { newDatabase } from '../databases/new-database';
import { freePorts } from '../support/servers';
import { installation, namesOf, packInto, projectIn, scratchFolder } from './projects';

const settings = await newDatabase(
  'postgres',
  `create table users (id int, name text, team int); create table posts (id int, day int);
  insert into users values (1, 'ann', 1), (2, 'bob', 1); insert into posts values (1, 1), (2, 1)`,
);

const scratch = scratchFolder();
const tarball = await packInto(scratch);
const [latest, oldest] = await Promise.all([
  installation(scratch, [tarball, 'pg', 'vitest@5', 'jest@30', 'mocha', '@playwright/test', 'tsx', 'turbo', 'pnpm@10']),
  installation(scratch, [tarball, 'pg@8.11', 'vitest@3', 'jest@29']),
]);

const USERS = 'select name from users where team = ?';
const POSTS = 'select id, day from posts order by day desc';

const SOURCES = {
  'src/db.cjs': `const pg = require('pg');
    const pool = new pg.Pool({ ...${JSON.stringify(settings)}, allowExitOnIdle: true, idleTimeoutMillis: 1 });
    exports.query = async (text, values) => (await pool.query(text, values)).rows;`,
  'src/app.cjs': `const { query } = require('./db.cjs');
    exports.names = async () => String((await query('select name from users where team = $1', [1])).map(({ name }) => name));
    exports.latest = async () => (await query('${POSTS}'))[0].id;
    exports.count = async () => (await query("select id from users where name <> 'hidden-value'")).length;`,
};

const USERS_TESTS = `describe('users', () => {
    it('counts', async () => assert.equal(await app.count(), 2));
    it('lists', async () => assert.equal(await app.names(), 'ann,bob'));
    it(\`has a title that varies \${process.pid}\`, () => {});
  });`;
const POSTS_TESTS = "it('is newest first', async () => assert.equal(await app.latest(), 2));";

const ESM = "import assert from 'node:assert'; import app from '../src/app.cjs';";
const CJS = "const assert = require('node:assert'); const app = require('../src/app.cjs');";

function suite(script, head, ending) {
  return {
    ...SOURCES,
    'package.json': { name: 'app', scripts: { test: script } },
    [`test/users.test.${ending}`]: `${head} ${USERS_TESTS}`,
    [`test/other.test.${ending}`]: `${head} it('passes', () => {});`,
  };
}

const inVitest = (script) => suite(script, `import { describe, it } from 'vitest'; ${ESM}`, 'mjs');
const inNodeTest = (script, ending = 'mjs') =>
  suite(script, `import { describe, it } from 'node:test'; ${ESM}`, ending);

const PROJECTS = {
  'Vitest 5': [latest, inVitest('vitest --reporter junit --outputFile=junit.xml')],
  'Vitest 3': [oldest, inVitest('vitest run --pool=vmThreads --bail 1 test/')],
  'Jest 30': [latest, suite('NODE_OPTIONS=--no-warnings jest -i --coverage --bail', CJS, 'js')],
  'Jest 29': [oldest, suite('jest --reporters default summary --json --outputFile out.json', CJS, 'js')],
  'node:test': [latest, inNodeTest('node --test --test-reporter=tap --test-reporter-destination=out.tap')],
  'node:test with tsx': [latest, inNodeTest('tsx --test', 'mts')],
  Mocha: [latest, suite('mocha --bail -R dot', CJS, 'js')],
};

describe.concurrent('with no configuration', () => {
  test.for(Object.keys(PROJECTS))(
    'in %s, it names the guilty query and its lines, and changes no file',
    async (name, { expect }) => {
      const project = projectIn(...PROJECTS[name]);
      const before = project.traces();
      const { status, stdout, stderr, report, found } = await project.find();
      expect(found, stdout + stderr).toEqual({ [USERS]: 'users > lists' });
      expect([status, report]).toMatchObject([
        1,
        { failing: [], flaky: [], needsClock: [], drivers: ['pg'], tests: 4 },
      ]);
      const { queries, tests, replay } = report.findings[0];
      const { file } = tests[0];
      expect(file).toMatch(/^test\/users\.test\.\w+$/);
      expect(queries[0]).toMatchObject({ reason: 'unordered', lines: ['src/db.cjs:3', 'src/app.cjs:2', `${file}:3`] });
      expect(stdout).not.toMatch(/Not everything|hidden-value|ann/);

      const replayed = await project.run(['sh', '-c', replay]);
      expect([replayed.status, replayed.stdout + replayed.stderr]).toEqual([1, expect.stringContaining('bob,ann')]);
      expect(project.traces()).toEqual(before);
    },
  );

  test('in Playwright, it reaches the server that the runner starts', async ({ expect }) => {
    const [port] = await freePorts(1);
    const url = `http://127.0.0.1:${port}`;
    const project = projectIn(latest, {
      ...SOURCES,
      'package.json': { scripts: { test: 'playwright test' } },
      'playwright.config.js': `module.exports = { reporter: 'html', webServer: { command: 'node server.cjs', url: '${url}' } };`,
      'server.cjs': `const app = require('./src/app.cjs');
        require('node:http').createServer(async (_, response) => response.end(await app.names())).listen(${port}, '127.0.0.1');`,
      'users.spec.js': `const { test, expect } = require('@playwright/test');
        test('lists', async ({ request }) => expect(await (await request.get('${url}')).text()).toBe('ann,bob'));`,
      'other.spec.js': "require('@playwright/test').test('passes', () => {});",
    });
    const before = project.traces();
    const { report, found, stdout, stderr } = await project.find();
    expect(found, stdout + stderr).toEqual({ [USERS]: 'lists' });
    expect(report).toMatchObject({
      tests: 2,
      findings: [{ queries: [{ lines: ['src/db.cjs:3', 'src/app.cjs:2', 'server.cjs:2'] }] }],
    });
    expect(project.traces()).toEqual(before);
  });

  function workspace(script) {
    const member = (name, tests, version) =>
      Object.entries({
        ...SOURCES,
        'package.json': { name, scripts: { test: 'node --test' }, dependencies: { pg: version } },
        'test/a.test.mjs': `import { describe, it } from 'node:test'; ${ESM} ${tests}`,
      }).map(([path, text]) => [`packages/${name}/${path}`, text]);
    return projectIn(latest, {
      'package.json': { name: 'root', packageManager: 'pnpm@10.0.0', scripts: { test: script } },
      'pnpm-workspace.yaml': 'packages: [packages/*]',
      '.npmrc': 'manage-package-manager-versions=false',
      '.gitignore': '.turbo\nnode_modules',
      'turbo.json': { tasks: { test: {} } },
      ...Object.fromEntries([...member('users', USERS_TESTS, '8.11'), ...member('posts', POSTS_TESTS, '8')]),
    });
  }

  test.for(['pnpm -r --no-bail test', 'turbo run test --continue'])(
    'through %s, it reaches two copies of pg',
    async (script, { expect }) => {
      const project = workspace(script);
      await project.succeed(['pnpm', 'install', '--prefer-offline']);
      const before = project.traces();
      const { report, found, stdout, stderr } = await project.find();
      expect(found, stdout + stderr).toEqual({ [USERS]: 'users > lists', [POSTS]: 'is newest first' });
      expect(report.findings.map(({ tests }) => tests[0].file).sort()).toEqual([
        'packages/posts/test/a.test.mjs',
        'packages/users/test/a.test.mjs',
      ]);
      expect(project.traces()).toEqual(before);
    },
  );

  test('it says so if pnpm -r stops at a red package', async ({ expect }) => {
    const project = workspace('pnpm -r --workspace-concurrency=1 test');
    await project.succeed(['pnpm', 'install', '--prefer-offline']);
    const { status, stdout } = await project.find('--budget', '0');
    expect([status, stdout]).toEqual([1, expect.stringContaining('3 tests ran in only one order')]);
  });

  test('it tells apart a guilty query, a pair, a test that always fails, a flake and one that needs the clock', async ({
    expect,
  }) => {
    const project = projectIn(latest, {
      ...SOURCES,
      'test/a.test.cjs': `const { it } = require('node:test'); ${CJS} const { query } = require('../src/db.cjs'); const fs = require('node:fs');
        fs.appendFileSync('runs', '.');
        it('guilty', async () => assert.equal(await app.names(), 'ann,bob'));
        it('pair', async () => assert.ok((await query('select id from users'))[0].id + (await query('select id from posts'))[0].id < 4));
        it('always', () => assert.fail());
        it('flakes', () => assert.ok(fs.statSync('runs').size % 3 !== 1));
        it('clock', async () => {
          await new Promise((resolve) => setTimeout(resolve));
          const start = Date.now();
          Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 3);
          assert.ok(Date.now() > start);
        });
        it('sleeps', async () => { const start = Date.now(); await new Promise((resolve) => setTimeout(resolve, 3)); assert.ok(Date.now() > start); });`,
    });
    const { status, report, found, stdout } = await project.find('node', 'test/a.test.cjs');
    expect(found, stdout).toEqual({ [USERS]: 'guilty', 'select id from posts + select id from users': 'pair' });
    expect([status, ...[report.failing, report.flaky, report.needsClock].map(namesOf)]).toEqual([
      1,
      'always',
      'flakes',
      'clock',
    ]);
  });
});
