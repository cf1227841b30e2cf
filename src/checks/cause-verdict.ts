import { readExpectation } from '../causes/expectation';
import { CauseJudge } from '../causes/match';
import { pairCauses } from '../causes/pair';
import { readCauses, rejectUnanswerable } from '../causes/read';
import type { Runner } from '../compare/comparison';
import { UNPAIRED } from '../compare/pairing';
import { writeCauseReport } from '../report/cause-report';
import type { Verdict } from './check';

/** What the three cause checks share. With `isExact`, no cause may be left over. */
export function causeVerdict(
  runner: Runner,
  error: unknown,
  expectations: readonly unknown[],
  isExact: boolean,
): Verdict {
  const wanted = Array.from(expectations, readExpectation);
  const reading = readCauses(error);
  rejectUnanswerable(reading, (facet) => wanted.some(({ given }) => facet in given));

  const judge = new CauseJudge(runner);
  const causes = isExact ? reading.causes : [...reading.causes, ...reading.uncounted];
  const { rightOf, pools } = pairCauses(causes, wanted, judge);
  const pass = !rightOf.includes(UNPAIRED) && (!isExact || causes.length === wanted.length);
  if (!pass) {
    for (const [left, one] of wanted.entries())
      judge.rethrowPredicateError(() => pools[left]!.map((right) => causes[right]!), one);
  }
  return { pass, explain: (page) => writeCauseReport(page, { reading, wanted, judge, isExact }, pass) };
}
