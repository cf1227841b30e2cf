import { readExpectation } from '../causes/expectation';
import { CauseMatcher } from '../causes/match';
import { causesFit } from '../causes/pair';
import { type ErrorCauses, readCauses, rejectUnanswerable } from '../causes/read';
import type { Runner } from '../equality/runner';
import { kindOf, UsageError, withKind } from '../errors';
import { writeCauseReport } from '../report/causes';
import type { Verdict } from './define';

/** What the three cause checks share. With `isExact`, no cause may be left over. */
export function causeVerdict(runner: Runner, error: unknown, causes: readonly unknown[], isExact: boolean): Verdict {
  const wanted = Array.from(causes, readExpectation);
  const found = readOrRefuse(error);
  rejectUnanswerable(found, (facet) => wanted.some(({ given }) => facet in given));
  const question = { found, wanted, matcher: new CauseMatcher(runner), isExact };
  const pass = causesFit(question);
  return { pass, explain: (page) => writeCauseReport(page, question, pass) };
}

/** A number is plainly no error. An object that cannot be read may well be one, with the very cause that is ruled out. */
function readOrRefuse(error: unknown): ErrorCauses {
  try {
    return readCauses(error);
  } catch (refusal) {
    const isUnread = refusal instanceof UsageError && kindOf(refusal) === 'wrong kind' && Object(error) === error;
    throw isUnread ? withKind(refusal, 'unanswerable') : refusal;
  }
}
