// Decides why each red test was red. It knows no runner and no driver.
import { addToGroup } from '../../shared/groups';
import { Inquiry } from './blame';
import { Case, observe } from './case';
import { chanceOfCoincidence, inTurn } from './evidence';
import type { OrderName, Outcome, Suite, Trial } from './trial';

const TRIES_TO_REPRODUCE = 5;
/** In each, both orders run with the real clock. */
const REAL_CLOCK_ROUNDS = 3;
const MOST_CLOCK_ROUNDS = 16;
/** The clock is blamed once chance is this unlikely to explain a test's failures. */
const CLOCK_CHANCE = 1 / 200;

/** One for each test that was red in a run of the whole suite. */
export function casesOf<Test>(runs: readonly (Outcome<Test> & { readonly trial: Trial })[]): Case<Test>[] {
  const red = new Set(runs.flatMap(({ verdicts }) => [...verdicts.keys()].filter((test) => verdicts.get(test))));
  return [...red].map((test) => {
    const ran = runs.filter(({ verdicts }) => verdicts.has(test));
    return new Case(
      test,
      ran.map(({ trial, verdicts }) => ({ trial, isRed: verdicts.get(test)! })),
    );
  });
}

/** A test must show in its own file each verdict that it had in the whole suite. If it does not, the whole suite is tried. */
async function reproduce<Test>(suite: Suite<Test>, cases: readonly Case<Test>[]): Promise<void> {
  const inWhole = new Map(cases.map((one) => [one, [...one.history]]));
  const unseen = (one: Case<Test>): Trial[] => {
    const before = inWhole.get(one)!;
    const since = one.history.slice(before.length);
    const missing = [true, false].filter((isRed) => !since.some((seen) => seen.isRed === isRed));
    return missing.flatMap((isRed) => before.find((seen) => seen.isRed === isRed)?.trial ?? []);
  };
  async function tryAgain(open: readonly Case<Test>[], wanted: (one: Case<Test>) => Trial[]): Promise<void> {
    for (const trial of new Set(open.flatMap(wanted))) await observe(suite, open, trial, 'to confirm');
  }

  const stillOpen = (): Case<Test>[] => cases.filter((one) => unseen(one).length > 0);
  // A test that a runner reports under a helper's file does not run at all when only that file is asked for.
  const runsAlone = (one: Case<Test>): boolean => one.history.length > inWhole.get(one)!.length;
  for (let round = 0; round < TRIES_TO_REPRODUCE; round++)
    await tryAgain(
      stillOpen().filter((one) => round === 0 || runsAlone(one)),
      unseen,
    );

  const missed = new Map(stillOpen().map((one) => [one, unseen(one)]));
  for (const one of missed.keys()) Object.assign(one, { needsWholeSuite: true, history: [...inWhole.get(one)!] });
  await tryAgain([...missed.keys()], (one) => missed.get(one)!);
  for (const [one, trials] of missed) {
    if (unseen(one).some((trial) => trials.includes(trial))) one.conclusion = { kind: 'flaky' };
  }
}

/** Tests that differ between the same two orders share their runs, whichever of the two they fail in. */
async function blame<Test>(suite: Suite<Test>, cases: readonly Case<Test>[], holdsClock: boolean): Promise<void> {
  const groups = new Map<string, Case<Test>[]>();
  for (const one of cases) {
    const contrast = one.contrast(holdsClock);
    if (contrast) addToGroup(groups, String([contrast.failing, contrast.passing].sort()), one);
  }
  for (const group of groups.values()) await new Inquiry(suite, group, holdsClock).run();
}

const hasFailed = (one: Case<unknown>, holdsClock: boolean): boolean =>
  one.under(holdsClock).some(({ isRed }) => isRed);

async function tryRealClock<Test>(suite: Suite<Test>, cases: readonly Case<Test>[]): Promise<void> {
  for (let round = 0; round < REAL_CLOCK_ROUNDS; round++) {
    // One that has passed somewhere, and fails in both orders, is known to be flaky.
    const open = cases.filter(
      (one) => !hasFailed(one, false) || one.contrast(false) || one.history.every(({ isRed }) => isRed),
    );
    const seeds = open.flatMap(({ history }) => history.find(({ isRed }) => isRed)!.trial.order);
    for (const order of new Set([...inTurn<OrderName>(round, 'given', 'reversed'), ...seeds])) {
      await observe(suite, open, { order, holdsClock: false }, 'to try the clock');
    }
  }
}

/** A test that has only failed with the clock held may still be a flake, so both clocks run until chance is ruled out. */
async function weighClock<Test>(suite: Suite<Test>, cases: readonly Case<Test>[]): Promise<void> {
  for (let round = 0; round < MOST_CLOCK_ROUNDS; round++) {
    for (const one of cases) {
      if (chanceOfCoincidence(one.under(true), one.under(false)) <= CLOCK_CHANCE)
        one.conclusion ??= { kind: 'needsClock' };
    }
    const open = cases.filter((one) => !one.conclusion && !hasFailed(one, false));
    for (const holdsClock of inTurn(round, true, false)) {
      await observe(suite, open, { order: round % 2 ? 'given' : 'reversed', holdsClock }, 'to try the clock');
    }
  }
}

/** Gives each case its conclusion as soon as that is known. */
export async function search<Test>(suite: Suite<Test>, cases: readonly Case<Test>[]): Promise<void> {
  await reproduce(suite, cases);
  for (const needsWholeSuite of [false, true]) {
    const open = (): Case<Test>[] => cases.filter((one) => !one.conclusion && one.needsWholeSuite === needsWholeSuite);
    await blame(suite, open(), true);
    await tryRealClock(suite, open());
    await blame(suite, open(), false);
    await weighClock(suite, open());
    for (const one of open()) one.conclusion = { kind: one.history.every(({ isRed }) => isRed) ? 'failing' : 'flaky' };
  }
}
