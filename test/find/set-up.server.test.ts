// A project that has a set-up file of its own, on the two drivers that a runner shares between test files.
import { describe, test } from 'vitest';
import { linkedInstallation, projectIn } from './projects';

const installation = linkedInstallation('test/databases', '.');

const TESTS = `
  const read = (Driver, table, tail = '') => {
    const db = new Driver(':memory:');
    db.exec(\`create table \${table} as select 1 as id union all select 2\`);
    return db.prepare(\`select id from \${table}\${tail}\`).all().map(({ id }) => id).join('');
  };
  for (const Driver of [Database, DatabaseSync]) {
    test('is ignored', () => expect(read(Driver, 'spared')).toBe('12'));
    test('is ignored by the command', () => expect(read(Driver, 'flagged')).toBe('12'));
    test('is paused', () => expect([pauseReordering(), read(Driver, 'paused')][1]).toBe('12'));
    test('checks the set-up', () => expect([read(Driver, 'checked'), globalThis.told.source][1]).toBe('select id from checked'));
    test('relies', () => expect(read(Driver, 'guilty', ' limit 1')).toBe('1'));
  }`;
const SET_UP =
  "for (const Driver of [Database, DatabaseSync]) reorderRows(Driver, { ignore: ['from spared'], onReorder: (one) => { globalThis.told = one; } });";

const RUNNERS = {
  Jest: {
    head: "const Database = require('better-sqlite3'); const { DatabaseSync } = require('node:sqlite'); const { pauseReordering, reorderRows } = require('orderless/reorder/jest');",
    command: 'jest -i --setupFilesAfterEnv=./setup.js',
  },
  Vitest: {
    head: "import Database from 'better-sqlite3'; import { DatabaseSync } from 'node:sqlite'; import { pauseReordering, reorderRows } from 'orderless/reorder/vitest';",
    command: 'vitest --globals --no-isolate --maxWorkers=1',
  },
};

describe.concurrent('a set-up file gives its ignore, pauses and onReorder, and its order gives way', () => {
  test.for(Object.keys(RUNNERS))('in %s', async (name, { expect }) => {
    const { head, command } = RUNNERS[name];
    const project = projectIn(installation, {
      'setup.js': head + SET_UP,
      'vitest.config.mjs': "export default { test: { setupFiles: ['./setup.js'] } };",
      'a.test.js': head + TESTS,
      'b.test.js': head + TESTS,
    });
    const { found, report, stdout } = await project.find(
      '--budget=0',
      '--ignore=from flagged',
      'sh',
      '-c',
      `ORDERLESS_REORDER=off ${command}`,
    );
    expect(found, stdout).toEqual({ '': 'relies, relies, relies, relies' });
    expect(report).toMatchObject({ failing: [], drivers: ['better-sqlite3', 'node:sqlite'], tests: 20 });
    expect(report.leftAlone.map(({ source, why }) => `${source}: ${why}`).sort()).toEqual([
      'select id from flagged: it is ignored',
      'select id from spared: it is ignored',
    ]);
  });
});
