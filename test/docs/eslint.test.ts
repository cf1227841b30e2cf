import { expect, test } from 'vitest';
import plugin from '../../src/eslint/index';
import { applyFixes, applySuggestions, lint } from '../eslint/lint';
import { codeBlocks, readProjectFile } from '../support/project';

const PAGE = 'docs/eslint.md';

/** One side of a diff: the lines without the other side's sign. */
const without = (sign, diff) =>
  diff
    .split('\n')
    .filter((line) => !line.startsWith(sign))
    .map((line) => line.slice(1))
    .join('\n');
const examples = codeBlocks(PAGE, 'diff').map((diff) => [without('+', diff), without('-', diff)]);

test.each(examples)('the plugin rewrites the example as the manual shows: %s', (before, after) => {
  expect(applySuggestions(applyFixes(before)).trim()).toBe(after.trim());
});

test.each(Object.keys(plugin.rules))('%s has a section, an example, and a line for oxlint', (rule) => {
  expect(readProjectFile(PAGE)).toContain(`## \`${rule}\``);
  expect(examples.flatMap(([before]) => lint(before)).map(({ ruleId }) => ruleId)).toContain(`orderless/${rule}`);
  expect(JSON.parse(codeBlocks(PAGE, 'json')[0]).rules).toHaveProperty([`orderless/${rule}`]);
});
