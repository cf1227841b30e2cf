// Runs the tests of counting assertions in a project where a real runner is installed.
import { expect } from 'vitest';
import { readProjectFile } from '../../support/project';

const fixtures = (...names) =>
  names.map((name) => readProjectFile(`test/assertions/flakes/fixtures/${name}.js`)).join('\n');

const IMPORTS = "import assert from 'node:assert/strict'; import * as orderless from 'orderless';";
const REQUIRES = "const assert = require('node:assert/strict'); const orderless = require('orderless');";

/** One file has our matchers registered, and one has not. */
export function expectCountingInVitest(project, ...args) {
  const source = `import { expect, test } from 'vitest'; ${IMPORTS} ${fixtures('any-runner', 'counting-runner', 'vitest')}`;
  project.write({
    'waits/vitest.config.mjs': 'export default {};',
    'waits/bare.test.mjs': source,
    'waits/registered.test.mjs': `import 'orderless/vitest'; ${source}`,
  });
  expect(project.succeed(['vitest', 'run', '--root', 'waits', ...args])).toMatch(/Test Files +2 passed \(2\)/);
}

/** One file has globals and our matchers, and one has neither. */
export function expectCountingInJest(project, config = {}) {
  const source = `${REQUIRES} ${fixtures('any-runner', 'counting-runner', 'jest')}`;
  const shared = { transform: {}, ...config };
  project.write({
    'waits/jest.config.json': {
      projects: [
        { ...shared, testRegex: 'bare.js', injectGlobals: false },
        { ...shared, testRegex: 'registered.js', setupFilesAfterEnv: ['orderless/jest'] },
      ],
    },
    'waits/bare.js': `{ const { expect, jest, test } = require('@jest/globals'); ${source} }`,
    'waits/registered.js': source,
  });
  expect(project.succeed(['jest', '-i', '--config', 'waits/jest.config.json'])).toMatch(/Suites: +2 passed, 2 total/);
}

/** Sources for a runner that shows no count. They need a `test`, and the first an `expect` with our matchers. */
export const WITHOUT_A_COUNT = `${IMPORTS} ${fixtures('any-runner', 'no-count')}`;
export const WITHOUT_AN_EXPECT = `${IMPORTS} ${fixtures('any-runner')}`;
