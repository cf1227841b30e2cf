import { answer } from '../causes/matching/answer';
import { readExpectation } from '../causes/matching/expectation';
import { CauseMatcher } from '../causes/matching/match';
import { readFailure } from '../causes/reading/read';
import type { Runner } from '../equality/runner';
import { writeCauseReport } from '../report/causes';
import type { Verdict } from './define';

/** What the three cause checks share. With `isExact`, no cause may be left over. */
export function causeVerdict(runner: Runner, error: unknown, causes: readonly unknown[], isExact: boolean): Verdict {
  const wanted = Array.from(causes, readExpectation);
  const found = readFailure(error, runner.isRejection);
  const { pass, question } = answer({ found, wanted, matcher: new CauseMatcher(runner), isExact }, error);
  return { pass, explain: (page) => writeCauseReport(page, question, pass) };
}
