// What `orderless find` costs on a green suite, and what reordering costs a whole suite. Each is a real run of Vitest.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { startServers } from '../databases/servers';
import { mixesFor, tableOf } from './queries';
import { median } from './race';

const FILES = 20;
const { settings, stop } = await startServers();

/** How a test file gets each driver, and makes `run` and `query` with it. */
const DRIVERS = {
  pg: {
    dialect: 'postgres',
    open: `const db = new Driver.Client(${JSON.stringify(settings.postgres)}); await db.connect();
      const query = async (sql, ...values) => (await db.query(sql, values)).rows, run = query;`,
  },
  'better-sqlite3': {
    dialect: 'sqlite',
    open: `const db = new Driver(':memory:');
      const query = (sql, ...values) => db.prepare(sql).all(...values), run = (sql) => db.exec(sql);`,
  },
};

/** Each test sends the seven queries of the benchmark of drivers three times, and does nothing else. */
function busy(file, dialect) {
  const table = `users${file}`;
  return `for (const sql of ${JSON.stringify(tableOf(table, 200))}) await run(sql);
    for (let at = 0; at < 50; at++) {
      test(\`test \${at}\`, async () => {
        for (const sql of ${JSON.stringify(mixesFor(dialect).more).replaceAll('users', table)})
          for (const id of [1, 2, 3]) expect(await query(sql, id)).not.toHaveLength(0);
      });
    }`;
}

/** Each test sends one of 5,000 different queries, which is new to its process. A quarter of them have a limit. */
function large(file) {
  return `run('create table users (id int, team int); insert into users values (1, 1), (2, 1), (3, 2)');
    for (let at = ${file * 1000}; at < ${(file + 1) * 1000}; at++) {
      const sql = \`select id, team as team\${at % 5000} from users where team = ?\${at % 4 ? '' : ' limit 2'}\`;
      test(\`query \${at}\`, () => expect(query(sql, 1)).toHaveLength(2));
    }`;
}

/** Linux counts the CPU time of a process's children once they have ended. */
function childTicks() {
  const fields = readFileSync('/proc/self/stat', 'utf8').split(') ')[1].split(' ');
  return Number(fields[13]) + Number(fields[14]);
}

async function measure(cwd, args) {
  const [start, ticks] = [performance.now(), childTicks()];
  const child = spawn(process.execPath, args, { cwd, stdio: 'ignore' });
  let megabytes = 0;
  const watch = setInterval(() => {
    const peak = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'));
    megabytes = Math.max(megabytes, Number(peak?.[1] ?? 0) / 1000);
  }, 20);
  const [code] = await once(child, 'exit');
  clearInterval(watch);
  if (code !== 0) throw new Error(`${args.join(' ')} ended with code ${code}`);
  return { seconds: (performance.now() - start) / 1000, ticks: childTicks() - ticks, megabytes };
}

async function compare(name, driver, testsOf, count) {
  const { dialect, open } = DRIVERS[driver];
  const head = `import Driver from '${driver}';`;
  const folder = mkdtempSync(join(tmpdir(), 'orderless-bench-'));
  const write = (name, text) => writeFileSync(join(folder, name), text);
  try {
    mkdirSync(join(folder, 'node_modules'));
    for (const path of ['dist', 'package.json'])
      cpSync(path, join(folder, 'node_modules/orderless', path), { recursive: true });
    symlinkSync(resolve('node_modules/vitest'), join(folder, 'node_modules/vitest'));
    symlinkSync(resolve('test/databases/node_modules', driver), join(folder, 'node_modules', driver));
    for (let file = 0; file < FILES; file++)
      write(`${file}.test.mjs`, `${head} import { expect, test } from 'vitest'; ${open} ${testsOf(file, dialect)}`);
    write('setup.mjs', `${head} import { reorderRows } from 'orderless/reorder/vitest'; reorderRows(Driver);`);
    write('reordered.config.mjs', "export default { test: { setupFiles: ['./setup.mjs'] } };");

    const vitest = ['node_modules/vitest/vitest.mjs', 'run'];
    const rounds = [];
    for (let left = count; left > 0; left--) {
      const plain = await measure(folder, vitest);
      const reordered = await measure(folder, [...vitest, '--config=reordered.config.mjs']);
      const find = await measure(folder, [
        'node_modules/orderless/dist/find.cjs',
        'find',
        '--json=report.json',
        'node',
        ...vitest,
      ]);
      rounds.push([plain.seconds, find.seconds / plain.seconds, find.megabytes, reordered.ticks / plain.ticks]);
    }
    const [seconds, ratio, megabytes, cpu] = rounds[0].map((_, at) => median(rounds.map((round) => round[at])));
    const report = JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8'));
    const cells = [
      `${name}, on ${driver}`,
      report.tests,
      seconds.toFixed(1),
      report.runs,
      ratio.toFixed(2),
      megabytes.toFixed(0),
      cpu.toFixed(2),
    ];
    console.log(`| ${cells.join(' | ')} |`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

console.log(
  '| Suite | Tests | Seconds | Runs | find / plain (at most 2.3) | MB (under 200) | CPU with reorderRows / without (at most 1.15) |',
);
console.log(`|${' --- |'.repeat(7)}`);
try {
  for (const driver of Object.keys(DRIVERS)) await compare('21 queries a test', driver, busy, 5);
  await compare('One new query a test', 'better-sqlite3', large, 3);
} finally {
  await stop();
}
