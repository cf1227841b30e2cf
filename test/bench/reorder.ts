// What reordering costs, in the CPU time of the client. A server's own time is not counted, but an embedded database's is.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { cpus } from 'node:os';
import { startServers } from '../databases/servers';
import { median } from './race';

const DRIVERS = ['pg', 'postgres.js', 'mysql2', 'PGlite', 'better-sqlite3', 'node:sqlite'];
const PAIRS = 3;
const LARGE = {
  'no ORDER BY': 'select * from TABLE',
  ties: 'select * from TABLE order by day',
  'one list, as text': 'select json_agg(t)::text from TABLE t',
};

const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const heading = (...cells) => console.log(`\n| ${cells.join(' | ')} |\n|${' --- |'.repeat(cells.length)}`);

const { settings, stop } = await startServers();

/**
 * Starts two processes on one driver, the second with reordering, so that neither has the other's optimised code. `use` is
 * given a function that has them do a task in turns, and gives the median of each, and of their ratios.
 */
async function withPair(driver, use, second = 'reordered') {
  const options = { execArgv: ['--expose-gc', '--no-warnings'] };
  const script = new URL('reorder-worker.js', import.meta.url);
  const workers = ['plain', second].map((side) => fork(script, [driver, JSON.stringify(settings), side], options));
  const died = new AbortController();
  for (const worker of workers) worker.on('exit', () => died.abort());
  const answerOf = async (worker) => (await once(worker, 'message', { signal: died.signal }))[0];

  async function compare(task, rounds = 1, warmUps = 0) {
    const pairs = [];
    for (let round = -warmUps; round < rounds; round++) {
      const pair = [];
      for (const side of round % 2 ? [1, 0] : [0, 1]) {
        workers[side].send(task);
        pair[side] = await answerOf(workers[side]);
      }
      if (round >= 0) pairs.push(pair);
    }
    const of = (pick) => median(pairs.map(pick));
    return { plain: of(([plain]) => plain), reordered: of(([, other]) => other), ratio: of(([a, b]) => b / a) };
  }

  try {
    await Promise.all(workers.map(answerOf));
    await compare(['fill', 'users', 200]);
    await use(compare);
  } finally {
    const running = workers.filter(({ connected }) => connected);
    const exits = running.map((worker) => once(worker, 'exit'));
    for (const worker of running) worker.disconnect();
    await Promise.all(exits);
  }
}

/** Two processes that do the same work differ by a few percent, so one pair is not enough. */
async function smallQueries(driver) {
  const repeats = driver === 'PGlite' ? 5 : 40;
  const [flat, more, widened] = [[], [], []];
  for (let left = PAIRS; left > 0; left--) {
    await withPair(driver, async (compare) => {
      flat.push(await compare(['mix', 'flat', repeats], 31, 60));
      more.push(await compare(['mix', 'more', repeats], 31, 30));
    });
    await withPair(driver, async (compare) => widened.push(await compare(['mix', 'flat', repeats], 31, 60)), 'widened');
  }
  const verdicts = [flat, widened, more].map((pairs) => {
    const ratios = pairs.map(({ ratio }) => ratio);
    const range = `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`;
    return `${median(ratios).toFixed(2)} (${range})${median(ratios) > 1.15 ? ' (missed)' : ''}`;
  });
  row(driver, median(flat.map(({ plain }) => plain)).toFixed(0), ...verdicts);
}

async function largeResults(compare) {
  heading('One result, on pg', 'ms at 10,000 rows', 'ms at 100,000', 'Growth', 'With / without, at 100,000');
  for (const size of [10_000, 100_000]) await compare(['fill', `rows${size}`, size]);
  for (const [name, text] of Object.entries(LARGE)) {
    const at = (size) => compare(['query', text.replace('TABLE', `rows${size}`)], 7, 2);
    const [small, large] = [await at(10_000), await at(100_000)];
    const [from, to] = [small.reordered / 1000, large.reordered / 1000];
    row(name, from.toFixed(1), to.toFixed(0), (to / from).toFixed(1), large.ratio.toFixed(2));
  }
}

async function memoryAndCalls(compare) {
  heading('Different queries sent', 'Most MB kept');
  for (const count of [20_000, 100_000]) {
    const { plain, reordered } = await compare(['differentQueries', count]);
    row(count.toLocaleString('en-US'), (reordered - plain).toFixed(1));
  }
  heading('A call that overlaps none', 'µs plain', 'µs wrapped');
  const { plain, reordered } = await compare(['calls', 20_000], 11, 3);
  row('an async no-op', plain.toFixed(2), reordered.toFixed(2));
}

try {
  console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
  heading('Small queries', 'µs a query', 'With / without (at most 1.15)', 'Widened by hand', 'With a list and a pick');
  // Drivers that are named on the command line are the only ones timed.
  const named = process.argv.slice(2);
  for (const driver of named.length > 0 ? named : DRIVERS) await smallQueries(driver);
  if (named.length === 0) {
    await withPair('pg', largeResults);
    await withPair('better-sqlite3', memoryAndCalls);
  }
} finally {
  await stop();
}
