import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { orderWorkloads } from './order-workloads';
import { workloads } from './workloads';

const WARM_UPS = 2;
const GROWING = [
  'flat rows',
  'numbers',
  'strings',
  'nested rows',
  'many duplicates',
  'ignore',
  'id and expect.any',
  'partial, no distinguishing field',
  'hasExactCauses',
  'every item differs',
  ...Object.keys(orderWorkloads),
];

/** The median milliseconds of each workload. They take turns, so that a noisy moment falls on all alike. */
function race(size, rounds, names) {
  const samples = names.map(() => []);
  for (let round = -WARM_UPS; round < rounds; round++) {
    names.forEach((name, index) => {
      const work = workloads[name](size);
      // Twice, to move the inputs out of the young generation. A full collection would also discard optimised code.
      for (const _ of [1, 2]) globalThis.gc({ type: 'minor' });
      const start = performance.now();
      const verdict = work();
      const elapsed = performance.now() - start;
      if (verdict !== true) throw new Error(`${name} gave the wrong verdict`);
      if (round >= 0) samples[index].push(elapsed);
    });
  }
  return Object.fromEntries(names.map((name, index) => [name, samples[index].sort((a, b) => a - b)[rounds >> 1]]));
}

function memory(name, size) {
  if (process.platform !== 'linux') return Number.NaN;
  const script = fileURLToPath(new URL('memory.js', import.meta.url));
  return Number(execFileSync(process.execPath, ['--expose-gc', script, name, String(size)]));
}

const round = (value) => (value >= 100 ? value.toFixed(0) : value.toFixed(value >= 2 ? 1 : 2));
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

function ratio(work, [a, b], bound, target) {
  const isMet = bound === 'at most' ? a / b <= target : a / b >= target;
  row(work, `${round(a)} / ${round(b)}`, round(a / b), `${bound} ${target}${isMet ? '' : ' (missed)'}`);
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}\n`);
const small = race(1000, 21, ['flat rows', 'jest-extended', 'deep-equal-in-any-order']);
const medium = race(10_000, 31, [
  'floor',
  'flat rows',
  'matcher',
  'sort by id',
  'floor, no distinguishing field',
  'no distinguishing field',
  'partial',
  'objectContaining',
]);
const large = race(100_000, 7, ['floor', 'flat rows', 'matcher', 'one changed']);

row('Work', 'ms', 'Ratio', 'Target');
row('---', '---', '---', '---');
ratio('1,000 items: jest-extended / orderless', [small['jest-extended'], small['flat rows']], 'at least', 100);
ratio(
  '1,000 items: deep-equal-in-any-order / orderless',
  [small['deep-equal-in-any-order'], small['flat rows']],
  'at least',
  20,
);
ratio('10,000 items / sort by id, then compare', [medium['flat rows'], medium['sort by id']], 'at most', 1);
ratio('10,000 items / floor', [medium['flat rows'], medium.floor], 'at most', 5);
ratio(
  '10,000 with no distinguishing field / floor',
  [medium['no distinguishing field'], medium['floor, no distinguishing field']],
  'at most',
  10,
);
ratio('10,000 `partial` / floor', [medium.partial, medium.floor], 'at most', 15);
ratio('10,000 `objectContaining` / floor', [medium.objectContaining, medium.floor], 'at most', 15);
ratio('100,000 items / floor', [large['flat rows'], large.floor], 'at most', 8);
ratio('100,000, one changed, with message / passing', [large['one changed'], large['flat rows']], 'at most', 5);
ratio('100,000 items: matcher / function', [large.matcher, large['flat rows']], 'at most', 1.2);

const [from, to] = [race(10_000, 7, GROWING), race(100_000, 3, GROWING)];
console.log();
row('Work', 'ms at 10,000', 'ms at 100,000', 'Growth', 'MB at 10,000', 'MB at 100,000');
row('---', '---', '---', '---', '---', '---');
for (const name of GROWING) {
  const megabytes = [10_000, 100_000].map((size) => memory(name, size).toFixed(0));
  row(name, round(from[name]), round(to[name]), round(to[name] / from[name]), ...megabytes);
}
