// The six drivers from the packed tarball: in scripts, and in real runs of Vitest and Jest.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { codeBlocks, emptyProject, ROOT } from '../support/project';
import { newDatabase } from './new-database';

const SETTINGS = JSON.stringify({ postgres: await newDatabase('postgres'), mysql: await newDatabase('mysql') });

/** For each driver: what is imported and from where, how it is opened, and how the `sql` given is run. */
const DRIVERS = {
  pg: ['pg', 'pg', 'new pg.Pool(settings.postgres)', '(await db.query(sql)).rows'],
  pglite: ['{ PGlite }', '@electric-sql/pglite', 'new PGlite()', '(await db.query(sql)).rows'],
  better: ['Database', 'better-sqlite3', "new Database(':memory:')", 'db.prepare(sql).all()'],
  builtin: ['{ DatabaseSync }', 'node:sqlite', "new DatabaseSync(':memory:')", 'db.prepare(sql).all()'],
  mysql: ['mysql', 'mysql2/promise', 'mysql.createPool(settings.mysql)', '(await db.query(sql))[0]'],
  postgres3: ['postgres3', 'postgres3', 'postgres3({ ...settings.postgres, max: 1 })', 'await db.unsafe(sql)'],
  postgres4: [
    'postgres4',
    'postgres',
    '(postgres4.default ?? postgres4)({ ...settings.postgres, max: 1 })',
    'await db.unsafe(sql)',
  ],
  knex: ['knex', 'knex', "knex({ client: 'pg', connection: settings.postgres })", '(await db.raw(sql)).rows'],
};

const load = (isEsm, binding, from) =>
  isEsm ? `import ${binding} from '${from}';` : `const ${binding} = require('${from}');`;

/** A module with one line for each driver from its second on. With no entry, it hands over none. `works` gives the ids that each one reads. */
function moduleOf(isEsm, entry, names) {
  const imports = names.map((name) => load(isEsm, ...DRIVERS[name]));
  const works = names.map((name) => {
    const [binding, , open, run] = DRIVERS[name];
    const driver = name === 'knex' ? 'pg' : name.startsWith('postgres') ? 'db' : binding.replace(/\W/g, '');
    const make = `create temporary table ${name} as select 1 as id union all select 2`;
    return `async ${name}() { const db = ${open}; reorderRows(${driver}); try { await (db.exec ?? db.unsafe ?? db.raw ?? db.query).call(db, '${make}'); const sql = "select id from ${name} where 'secret' <> ''"; return (${run}).map(({ id }) => id).join(''); } finally { await (db.end ?? db.close ?? db.destroy).call(db); } },`;
  });
  const head = `${entry ? load(isEsm, '{ reorderRows }', entry) : 'const reorderRows = () => {};'} ${imports.join(' ')} const settings = ${SETTINGS}; const works = {`;
  return [head, ...works, '};'].join('\n');
}

const packed = mkdtempSync(join(tmpdir(), 'orderless-pack-'));
const packing = ['pack', '--json', '--ignore-scripts', '--pack-destination', packed];
const [{ filename }] = JSON.parse(execFileSync('npm', packing, { cwd: ROOT, stdio: 'pipe' }));
afterAll(() => rmSync(packed, { recursive: true }));

function installed(files) {
  const project = emptyProject();
  const modules = join(project.folder, 'node_modules');
  mkdirSync(join(modules, 'orderless'), { recursive: true });
  project.succeed(['tar', '-xzf', join(packed, filename), '--strip-components=1', '-C', 'node_modules/orderless']);
  const link = (from, names) => {
    for (const name of names) symlinkSync(join(ROOT, from, name), join(modules, name));
  };
  link('node_modules', ['.bin', 'vitest', 'jest', 'expect', '@electric-sql']);
  link('test/databases/node_modules', ['pg', 'better-sqlite3', 'mysql2', 'postgres', 'postgres3', 'knex']);
  project.write({ 'package.json': {}, ...files });
  return project;
}

