import { expect, test } from 'vitest';
import { linkedProject, readmeConfig } from '../../support/project';
import { PRELUDES } from '../../support/suites';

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
