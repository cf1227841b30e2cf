import { expect, test } from 'vitest';
import { linkedProject } from '../../support/project';

// The secret is built, so that no code frame can hold it.
const FAILING = `const url = 'postgres://app:' + 'hunter2'.repeat(2) + '@db/shop';
  const connect = () => { throw Object.assign(new Error('cannot reach ' + url), { options: { url } }); };
  test('waits', () => eventually(connect, { timeout: 0 }));`;

test.each([
  [['vitest', 'run'], 'a.test.mjs', "import { test } from 'vitest'; import { eventually } from 'orderless';"],
  [['jest'], 'a.test.js', "const { eventually } = require('orderless');"],
  [
    ['node', '--test', '--test-reporter=spec'],
    'a.test.mjs',
    "import { test } from 'node:test'; import { eventually } from 'orderless';",
  ],
])("%j prints no credential from a check's error", (command, file, imports) => {
  const { output } = linkedProject({ [file]: imports + FAILING }).run(command);
  expect(output).toContain('postgres://app:<masked>@db/shop');
  expect(output).not.toContain('hunter2hunter2');
});