const NAMES = Object.keys(DRIVERS);

test.each(['mjs', 'cjs'])('each driver is reordered in a .%s script', (ending) => {
  const script = `${moduleOf(ending === 'mjs', 'orderless/reorder', NAMES)}
    (async () => { for (const [name, work] of Object.entries(works)) console.log(name, await work()); })();`;
  const output = installed({ [`a.${ending}`]: script }).succeed(['node', '--no-warnings', `a.${ending}`]);
  expect(output).toBe(NAMES.map((name) => `${name} 21\n`).join(''));
});

const FAILING =
  "for (const [name, work] of Object.entries(works)) test(name, async () => expect(await work()).toBe('12'), 60000);";

test.each([
  ['a.test.mjs', 'node --test', "import { test } from 'node:test'; import { expect } from 'expect';"],
  ['a.test.mjs', 'vitest --pool=vmForks --globals', ''],
  ['a.test.cjs', 'jest -i', ''],
])('with no set-up, the preload of find reaches each driver in %s under %s', (file, command, head) => {
  const names = NAMES.filter((name) => name !== 'postgres4' || file.endsWith('mjs'));
  const project = installed({ [file]: `${head} ${moduleOf(file.endsWith('mjs'), undefined, names)} ${FAILING}` });
  const find = `node node_modules/orderless/dist/find.cjs find --budget=0 --json=report.json ${command}`;
  const { output } = project.run(find.split(' '), { NODE_OPTIONS: '--experimental-vm-modules' });
  const { findings, drivers } = JSON.parse(readFileSync(join(project.folder, 'report.json'), 'utf8'));
  expect(
    findings[0]?.tests.map(({ name }) => name),
    output,
  ).toEqual(names);
  expect(drivers).toEqual(['PGlite', 'better-sqlite3', 'mysql2', 'node:sqlite', 'pg', 'postgres.js']);
});

function expectNotes(output, file, names) {
  const flat = output.replace(/\n +/g, ' ');
  for (const [at, name] of names.entries()) {
    const note = `- select id from ${name} where \\? <> \\? unordered: it has no ORDER BY \\(id [\\da-f]{8}, sent from ${file}:${at + 2}\\)`;
    expect(flat).toMatch(new RegExp(note));
  }
  expect(output).toContain('complete the ORDER BY');
}

test("in Vitest, the note on a failing test names the query and the user's line, for each driver", () => {
  const suite = `import { expect, test } from 'vitest'; ${moduleOf(true, 'orderless/reorder/vitest', NAMES)} ${FAILING}`;
  const { output } = installed({ 'a.test.ts': suite }).run(['vitest', 'run']);
  expectNotes(output, 'a.test.ts', NAMES);
});

test('so it does in Jest', () => {
  // Jest cannot require postgres.js 4, which is only ESM.
  const names = NAMES.filter((name) => name !== 'postgres4');
  const project = installed({ 'a.test.js': `${moduleOf(false, 'orderless/reorder/jest', names)} ${FAILING}` });
  const { output } = project.run(['jest', '-i'], { NO_COLOR: '1', NODE_OPTIONS: '--experimental-vm-modules' });
  expectNotes(output, 'a.test.js', names);
});

test.each(['orderless/reorder', 'orderless/reorder/jest'])(
  'with %s, files that share a native module in Jest each reverse once',
  (entry) => {
    const suite = `${moduleOf(false, entry, ['better', 'builtin'])} ${FAILING.replace("'12'", "'21'")}`;
    const project = installed({ 'a.test.js': suite, 'b.test.js': suite, 'c.test.js': suite });
    expect(project.succeed(['jest', '-i'])).toMatch(/Tests: +6 passed/);
  },
);

