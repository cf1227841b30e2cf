import { expect } from 'vitest';
import { readProjectFile } from './project';

export const fixture = (name) => readProjectFile(`test/assertions/adapters/fixtures/${name}`);

export const PRELUDES = {
  vitest: "import { expect, test, vi as mocks } from 'vitest';",
  jest: 'const mocks = jest;',
  jestGlobals: "import { expect, jest, test } from '@jest/globals';\nconst mocks = jest;",
};

/** The TypeScript source of the tests that must pass under Vitest and Jest, and how many they are. */
export const jestLikeSuite = (prelude) => [prelude, fixture('suite.ts'), fixture('jest-like.ts')].join('\n');
export const JEST_LIKE_TESTS = 11;

/** Files that must compile under Vitest and Jest, and are never run. */
export const typeTests = (prelude) => ({ 'types.ts': `${prelude}\n${fixture('types.ts')}` });

/** Checks what a runner printed for failing-forms.js. The names are built there, so no code frame can hold them. */
export function expectFormsShown(output) {
  for (const text of ['a-row', 'a-bare-object', 'Symbol(a-symbol)', 'a-field', 'Pass its keys() or its values()']) {
    expect(output).toContain(text);
  }
  expect(output).not.toMatch(/\[object Object\]|TypeError/);
}
