// What `orderless find` costs on a green suite. Each is a real run of Vitest.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startServers } from '../databases/servers';
import { median } from './race';
import { busy, large, PLAIN, withSuite } from './suites';

const FIND = ['node_modules/orderless/dist/find.cjs', 'find', '--json=report.json', 'node', ...PLAIN];
const { settings, stop } = await startServers();

async function measure(cwd, args) {
  const start = performance.now();
  const child = spawn(process.execPath, args, { cwd, stdio: 'ignore' });
  let megabytes = 0;
  const watch = setInterval(() => {
    const peak = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'));
    megabytes = Math.max(megabytes, Number(peak?.[1] ?? 0) / 1000);
  }, 20);
  const [code] = await once(child, 'exit');
  clearInterval(watch);
  if (code !== 0) throw new Error(`${args.join(' ')} ended with code ${code}`);
  return { seconds: (performance.now() - start) / 1000, megabytes };
}

function compare(name, driver, testsOf, count) {
  return withSuite(driver, testsOf, settings, async (folder) => {
    const rounds = [];
    while (rounds.length < count) {
      const plain = await measure(folder, PLAIN);
      const find = await measure(folder, FIND);
      rounds.push([plain.seconds, find.seconds / plain.seconds, find.megabytes]);
    }
    const [seconds, ratio, megabytes] = rounds[0].map((_, at) => median(rounds.map((round) => round[at])));
    const { tests, runs } = JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8'));
    const cells = [`${name}, on ${driver}`, tests, seconds.toFixed(1), runs, ratio.toFixed(2), megabytes.toFixed(0)];
    console.log(`| ${cells.join(' | ')} |`);
  });
}

console.log('| Suite | Tests | Seconds | Runs | find / plain (at most 2.3) | MB (under 200) |');
console.log(`|${' --- |'.repeat(6)}`);
try {
  for (const driver of ['pg', 'better-sqlite3']) await compare('21 queries a test', driver, busy, 5);
  await compare('One new query a test', 'better-sqlite3', large, 3);
} finally {
  await stop();
}
