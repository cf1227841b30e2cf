import { rejectHiddenFields, rejectLacking, rejectPossibleCauses } from '../causes/answerable';
import { readExpectation } from '../causes/expectation';
import { CauseMatcher } from '../causes/match';
import { causesFit } from '../causes/pair';
import { type ErrorCauses, readCauses } from '../causes/read';
import type { Runner } from '../equality/runner';
import { unanswerable, wrongKind } from '../errors';
import { writeCauseReport } from '../report/causes';
import type { Verdict } from './define';

/** What the three cause checks share. With `isExact`, no cause may be left over. */
export function causeVerdict(runner: Runner, error: unknown, causes: readonly unknown[], isExact: boolean): Verdict {
  const wanted = Array.from(causes, readExpectation);
  const asked = (['field', 'code'] as const).filter((facet) => wanted.some(({ given }) => facet in given));
  const found = readCauses(error);
  if (isExact) rejectUnread(found, error);
  // A wrapper may have the code that its list lacks.
  const isInWrapper = (facet: 'field' | 'code'): boolean => found.uncounted.some((cause) => cause[facet] !== undefined);
  if (!found.unread)
    rejectLacking(
      found,
      asked.filter((facet) => !isInWrapper(facet)),
    );

  const question = { found, wanted, matcher: new CauseMatcher(runner), isExact };
  const pass = causesFit(question);
  // A cause that was found is there, whatever else is. That one is absent can be said only if all was understood.
  if (!pass) {
    rejectUnread(found, error);
    rejectLacking(found, asked);
    rejectHiddenFields(found, asked);
    rejectPossibleCauses(question);
  }
  return { pass, explain: (page) => writeCauseReport(page, question, pass) };
}

/** A number is plainly no error. An object that cannot be read may well be one, with the very cause that is ruled out. */
export function rejectUnread({ unread }: ErrorCauses, error: unknown): void {
  if (unread) throw Object(error) === error ? unanswerable(unread) : wrongKind(unread);
}
