// The command itself: bad input, its exit codes, the held clock, and what it leaves behind.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'vitest';
import { eventually } from '../../src/assertions/flakes/eventually';
import { isRunning, linkedInstallation, namesOf, projectIn } from './projects';

const installation = linkedInstallation('.');
const project = (files = {}) => projectIn(installation, files);
const HEAD = "const assert = require('node:assert'); const { reordered, reorderCalls } = require('orderless/reorder');";
const NODE_TEST = `${HEAD} const { test } = require('node:test');`;

describe.concurrent('orderless find', () => {
  test.for([
    ['', 'Try: npx orderless find'],
    ['fnid', 'There is no command "fnid"'],
    ['find --verbos', "Unknown option '--verbos'. Flags for your tests"],
    ['find --json', "'--json <value>' argument missing"],
    ['find --json nowhere/report.json', 'a folder that exists'],
    ['find --shuffles 1.5', '--shuffles takes a whole number'],
    ['find --budget soon', '--budget takes a number of minutes'],
    ['find --ignore=', "--ignore takes a query's id"],
    ['find no-such-runner --all', 'Could not run "no-such-runner": there is no such command'],
    ['find', 'Missing script: "test"'],
    ['find -- vitest run', 'No test ran'],
    ['find -- jest', 'No tests found'],
    ['find -- node --test', 'No test ran'],
    ['replay npm test', 'replay takes the ids that find reported'],
    ['replay all --order up', '--order takes reversed, given or a whole number'],
  ])('"orderless %s" is refused', async ([line, message], { expect }) => {
    const { status, stdout, stderr } = await project().run(['orderless', ...line.split(' ').filter(Boolean)]);
    expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(message)]);
  });

  test.for([
    ['no driver is reached', "test('a', () => {});", 'No database driver was reached'],
    [
      'the runner crashes',
      "test('a', () => { if (reordered([1, 2])[0] === 2) process.kill(process.pid, 'SIGKILL'); });",
      'the command crashed',
    ],
    [
      'a test runs in one order',
      "test('a', () => {}); if (reordered([1, 2])[0] === 2) test('b', () => {});",
      '1 test ran in only one order',
    ],
  ])('a green suite gives exit code 2 if %s', async ([, tests, message], { expect }) => {
    const { status, stdout } = await project({ 'a.test.js': HEAD + tests }).find('jest', '-i');
    expect([status, stdout]).toEqual([2, expect.stringContaining(message)]);
    expect(stdout).toMatch(/^Not everything was checked/);
  });

  test.for([
    [
      'vitest --globals',
      { 'a.test.js': "beforeAll(() => { throw new Error('database is down'); }); test('a', () => {});" },
    ],
    [
      'jest --globalSetup=./setup.js',
      {
        'a.test.js': "test('a', () => {});",
        'setup.js': `${HEAD} module.exports = () => { reordered([1]); throw new Error('database is down'); };`,
      },
    ],
  ])('if %s fails before any test, its output is shown', async ([command, files], { expect }) => {
    const { status, stderr } = await project(files).find(...command.split(' '));
    expect([status, stderr]).toEqual([2, expect.stringMatching(/database is down.*No test ran/s)]);
  });

  test('tests that never ran, since one that needs the clock stopped the command, give exit code 2', async ({
    expect,
  }) => {
    const { status, stdout, report } = await project({
      'a.js': `${NODE_TEST} test('a\u2028b', () => assert.match(String(Date.now, reordered([1])), /native/));`,
      'b.js': `${NODE_TEST} test('later', () => {});`,
    }).find('sh', '-c', 'node a.js && node b.js');
    expect([status, namesOf(report.needsClock), stdout]).toEqual([2, 'a b', expect.stringContaining('b.js > later')]);
  });

  test('Jest ends although a red test has left a handle open', async ({ expect }) => {
    const { found, stdout } = await project({
      'a.test.js': `${HEAD} test('leaks', () => {
        const timer = require('node:timers').setInterval(() => {}, 1000);
        assert.equal(reordered([1, 2])[0], 1);
        require('node:timers').clearInterval(timer);
      });`,
    }).find('--budget=0', 'jest', '-i');
    expect([found, stdout]).toEqual([{ '': 'leaks' }, expect.not.stringContaining('hung')]);
  });

  test('a green suite takes two runs, and is warned of a driver that it names and never uses', async ({ expect }) => {
    const { status, stdout, stderr, report } = await project({
      'package.json': { dependencies: { pg: '8' } },
      'a.test.js': `${NODE_TEST} test('a', () => console.log('private output', reordered([1, 2])));`,
    }).find('node', '--test');
    expect([status, report]).toEqual([
      0,
      { findings: [], failing: [], flaky: [], needsClock: [], leftAlone: [], drivers: [], tests: 1, runs: 2 },
    ]);
    expect(stdout).toContain('package.json names pg');
    expect(stdout + stderr).not.toContain('private output');
  });

  test('lists and calls are sources, and the tests that follow the order are shown before the search ends', async ({
    expect,
  }) => {
    const { found, stderr } = await project({
      'a.test.js': `${NODE_TEST} test('list', () => assert.equal(reordered([1, 2], 'pods')[0], 1));
        test('calls', async () => assert.equal(await Promise.race([1, 2].map(reorderCalls(async (n) => n, 'locate'))), 1));`,
    }).find('node', 'a.test.js');
    expect(found).toEqual({ pods: 'list', locate: 'calls' });
    expect(stderr).toMatch(/follows the order:\n {2}a.test.js > list\n.*\nRun \d+, to find the query/);
  });

  test('any other command is one test, also if it starts a process with an empty environment', async ({ expect }) => {
    const { found, report } = await project({
      'check.js': `${HEAD} assert.equal(reordered([1, 2], 'pods')[0], 1);`,
      'run.js':
        "require('node:child_process').spawn(process.execPath, ['check.js'], { env: {} }).on('exit', process.exit);",
    }).find('node', 'run.js');
    expect([found, report.findings[0].queries[0].lines]).toEqual([{ pods: 'node run.js' }, ['check.js:1']]);
  });

  test('shuffles find two reversals that cancel', async ({ expect }) => {
    const cancelling = project({
      'a.js': `${HEAD} assert.equal(String(reordered(reordered([1, 2, 3], 'inner'), 'outer')), '1,2,3');`,
    });
    expect((await cancelling.find('node', 'a.js')).status).toBe(0);
    const { report } = await cancelling.find('--shuffles', '2', 'node', 'a.js');
    expect(report.findings.map(({ queries }) => queries[0].source).sort()).toEqual(['inner', 'outer']);
    expect((await cancelling.run(['sh', '-c', report.findings[0].replay])).status).toBe(1);
  });

  test.for([
    ['jest', '-u'],
    ['vitest', '--globals', '--update'],
  ])('%s writes and updates no snapshot', async (command, { expect }) => {
    const snapshots = project({
      'a.test.cjs': `${HEAD} test('new', () => expect(reordered([1, 2])).toMatchSnapshot());
        test('inline', () => expect(reordered([1, 2])[0]).toMatchInlineSnapshot(\`1\`));`,
    });
    const before = snapshots.traces();
    const { found, report } = await snapshots.find('--budget=0', ...command);
    expect([found, namesOf(report.failing), snapshots.traces()]).toEqual([{ '': 'inline' }, 'new', before]);
  });

  test('Ctrl-C ends what it started, prints what it knows and removes its files', async ({ expect }) => {
    const hanging = project({
      'a.test.js': `${NODE_TEST} const fs = require('node:fs'); fs.appendFileSync('runs', '.');
        test('relies', () => assert.equal(reordered([1, 2])[0], 1));
        if (fs.statSync('runs').size === 3) {
          process.on('SIGINT', () => {});
          const server = require('node:child_process').spawn('sleep', ['300'], { detached: true });
          fs.writeFileSync('pids', JSON.stringify([process.pid, server.pid]));
        }`,
    });
    const { child, ended } = hanging.start(['orderless', 'find', 'node', 'a.test.js']);
    const pids = await eventually(() => JSON.parse(readFileSync(join(hanging.folder, 'pids'), 'utf8')), {
      timeout: 60_000,
    });
    child.kill('SIGINT');
    const { status, stdout } = await ended;
    expect([status, stdout]).toEqual([130, expect.stringMatching(/a.test.js > relies.*It was interrupted/s)]);
    expect([pids.filter(isRunning), hanging.traces().filter((name) => name.startsWith('orderless'))]).toEqual([[], []]);
  });

  test("the preload reaches both builds of PGlite, and a script that reads a driver's file gets it as it is", async ({
    expect,
  }) => {
    const script = `import { readFileSync } from 'node:fs'; import { createRequire } from 'node:module'; import * as esm from '@electric-sql/pglite';
      const require = createRequire(import.meta.url);
      const isPatched = ({ PGlite }) => Object.getOwnPropertySymbols(PGlite.prototype).some(({ description }) => description.startsWith('orderless'));
      console.log(isPatched(esm), isPatched(require('@electric-sql/pglite')), readFileSync(require.resolve('@electric-sql/pglite'), 'utf8').includes('orderless'));`;
    expect(await project({ 'a.mjs': script }).succeed(['orderless', 'replay', 'all', 'node', 'a.mjs'])).toBe(
      'true true false\n',
    );
  });

  const CLOCK = `
    const spin = (milliseconds) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
    const moves = async (wait) => { const start = new Date(); await wait(); return Date.now() > start; };
    test('stands still', async () => {
      // A hold may end between two readings, but not between most.
      let ties = 0;
      for (let left = 9; left > 0; left--) { const start = Date.now(); spin(2); if (new Date().getTime() === start) ties++; }
      expect(ties).toBeGreaterThan(0);
    });
    test('moves on', async () => {
      const sleeps = [(done) => setTimeout(done, 3), (done) => require('node:timers/promises').setTimeout(3).then(done), (done) => require('node:util').promisify(setTimeout)(3).then(done), (done) => done(spin(101))];
      for (const sleep of sleeps) expect(await moves(() => new Promise(sleep))).toBe(true);
    });
    test('is a Date', () => {
      class Day extends Date {}
      expect([new Date(5).getTime(), new Date().constructor === Date, new Day() instanceof Day, typeof Date()]).toEqual([5, true, true, 'string']);
    });
    test('gives way to fake timers', () => {
      (globalThis.vi ?? jest).useFakeTimers({ now: 7 });
      expect([Date.now(), new Date().getTime()]).toEqual([7, 7]);
    });`;

  test.for(['jest', 'vitest --globals', 'vitest --globals --pool=vmThreads'])(
    'the clock is held in %s',
    async (command, { expect }) => {
      const { status, stdout, stderr } = await project({ 'a.test.cjs': CLOCK }).run([
        'orderless',
        'replay',
        'all',
        ...command.split(' '),
      ]);
      expect([status, stdout + stderr]).toEqual([0, expect.stringMatching(/Tests:? +4 passed/)]);
    },
  );
});