test.each(['--no-isolate', '--pool=vmThreads', '--pool=vmForks'])(
  'in Vitest with %s, reorderRows ends with its file, and a set-up file turns it on for each',
  (flag) => {
    const head = `import { expect, test } from 'vitest'; import Database from 'better-sqlite3';
      const ids = () => new Database(':memory:').exec('create table t as select 1 id union select 2').prepare('select id from t').pluck().all();`;
    const entry = "import { reorderRows } from 'orderless/reorder/vitest';";
    const isOff = `${head} test('off', () => expect(ids()).toEqual([1, 2]));`;
    const files = [
      `${head} ${entry} reorderRows(Database); test('on', () => expect(ids()).toEqual([2, 1]));`,
      isOff,
      `${head} ${entry} reorderRows(Database); test.skip('never runs', () => {});`,
      isOff,
      `${head} ${entry} test('on', () => expect([reorderRows(Database), ids()][1]).toEqual([2, 1]));`,
      isOff,
    ];
    // The largest file runs first.
    const padded = files.map((text, at) => [`${at}.test.mjs`, `${text}\n`.padEnd(2000 - at, ' ')]);
    const command = ['vitest', 'run', flag, '--maxWorkers=1', '--no-cache'];
    const project = installed(Object.fromEntries(padded));
    expect(project.succeed(command)).toMatch(/Tests +5 passed/);
    project.write({
      'vitest.config.mjs': "export default { test: { setupFiles: ['./setup.mjs'] } };",
      'setup.mjs': `import Database from 'better-sqlite3'; ${entry} reorderRows(Database);`,
    });
    expect(project.run(command).output).toMatch(/Tests +3 failed \| 2 passed/);
  },
);

test("with the README's set-up, neither oldest first nor newest first passes, and the note's seed gives the order again", () => {
  const project = installed({
    'vitest.config.mjs': "export default { test: { setupFiles: ['./setup.mjs'] } };",
    'setup.mjs': codeBlocks('README.md', 'ts').find((block) => block.includes('reorderRows(pg)')),
    'a.test.mjs': `import pg from 'pg'; import { expect, test } from 'vitest';
      test.each(['1,2,3', '3,2,1'])('%s', async (wanted) => {
        const pool = new pg.Pool({ ...${SETTINGS}.postgres, max: 1 });
        await pool.query('create temporary table posts as select generate_series(1, 3) as id');
        const { rows } = await pool.query('select id from posts').finally(() => pool.end());
        expect(String(rows.map(({ id }) => id))).toBe(wanted);
      });`,
  });
  function run(ORDERLESS_REORDER) {
    const { output } = project.run(['vitest', 'run'], { NO_COLOR: '1', ORDERLESS_REORDER });
    expect(output).toMatch(/Tests +2 failed/);
    return { setting: /ORDERLESS_REORDER=(rows:\d+)/.exec(output)[1], order: /expected '(.*?)'/.exec(output)[1] };
  }
  const [first, second] = [run(''), run('')];
  expect(first.setting).not.toBe(second.setting);
  expect([run(first.setting), run(second.setting)]).toEqual([first, second]);
});

test('in Jest, a patch that is made in a mock factory survives resetModules', () => {
  const project = installed({
    'setup.js': `require('orderless/reorder/jest');
      jest.mock('pg', () => {
        const pg = jest.requireActual('pg');
        require('orderless/reorder/jest').reorderRows(pg);
        return pg;
      });`,
    'a.test.js': `test.each([1, 2])('round %i', async () => {
        jest.resetModules();
        const pool = new (require('pg').Pool)({ ...${SETTINGS}.postgres, max: 1 });
        await pool.query('create temporary table t as select generate_series(1, 2) as id');
        expect((await pool.query('select id from t').finally(() => pool.end())).rows).toEqual([{ id: 2 }, { id: 1 }]);
      });`,
  });
  expect(project.succeed(['jest', '--setupFilesAfterEnv', './setup.js'])).toMatch(/Tests: +2 passed/);
});
