// What reordering costs a whole suite, in CPU time. A server's own time is not counted, but an embedded database's is.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { startServers } from '../databases/servers';
import { median } from './race';
import { busy, DRIVERS, large, PLAIN, REORDERED, withSuite } from './suites';

const ROUNDS = 5;
const { settings, stop } = await startServers();

/** Linux counts the CPU time of a shell's children once they have ended. */
async function ticksOf(args, cwd) {
  const script = 'taskset -c 0 "$@" >/dev/null && cat /proc/$$/stat; exit';
  const { stdout } = await promisify(execFile)('sh', ['-c', script, 'sh', process.execPath, ...args], { cwd });
  const fields = stdout.split(') ')[1].split(' ');
  return Number(fields[13]) + Number(fields[14]);
}

/** The two runs share one core at the same time, so that a slow spell of the machine slows both alike. */
async function compare(name, driver, testsOf) {
  const ratios = [];
  await withSuite(driver, testsOf, settings, async (folder) => {
    while (ratios.length < ROUNDS) {
      const [plain, reordered] = await Promise.all([PLAIN, REORDERED].map((args) => ticksOf(args, folder)));
      ratios.push(reordered / plain);
    }
  });
  const [middle, least, most] = [median(ratios), Math.min(...ratios), Math.max(...ratios)].map((x) => x.toFixed(3));
  console.log(`| ${name}, on ${driver} | ${middle} (${least} to ${most})${median(ratios) > 1.15 ? ' (missed)' : ''} |`);
}

console.log('| Suite | CPU with reorderRows / without (at most 1.15) |\n| --- | --- |');
try {
  // Drivers that are named on the command line are the only ones timed.
  const named = process.argv.slice(2);
  for (const driver of named.length > 0 ? named : Object.keys(DRIVERS))
    await compare('21 queries a test', driver, busy);
  if (named.length === 0) await compare('One new query a test', 'better-sqlite3', large);
} finally {
  await stop();
}
