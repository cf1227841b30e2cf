import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { expect } from 'expect';
import { causeWorkloads } from './cause-workloads';
import { shortLists } from './everyday';
import { loadTimes } from './loading';
import { orderWorkloads } from './order-workloads';
import { race } from './race';
import { workloads } from './workloads';

/** The workloads whose growth is shown, and how the table describes each. */
const GROWING = {
  'flat rows': 'Rows of three strings',
  'rows with dates': 'Rows with two dates',
  numbers: 'Numbers',
  strings: 'Strings',
  'nested rows': 'Rows that hold two lists each',
  'many duplicates': 'Copies of ten different rows',
  'private state': 'Instances with private fields',
  ignore: 'Rows with a field in `ignore`',
  'id and expect.any': 'Rows with an id and an `expect.any`',
  'identical expect.any rows': 'One row with `expect.any`, repeated',
  'pairs with expect.any': 'Pairs of a key and an `expect.any`',
  'id nine levels down': 'Rows with a matcher, whose id is nine levels down',
  'partial, no distinguishing field': '`partial`, on rows with no id',
  'partial, with a tester': '`partial`, with an equality tester registered',
  'expect.any, with a tester': '`expect.any`, with an equality tester registered',
  'one shared satisfying, one bad row': 'One `satisfying` for all rows, failing on one',
  'every item differs': 'A failure in which every row differs, with its message',
  'linked rows, explained': 'A failure among rows that link to their parent, with its message',
  hasExactCauses: '`hasExactCauses`',
  ...Object.fromEntries(Object.keys(orderWorkloads).map((name) => [name, name.replace(/^\w+/, '`$&`')])),
};

const raceAt = (size, rounds, names) =>
  race(Object.fromEntries(names.map((name) => [name, () => workloads[name](size)])), rounds);

function inJest() {
  const config = JSON.stringify({
    rootDir: process.cwd(),
    roots: ['test/.bench/jest'],
    testRegex: 'in-jest.cjs',
    transform: {},
  });
  const args = ['--expose-gc', 'node_modules/jest/bin/jest.js', '--runInBand', '--config', config];
  return JSON.parse(String(execFileSync(process.execPath, args, { stdio: 'pipe' })));
}

function memory(name, size) {
  if (process.platform !== 'linux') return Number.NaN;
  const script = fileURLToPath(new URL('memory.js', import.meta.url));
  return Number(execFileSync(process.execPath, ['--expose-gc', script, name, String(size)]));
}

const round = (value) => (value >= 100 ? value.toFixed(0) : value.toPrecision(value >= 1 ? 3 : 2));
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

function ratio(work, [a, b], bound, target) {
  const isMet = bound === 'at most' ? a / b <= target : a / b >= target;
  row(
    work,
    `${round(a)} / ${round(b)}`,
    round(a / b),
    bound ? `${bound} ${target}${isMet ? '' : ' (missed)'}` : 'none',
  );
}

