import { expect, test } from 'vitest';
import { casesOf, search } from '../../../src/find/search/search';
import { orderIn } from '../../../src/find/search/trial';
import { random } from '../../support/random';

const idsUpTo = (count) => Array.from({ length: count }, (_, at) => `q${String(at).padStart(3, '0')}`);

/** Each test is a function of the run, that says whether it is red. Gives a word or its causes for each red one. */
async function simulate(tests, { queries = 200, orders = ['given', 'reversed'], mostRuns = 1000 } = {}) {
  const ids = new Set(idsUpTo(queries));
  let runs = 0;
  const stop = new Error('stopped');
  async function run(trial, wanted) {
    if (++runs > mostRuns + orders.length) throw stop;
    const is = (order) => (id) => orderIn(trial, id) === order;
    const conditions = { ...trial, is, reversed: is('reversed'), given: is('given'), isWhole: !wanted, number: runs };
    return {
      trial,
      ids,
      verdicts: new Map((wanted ?? Object.keys(tests)).map((name) => [name, tests[name](conditions)])),
    };
  }
  const whole = [];
  for (const order of orders) whole.push(await run({ order, holdsClock: true }));
  const cases = casesOf(whole);
  await search({ run, suspect() {} }, cases).catch((error) => expect(error).toBe(stop));
  const found = cases.map((one) => {
    const { kind, causes } = one.conclusion ?? one.guess();
    return [one.test, causes?.map((cause) => cause.join('+')).sort() ?? kind];
  });
  return { found: Object.fromEntries(found), runs: runs - orders.length };
}

async function tally(trials, make, options) {
  const counts = {};
  for (let seed = 0; seed < trials; seed++) {
    const { found } = await simulate({ one: make(random(seed)) }, options);
    counts[found.one ?? 'green'] = (counts[found.one ?? 'green'] ?? 0) + 1;
  }
  return counts;
}

test.each(['reversed', 'either'])(
  '6 guilty among 200 queries take at most 25 runs, if they fail in %s order',
  async (order) => {
    for (let seed = 0; seed < 50; seed++) {
      const next = random(seed);
      const left = idsUpTo(200);
      const guilty = Array.from({ length: 6 }, () => left.splice(Math.floor(next() * left.length), 1)[0]);
      const tests = guilty.map((id, at) => [
        id,
        (run) => (order === 'either' && at % 2 ? run.given(id) : run.reversed(id)),
      ]);
      const { found, runs } = await simulate(Object.fromEntries(tests));
      expect(found).toEqual(Object.fromEntries(guilty.map((id) => [id, [id]])));
      expect(runs).toBeLessThanOrEqual(25);
    }
  },
);

test.each([1, 2, 6, 200])(
  'among %i queries, a test that flakes half the time is blamed at most once in 1,000',
  async (queries) => {
    const { green, flaky, failing = 0, needsClock = 0 } = await tally(5000, (next) => () => next() < 0.5, { queries });
    expect(5000 - green - flaky - failing - needsClock).toBeLessThanOrEqual(5);
    expect(failing + needsClock).toBeLessThan(50);
  },
);

test('it tells apart each kind of red test, in one suite', async () => {
  const { found } = await simulate({
    green: () => false,
    one: ({ reversed }) => reversed('q007'),
    newestFirst: ({ given }) => given('q150'),
    pair: ({ reversed }) => reversed('q003') && reversed('q120'),
    three: ({ reversed }) => ['q001', 'q002', 'q199'].every(reversed),
    either: ({ reversed }) => reversed('q007') || reversed('q088'),
    oneOrPair: ({ reversed }) => reversed('q010') || (reversed('q020') && reversed('q030')),
    always: () => true,
    everySecond: ({ number }) => number % 2 === 0,
    once: ({ number }) => number === 2,
    clock: ({ holdsClock }) => holdsClock,
    tied: ({ holdsClock, reversed }) => holdsClock && reversed('q044'),
    clockAndOrder: ({ holdsClock, reversed }) => holdsClock || reversed('q055'),
    fedByAnotherFile: ({ isWhole, reversed }) => isWhole && reversed('q066'),
    brokenAlone: ({ isWhole, reversed }) => !isWhole || reversed('q077'),
    brokenByAnotherFile: ({ isWhole }) => isWhole,
    idChanges: ({ reversed, number }) => reversed(`new${number}`),
  });
  expect(found).toEqual({
    one: ['q007'],
    newestFirst: ['q150'],
    pair: ['q003+q120'],
    three: ['q001+q002+q199'],
    either: ['q007', 'q088'],
    oneOrPair: ['q010', 'q020+q030'],
    always: 'failing',
    everySecond: 'flaky',
    once: 'flaky',
    clock: 'needsClock',
    tied: ['q044'],
    clockAndOrder: ['q055'],
    fedByAnotherFile: ['q066'],
    brokenAlone: ['q077'],
    brokenByAnotherFile: 'failing',
    idChanges: [],
  });
});

test.each([2, 3, 4, 5])('a test that fails on every run of %i is flaky', async (period) => {
  for (const phase of [1, 2]) {
    const { found } = await simulate({ one: ({ number }) => number % period === phase % period }, { queries: 1 });
    expect(found).toEqual({ one: 'flaky' });
  }
});

test('a query is found, and no other blamed, if the hold of the clock misses one time in six', async () => {
  const { green, q123, ...others } = await tally(300, (next) => (run) => run.reversed('q123') && next() > 1 / 6);
  expect([q123 > 0.98 * (300 - green), Object.keys(others).filter((found) => found.includes('q'))]).toEqual([true, []]);
});

test('a test that fails half the time under a held clock, and never else, mostly needs the clock', async () => {
  const { green, needsClock } = await tally(300, (next) => (run) => run.holdsClock && next() < 0.5);
  expect(needsClock / (300 - green)).toBeGreaterThan(0.9);
});

test('a shuffle finds two reversals that cancel', async () => {
  const cancelling = ({ given, is }) => given('q001') !== (given('q002') || is('1')('q002'));
  const { found } = await simulate({ cancelling }, { queries: 5, orders: ['given', 'reversed', '1'] });
  expect(found).toEqual({ cancelling: ['q001'] });
});

test('a search that is cut short reports its tests without their query', async () => {
  const tests = { one: ({ reversed }) => reversed('q007'), always: () => true };
  expect((await simulate(tests, { mostRuns: 6 })).found).toEqual({ one: [], always: 'failing' });
});
