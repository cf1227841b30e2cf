// Runs `orderless find` on a copy of the two files beside this one, cures the query, and runs it again.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PGlite } from '@electric-sql/pglite';

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'orderless-demo-'));

function find(exitCode) {
  console.log('$ npx orderless find\n');
  const { status } = spawnSync(process.execPath, [pathOf('../../dist/find.cjs'), 'find'], {
    cwd: folder,
    stdio: 'inherit',
  });
  if (status !== exitCode) throw new Error(`It ended with code ${status}, not ${exitCode}.`);
}

try {
  for (const name of ['users.js', 'users.test.js']) cpSync(pathOf(name), join(folder, name));
  symlinkSync(pathOf('../../node_modules'), join(folder, 'node_modules'));
  writeFileSync(
    join(folder, 'package.json'),
    JSON.stringify({ type: 'module', scripts: { test: 'node users.test.js' } }),
  );
  // Making a database takes PGlite much longer than opening one.
  await (await PGlite.create(join(folder, 'data'))).close();

  find(1);
  console.log('\nThe cure is to end the ORDER BY with a unique column: order by joined, name\n');
  const source = join(folder, 'users.js');
  writeFileSync(source, readFileSync(source, 'utf8').replace('order by joined', 'order by joined, name'));
  find(0);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
