import { CauseJudge } from '../causes/cause-judge';
import { readExpectation, type Wanted } from '../causes/expectation';
import { hasCauses } from '../causes/format';
import { pairCauses } from '../causes/pair-causes';
import { type Reading, readCauses } from '../causes/read-causes';
import type { Runner } from '../compare/comparison';
import { UNPAIRED } from '../compare/pairing';
import { UsageError } from '../errors';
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
  rejectUnanswerable(reading, wanted);

  const judge = new CauseJudge(runner);
  const causes = isExact ? reading.causes : [...reading.causes, ...reading.asides];
  const { rightOf, pools } = pairCauses(causes, wanted, judge);
  const pass = !rightOf.includes(UNPAIRED) && (!isExact || causes.length === wanted.length);
  if (!pass) {
    for (const [left, one] of wanted.entries())
      judge.rethrowPredicateError(() => pools[left]!.map((right) => causes[right]!), one);
  }
  return { pass, explain: (page) => writeCauseReport(page, { reading, wanted, judge, isExact }, pass) };
}

/** Asking a list for what it never holds could only fail, and so under `.not` could only pass. */
function rejectUnanswerable({ listings }: Reading, wanted: readonly Wanted[]): void {
  const lists = listings.filter(hasCauses);
  for (const facet of ['field', 'code'] as const) {
    const isLacking = lists.length > 0 && lists.every(({ lacks }) => lacks?.includes(facet));
    if (!isLacking || !wanted.some(({ given }) => facet in given)) continue;
    const format = lists.map((list) => list.format).sort()[0];
    throw new UsageError(
      `These causes (${format}) have no ${facet}, so none could fit. ` +
        'Look for a { message }, or map them to a list of { field, code, message }.',
    );
  }
}
