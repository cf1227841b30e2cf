// `orderless find`, from the whole runs to the report.
import { writeFileSync } from 'node:fs';
import { UsageError } from '../shared/errors';
import { count } from '../shared/text';
import type { FindRequest } from './arguments';
import { CommandSuite, type Run } from './command-suite';
import { doubtsAbout, ranInBothOrders, testsOf, warningsAbout } from './report/doubts';
import { reportOf } from './report/report';
import { TextReport } from './report/text';
import type { Case } from './search/case';
import { casesOf, search } from './search/search';
import type { OrderName } from './search/trial';
import { shellLine } from './shell';
import type { Test } from './tests';

async function runWhole(suite: CommandSuite, { command, shuffles }: FindRequest, runs: Run[]): Promise<void> {
  for (let at = 0; at < 2 + shuffles; at++) {
    const order: OrderName = (['given', 'reversed'] as const)[at] ?? `${at - 1}`;
    const run = await suite.runOnce({ order, holdsClock: true }, undefined, 'the suite');
    if (at === 0 && testsOf(run).length === 0) {
      const advice = 'Give the command that runs your tests, as in: npx orderless find -- npx vitest run';
      throw new UsageError(
        `${run.output.trim()}\n\nNo test ran. ${shellLine(command)} ended with code ${run.exitCode}.\n${advice}`.trim(),
      );
    }
    runs.push(run);
  }
}

/** Runs the blamed tests once more, in an order that lets them get to their end, to learn the user's lines. */
async function locate(suite: CommandSuite, cases: readonly Case<Test>[]): Promise<void> {
  const blamed = cases.flatMap(({ test, needsWholeSuite, conclusion }) =>
    conclusion?.kind === 'finding' && conclusion.causes.length > 0 ? { test, needsWholeSuite, ...conclusion } : [],
  );
  const unplaced = () =>
    blamed.filter(({ causes }) => causes.flat().some((id) => !suite.places.some((place) => place.id === id)));
  for (const order of new Set(blamed.map(({ contrast }) => contrast.passing))) {
    const open = unplaced();
    if (open.length === 0) return;
    const tests = open.some(({ needsWholeSuite }) => needsWholeSuite) ? undefined : open.map(({ test }) => test);
    const traced = open.flatMap(({ causes }) => causes.flat());
    await suite.run({ order, holdsClock: false, traced }, tests, 'to find the lines');
  }
}

/** Waits for some work, and takes it for ended if the signal stops it. */
async function until(stop: AbortSignal, suite: CommandSuite, work: () => Promise<void>): Promise<void> {
  suite.stop = stop;
  await work().catch((error: unknown) => {
    if (!stop.aborted || error !== stop.reason) throw error;
  });
}

/** Gives the exit code. */
export async function find(request: FindRequest, interrupt: AbortSignal): Promise<number> {
  const suite = new CommandSuite(request, interrupt);
  const runs: Run[] = [];
  await until(interrupt, suite, () => runWhole(suite, request, runs));

  const cases = runs.length < 2 ? [] : casesOf(runs);
  const budget = request.budget === 0 ? AbortSignal.abort() : AbortSignal.timeout(request.budget);
  await until(AbortSignal.any([interrupt, budget]), suite, () => search(suite, cases));
  await until(interrupt, suite, () => locate(suite, cases));
  // A test that the held clock has failed may have stopped the command before other tests, in both orders.
  if (cases.length > 0 && cases.every(({ conclusion }) => conclusion?.kind === 'needsClock')) {
    await until(interrupt, suite, async () => {
      runs.push(await suite.runOnce({ order: 'given', holdsClock: false }, undefined, 'to count the tests'));
    });
  }

  const doubts = doubtsAbout(runs, suite, request);
  const unsettled = cases.filter(({ conclusion }) => !conclusion).length;
  const unconfirmed = `The verdict on ${count(unsettled, 'red test')} is not confirmed.`;
  if (interrupt.aborted) doubts.push(`It was interrupted.${unsettled > 0 ? ` ${unconfirmed}` : ''}`);
  else if (budget.aborted && unsettled > 0)
    doubts.push(`The search ran out of time. ${unconfirmed} Raise --budget, which is in minutes.`);

  const report = reportOf(cases, ranInBothOrders(runs).length, suite, request);
  console.error();
  console.log(new TextReport(report, suite, request.isVerbose).write(doubts, warningsAbout(suite)));
  if (request.json) writeFileSync(request.json, `${JSON.stringify(report, undefined, 2)}\n`);
  if (report.findings.length + report.failing.length + report.flaky.length > 0) return 1;
  return doubts.length > 0 ? 2 : 0;
}