function worstOf(where, results) {
  const [{ size, kind, times }] = results.toSorted((a, b) => b.times[0] / b.times[1] - a.times[0] / a.times[1]);
  ratio(`2 to 50 rows / \`toEqual\`, ${where}; the worst is ${size}, ${kind}`, times, 'at most', 1.5);
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}\n`);
const small = raceAt(1000, 21, ['flat rows', 'jest-extended', 'deep-equal-in-any-order']);
const medium = raceAt(10_000, 31, [
  'floor',
  'flat rows',
  'matcher',
  'sort by id',
  'floor, no distinguishing field',
  'no distinguishing field',
  'partial',
  'objectContaining',
]);
const large = raceAt(100_000, 7, ['floor', 'flat rows', 'matcher', 'one changed']);

row('Work', 'ms', 'Ratio', 'Target');
row('---', '---', '---', '---');
const dated = raceAt(10_000, 31, ['rows with dates', 'rows with numbers', 'rows with dates, sort by id']);
const [dates, numbers, sorted] = Object.values(dated);
ratio('10,000 rows with two dates / with numbers in their place', [dates, numbers], 'at most', 2);
ratio('10,000 rows with two dates / sort by id, then compare', [dates, sorted]);
const fewDated = raceAt(1000, 11, ['rows with dates, jest-extended', 'rows with dates']);
ratio('1,000 rows with two dates: jest-extended / orderless', Object.values(fewDated), 'at least', 100);
ratio('1,000 items: jest-extended / orderless', [small['jest-extended'], small['flat rows']], 'at least', 100);
ratio(
  '1,000 items: deep-equal-in-any-order / orderless',
  [small['deep-equal-in-any-order'], small['flat rows']],
  'at least',
  20,
);
ratio('10,000 items / sort by id, then compare', [medium['flat rows'], medium['sort by id']], 'at most', 1);
ratio('10,000 items / floor', [medium['flat rows'], medium.floor], 'at most', 3);
ratio(
  '10,000 with no distinguishing field / floor',
  [medium['no distinguishing field'], medium['floor, no distinguishing field']],
  'at most',
  10,
);
ratio('10,000 `partial` / floor', [medium.partial, medium.floor], 'at most', 15);
ratio('10,000 `objectContaining` / floor', [medium.objectContaining, medium.floor], 'at most', 15);
for (const rows of ['flat rows', 'nested rows']) {
  const searches = raceAt(10_000, 31, [`containsNone, ${rows}`, `containsAll, ${rows}`]);
  ratio(`10,000 ${rows}: \`containsNone\` / \`containsAll\``, Object.values(searches), 'at most', 1.5);
}
ratio('100,000 items / floor', [large['flat rows'], large.floor], 'at most', 8);
ratio('100,000, one changed, with message / passing', [large['one changed'], large['flat rows']], 'at most', 5);
ratio('100,000 items: matcher / function', [large.matcher, large['flat rows']], 'at most', 1.2);

const sandboxed = inJest();
worstOf("outside Jest's sandbox", shortLists(expect));
worstOf("inside Jest's sandbox", sandboxed.short);
ratio("10,000 items inside Jest's sandbox / the same with `partial`", sandboxed.large, 'at most', 1.2);
const LOADED = ['orderless/matchers', 'jest-extended'];
ratio('Loading `orderless/matchers` / jest-extended, as CJS', loadTimes('commonjs', LOADED), 'at most', 1);
ratio('Loading `orderless/matchers` / jest-extended, as ESM', loadTimes('module', LOADED), 'at most', 0.6);
const bodies = raceAt(17_000, 11, ['a body as bytes', 'a body as text']);
ratio('An error body of 2 MB as bytes / as text', Object.values(bodies), 'at most', 10);
for (const size of [60, 10_000]) {
  const linked = raceAt(size, 7, ['linked rows, explained', 'linked rows, decided']);
  ratio(
    `${size.toLocaleString('en-US')} rows that link to their parent, one wrong: explaining / deciding`,
    Object.values(linked),
    'at most',
    10,
  );
}
for (const [name, prepare] of Object.entries(causeWorkloads)) {
  const times = race({ large: () => prepare(20_000), small: () => prepare(2000) }, 7);
  ratio(`20,000 / 2,000: ${name}`, [times.large, times.small], 'at most', 15);
}

const [from, to] = [raceAt(10_000, 7, Object.keys(GROWING)), raceAt(100_000, 3, Object.keys(GROWING))];
console.log();
row('Work', 'ms at 10,000', 'ms at 100,000', 'Growth', 'MB at 10,000', 'MB at 100,000');
row('---', '---', '---', '---', '---', '---');
for (const [name, label] of Object.entries(GROWING)) {
  const megabytes = [10_000, 100_000].map((size) => Math.max(0, memory(name, size)).toFixed(0));
  row(label, round(from[name]), round(to[name]), round(to[name] / from[name]), ...megabytes);
}
