import { expect, test } from 'vitest';
import { CALLS_SUITE, PRELUDES } from '../reorder/support/runner-suites';
import { linkedProject, ROOT } from '../support/project';

test("reorderCalls works in Jest's jsdom environment, with fake timers on from the start", () => {
  const project = linkedProject({
    'jest.config.json': {
      testEnvironment: `${ROOT}test/stacks/node_modules/jest-environment-jsdom`,
      fakeTimers: { enableGlobally: true },
    },
    'a.test.js': PRELUDES.jest + CALLS_SUITE,
  });
  expect(project.succeed(['jest'])).toMatch(/Tests: +3 passed/);
});
