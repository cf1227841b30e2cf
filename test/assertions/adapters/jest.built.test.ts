import { expect, test } from 'vitest';
import { linkedProject } from '../../support/project';

test('Jest says what to do when the entry is loaded too early', () => {
  const project = linkedProject({
    'jest.config.json': { setupFiles: ['orderless/jest'] },
    'a.test.js': "test('a', () => {});",
  });
  expect(project.run(['jest']).output).toContain('List it in setupFilesAfterEnv');
});
