import { readExpectation } from '../causes/expectation';
import { CauseMatcher } from '../causes/match';
import { causesFit } from '../causes/pair';
import { readCauses, rejectUnanswerable } from '../causes/read';
import type { Runner } from '../equality/runner';
import { writeCauseReport } from '../report/causes';
import type { Verdict } from './define';

/** What the three cause checks share. With `isExact`, no cause may be left over. */
export function causeVerdict(
  runner: Runner,
  error: unknown,
  expectations: readonly unknown[],
  isExact: boolean,
): Verdict {
  const wanted = Array.from(expectations, readExpectation);
  const found = readCauses(error);
  rejectUnanswerable(found, (facet) => wanted.some(({ given }) => facet in given));

  const matcher = new CauseMatcher(runner);
  const causes = isExact ? found.causes : [...found.causes, ...found.uncounted];
  const pass = causesFit(causes, wanted, matcher, isExact);
  return { pass, explain: (page) => writeCauseReport(page, { found, wanted, matcher, isExact }, pass) };
}
