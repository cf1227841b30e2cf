// The note on a failing test relies on each runner's insides, so it is tried on the versions that the checkout does not have.
import { execFileSync } from 'node:child_process';
import { test } from 'vitest';
import { expectNotes, JEST, VITEST } from '../reorder/support/expect-notes';
import { emptyProject, ROOT } from '../support/project';

test.each([
  ['vitest@3', VITEST, undefined],
  ['vitest@5', VITEST, process.env.NODE_24],
  ['jest@29', JEST, undefined],
])('a failing test has its note in %s', (runner, run, node) => {
  const project = emptyProject(node);
  project.write({ 'package.json': { private: true } });
  const packing = ['pack', '--json', '--ignore-scripts', '--pack-destination', project.folder];
  const [{ filename }] = JSON.parse(execFileSync('npm', packing, { cwd: ROOT, stdio: 'pipe' }));
  project.succeed([
    'npm',
    'install',
    '--save-dev',
    '--no-audit',
    '--no-fund',
    '--prefer-offline',
    `./${filename}`,
    runner,
  ]);
  expectNotes(project, run);
});
