// The built package under real Vitest and real Jest, configured by the README's own blocks.
import { readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { codeBlocks, linkedProject, readmeConfig } from '../../support/project';
import { expectFormsShown, fixture, JEST_LIKE_TESTS, jestLikeSuite, PRELUDES } from '../../support/suites';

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
