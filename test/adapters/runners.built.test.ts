// The built package under real Vitest and real Jest, configured by the README's own blocks.
import { readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { codeBlocks, linkedProject, readmeConfig } from '../support/project';
import { expectFormsShown, fixture, JEST_LIKE_TESTS, jestLikeSuite, PRELUDES } from '../support/suites';

const compile = (source, module) =>
  ts.transpileModule(source, { compilerOptions: { module, target: 'es2022' } }).outputText;

const RUNNERS = [
  {
    name: 'Vitest',
    command: ['vitest', 'run'],
    config: readmeConfig('vitest.config.js'),
    suite: compile(jestLikeSuite(PRELUDES.vitest), 'esnext'),
    imports: `${PRELUDES.vitest} import { assertContainsAll, inStableOrder } from 'orderless';`,
  },
  {
    name: 'Jest',
    command: ['jest', '--maxWorkers=2', '--no-cache'],
    config: readmeConfig('jest.config.js'),
    suite: compile(jestLikeSuite(PRELUDES.jest), 'commonjs'),
    imports: "const { assertContainsAll, inStableOrder } = require('orderless');",
  },
];

describe.each(RUNNERS)('$name', ({ command, config, suite, imports }) => {
  const failing = imports + fixture('failing.js');
  // With two files, Jest sends failures back from worker processes.
  const runFailing = (env) =>
    linkedProject({
      ...config,
      'a.test.js': failing,
      'b.test.js': `${imports} test('passes', () => expect([]).toEqualUnordered([]));`,
    }).run(command, env);

  test('runs every matcher', () => {
    expect(linkedProject({ ...config, 'suite.test.js': suite }).succeed(command)).toMatch(`${JEST_LIKE_TESTS} passed`);
  });

  test("shows our message and no second diff, and frames the user's line", () => {
    const { output } = runFailing({ NO_COLOR: '1' });
    const unindented = (text) => text.replace(/^ +/gm, '');
    expect(output).toMatch(/5 failed.{1,3}1 passed/);
    expect(unindented(output)).toContain(unindented(codeBlocks('README.md', 'text')[0]));
    expect(output).toContain('{ big: 1n, broken: [getter threw "Unexpected end of JSON input"], self: [Circular] }');
    expect(unindented(output)).toContain(
      '1 of 1 expected cause matched. Read 1 cause (plain list) from error.\n\nMatched:\nname  is required',
    );
    expect(output).not.toMatch(/- Expected|\+ Received/);
    expect(output).toBe(stripVTControlCharacters(output));

    const framed = [...output.matchAll(/^(?: +> +\d+ | +\d+)\|(.*)\n +\| +\^/gm)].map((match) => match[1]);
    const assertions = failing.split('\n').filter((line) => /^ {2}(?:expect|assert)/.test(line));
    // Vitest cuts long lines short.
    const start = (line) => line.trim().slice(0, 60);
    expect(framed.map(start)).toEqual(assertions.map(start));
  });

  test('a snapshot file that was written in one order holds in others, and fails for another value', () => {
    const project = linkedProject({ ...config, 'a.test.js': imports + fixture('snapshot.js') });
    expect(project.run([...command, '-u'], { SEED: '1' }).status).toBe(0);
    const stored = readFileSync(`${project.folder}/__snapshots__/a.test.js.snap`, 'utf8');
    expect(stored.match(/"n": \d+/g)).toEqual(['"n": 1', '"n": 2', '"n": 10']);
    expect(stored.replace(/\s+/g, ' ')).toContain('"tags": Set { "B", "a", "c", }');
    const runs = [{ SEED: '77777', LC_ALL: 'sv_SE.UTF-8' }, { SEED: '123456' }, { SEED: '1', TAG: 'd' }];
    expect(runs.map((env) => project.run(command, { CI: '1', ...env }).status)).toEqual([0, 0, 1]);
  });

  test('a failing asymmetric form shows what it expected, and why it refused a value', () => {
    const { output } = linkedProject({ ...config, 'a.test.js': imports + fixture('failing-forms.js') }).run(command);
    expectFormsShown(output);
  });
});

const PORT = "test('a', () => expect([{ id: 1, port: 8081 }]).toEqualUnordered([{ id: 1, port: 8080 }]));";

test("a message has colour in Jest, as Jest's own have, unless NO_COLOR is set", () => {
  const project = linkedProject({ ...readmeConfig('jest.config.js'), 'a.test.js': PORT });
  expect(project.run(['jest'], { FORCE_COLOR: '1' }).output).toContain('\u001b[32m- port: 8080\u001b[');
  expect(project.run(['jest'], { FORCE_COLOR: '1', NO_COLOR: '1' }).output).toMatch(/ {8}- port: 8080/);
});

test("a message has no colour in Vitest, as Vitest's own have none, so a JUnit report is clean", () => {
  const project = linkedProject({ ...readmeConfig('vitest.config.js'), 'a.test.js': PRELUDES.vitest + PORT });
  project.run(['vitest', 'run', '--reporter=junit', '--outputFile=junit.xml'], { FORCE_COLOR: '1' });
  const report = readFileSync(`${project.folder}/junit.xml`, 'utf8');
  expect(report).toContain('- port: 8080');
  expect(report).not.toMatch(/\[\d+m/);
});

test('a form shows what it expected in Jest after expect.extend(matchers), with no globals', () => {
  const imports = `const { expect, test } = require('@jest/globals');
    expect.extend(require('orderless/matchers').matchers);`;
  const project = linkedProject({ 'a.test.js': imports + fixture('failing-forms.js') });
  expectFormsShown(project.run(['jest', '--injectGlobals=false']).output);
});

test("a form shows what it expected with Jest's expect package alone", () => {
  const imports = `import { test } from 'node:test';
    import { expect } from 'expect';
    import { matchers } from 'orderless/matchers';
    expect.extend(matchers);`;
  const project = linkedProject({ 'a.mjs': imports + fixture('failing-forms.js') });
  expectFormsShown(project.run(['node', '--test-reporter=spec', 'a.mjs']).output);
});

test("in Jest, a snapshot's property matcher is stored as before unless that hid its arguments, and -u mends those", () => {
  const source = `test('a', () => expect({ ids: [2, 1] }).toMatchSnapshot({ ids: expect.unorderedEqual([1, 2]) }));
    test('b', () => expect({ rows: [{ id: 1 }] }).toMatchSnapshot({ rows: expect.containsAll([{ id: 1 }]) }));`;
  const entry = (name, line) => `exports[\`${name} 1\`] = \`\n{\n  ${line},\n}\n\`;\n`;
  const project = linkedProject({
    ...readmeConfig('jest.config.js'),
    'a.test.js': source,
    '__snapshots__/a.test.js.snap': [
      '// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing\n',
      entry('a', '"ids": unorderedEqual<1,2>'),
      entry('b', '"rows": containsAll<[object Object]>'),
    ].join('\n'),
  });
  expect(project.run(['jest']).output).toContain('1 failed, 1 passed');
  project.succeed(['jest', '-u']);
  expect(readFileSync(`${project.folder}/__snapshots__/a.test.js.snap`, 'utf8')).toContain('containsAll<[{ id: 1 }]>');
});

test("Vitest's expect.poll and expect.soft work", () => {
  const source = `${PRELUDES.vitest}
    test('polls', async () => {
      const items = [];
      await expect.poll(() => items.unshift(items.length) && items, { interval: 1 }).toEqualUnordered([0, 1, 2]);
    });
    test('goes on', () => {
      expect.soft([1]).toContainAll(['first']);
      expect.soft([1]).toContainAll(['second']);
    });`;
  const { output } = linkedProject({ ...readmeConfig('vitest.config.js'), 'a.test.js': source }).run(['vitest', 'run']);
  expect(output).toContain('1 failed | 1 passed');
  expect(output).toMatch(/"first"[\s\S]*"second"/);
});

test('Jest says what to do when the entry is loaded too early', () => {
  const project = linkedProject({
    'jest.config.json': { setupFiles: ['orderless/jest'] },
    'a.test.js': "test('a', () => {});",
  });
  expect(project.run(['jest']).output).toContain('List it in setupFilesAfterEnv');
});

test('waiting keeps real time when Jest fakes timers before the package is loaded', () => {
  const source = `test('waits', () => expect(require('orderless').eventually(() => false, { timeout: 20 })).rejects.toThrow(/Timed out/));`;
  const project = linkedProject({ 'jest.config.json': { fakeTimers: { enableGlobally: true } }, 'a.test.js': source });
  expect(project.succeed(['jest'])).toContain('1 passed');
});

test('waiting leaves no timer to keep a script alive', () => {
  const source = `import { consistently, eventually } from 'orderless';
    await eventually(() => true, { timeout: 60_000 });
    await eventually(() => false, { timeout: 5, interval: 60_000 }).catch(() => {});
    await consistently(() => false, { duration: 60_000 }).catch(() => {});
    await consistently(() => true, { duration: 5, interval: 60_000 });
    await eventually(() => false, { timeout: 60_000, signal: AbortSignal.timeout(5) }).catch(() => {});
    console.log(process.getActiveResourcesInfo().filter((resource) => resource === 'Timeout').length);`;
  expect(linkedProject({ 'wait.mjs': source }).succeed(['node', 'wait.mjs'])).toBe('0\n');
});
