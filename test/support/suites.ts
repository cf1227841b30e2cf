import { readProjectFile } from './project';

export const fixture = (name) => readProjectFile(`test/adapters/fixtures/${name}`);

export const PRELUDES = {
  vitest: "import { expect, test, vi as mocks } from 'vitest';",
  jest: 'const mocks = jest;',
  jestGlobals: "import { expect, jest, test } from '@jest/globals';\nconst mocks = jest;",
};

/** The TypeScript source of the tests that must pass under Vitest and Jest, and how many they are. */
export const jestLikeSuite = (prelude) => [prelude, fixture('suite.ts'), fixture('jest-like.ts')].join('\n');
export const JEST_LIKE_TESTS = 10;

/** Files that must compile under Vitest and Jest, and are never run. */
export const typeTests = (prelude) =>
  Object.fromEntries(['types.ts', 'released-types.ts'].map((name) => [name, `${prelude}\n${fixture(name)}`]));
