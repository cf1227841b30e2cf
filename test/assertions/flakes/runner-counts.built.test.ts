// The checkout's own runners. test/consumers runs the same files in the other versions, and in Playwright and Bun.
import { expect, test } from 'vitest';
import { linkedProject } from '../../support/project';
import { expectCountingInJest, expectCountingInVitest, WITHOUT_AN_EXPECT } from './in-runners';

test.each(['--pool=forks', '--pool=vmThreads', '--no-isolate'])("Vitest's assertions are counted, with %s", (flag) => {
  expectCountingInVitest(linkedProject({}), flag, '--maxWorkers=1');
});

test("Jest's assertions are counted", () => expectCountingInJest(linkedProject({})));

test('under node:test, only our own assertions are counted', () => {
  const project = linkedProject({ 'a.mjs': `import { test } from 'node:test'; ${WITHOUT_AN_EXPECT}` });
  expect(project.succeed(['node', '--test-reporter=tap', 'a.mjs'])).toContain('# pass 6');
});
