// The Vitest suites on which `orderless find` and reordering are timed. Their tests do nothing but query.
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { mixesFor, tableOf } from './queries';

const FILES = 20;

export const PLAIN = ['node_modules/vitest/vitest.mjs', 'run'];
export const REORDERED = [...PLAIN, '--config=reordered.config.mjs'];

const SQLITE = `const db = new Driver(':memory:');
  const query = (sql, ...values) => db.prepare(sql).all(...values), run = (sql) => db.exec(sql);`;

/** How a test file gets each driver, and makes `run` and `query` with it. */
export const DRIVERS = {
  pg: {
    dialect: 'postgres',
    open: `const db = new Driver.Client(settings.postgres); await db.connect();
      const query = async (sql, ...values) => (await db.query(sql, values)).rows, run = query;`,
  },
  postgres: {
    dialect: 'postgres',
    handed: 'Driver()',
    open: `const db = Driver({ ...settings.postgres, onnotice() {} });
      const query = (sql, ...values) => db.unsafe(sql, values, { prepare: true }), run = query;`,
  },
  'mysql2/promise': {
    dialect: 'mysql',
    open: `const db = await Driver.createConnection({ ...settings.mysql, database: 'mysql' });
      const query = async (sql, ...values) => (await db.query(sql, values))[0], run = query;`,
  },
  'better-sqlite3': { dialect: 'sqlite', open: SQLITE },
  'node:sqlite': { dialect: 'sqlite', imported: '{ DatabaseSync as Driver }', open: SQLITE },
};

/** Each test sends the seven queries of the benchmark of drivers three times. Each process has a table of its own. */
export function busy(_file, dialect) {
  return `const own = (sql) => sql.replaceAll('users', 'users' + process.pid);
    for (const sql of ${JSON.stringify(tableOf('users', 200))}) await run(own(sql));
    const queries = ${JSON.stringify(mixesFor(dialect).more)}.map(own);
    for (let at = 0; at < 50; at++) {
      test(\`test \${at}\`, async () => {
        for (const sql of queries) for (const id of [1, 2, 3]) expect(await query(sql, id)).not.toHaveLength(0);
      });
    }`;
}

/** Each test sends one of 5,000 different queries, which is new to its process. A quarter of them have a limit. */
export function large(file) {
  return `run('create table users (id int, team int); insert into users values (1, 1), (2, 1), (3, 2)');
    for (let at = ${file * 1000}; at < ${(file + 1) * 1000}; at++) {
      const sql = \`select id, team as team\${at % 5000} from users where team = ?\${at % 4 ? '' : ' limit 2'}\`;
      test(\`query \${at}\`, () => expect(query(sql, 1)).toHaveLength(2));
    }`;
}

/** Writes a project that has the build and one driver, and calls `use` with its folder. */
export async function withSuite(driver, testsOf, settings, use) {
  const { dialect, imported = 'Driver', handed = 'Driver', open } = DRIVERS[driver];
  const head = `import ${imported} from '${driver}';`;
  const folder = mkdtempSync(join(tmpdir(), 'orderless-bench-'));
  const write = (name, text) => writeFileSync(join(folder, name), text);
  const link = (from, name) => symlinkSync(resolve(from, name), join(folder, 'node_modules', name));
  try {
    mkdirSync(join(folder, 'node_modules'));
    for (const path of ['dist', 'package.json'])
      cpSync(path, join(folder, 'node_modules/orderless', path), { recursive: true });
    link('node_modules', 'vitest');
    if (!driver.startsWith('node:')) link('test/databases/node_modules', driver.split('/')[0]);
    const start = `${head} import { expect, test } from 'vitest'; const settings = ${JSON.stringify(settings)}; ${open}`;
    for (let file = 0; file < FILES; file++) write(`${file}.test.mjs`, `${start} ${testsOf(file, dialect)}`);
    write('setup.mjs', `${head} import { reorderRows } from 'orderless/reorder/vitest'; reorderRows(${handed});`);
    write('reordered.config.mjs', "export default { test: { setupFiles: ['./setup.mjs'] } };");
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
