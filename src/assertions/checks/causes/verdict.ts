import { UsageError } from '../../../shared/errors';
import { answer } from '../../causes/matching/answer';
import { readExpectation } from '../../causes/matching/expectation';
import { CauseMatcher } from '../../causes/matching/match';
import { readFailure } from '../../causes/reading/read';
import type { Runner } from '../../equality/runner';
import { writeCauseReport } from '../../report/causes';
import { Secrets } from '../../report/secrets';
import type { Verdict } from '../forms/define';

/** What the three cause checks share. With `isExact`, no cause may be left over. */
export function causeVerdict(runner: Runner, error: unknown, causes: readonly unknown[], isExact: boolean): Verdict {
  const wanted = Array.from(causes, readExpectation);
  const { pass, question } = maskingRefusal(error, () => {
    const found = readFailure(error, runner.isRejection);
    return answer({ found, wanted, matcher: new CauseMatcher(runner), isExact }, error);
  });
  return { pass, explain: (page) => writeCauseReport(page, question, pass, secretsIn(error)) };
}

/** A refusal may quote a server's message, and that may repeat a credential of the request. */
export function maskingRefusal<T>(received: unknown, run: () => T): T {
  try {
    return run();
  } catch (refusal) {
    if (refusal instanceof UsageError) refusal.message = secretsIn(received).mask(refusal.message);
    throw refusal;
  }
}

function secretsIn(received: unknown): Secrets {
  const secrets = new Secrets();
  secrets.learnFrom(received);
  return secrets;
}
