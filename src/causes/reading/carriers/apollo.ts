import { recordAt } from '../entries';
import type { Reader } from '../reader';

/** What Apollo Server's executeOperation gives, or its `body`. */
export const apollo: Reader = (source) => {
  const [at, body] = 'http' in source ? ['.body', recordAt(source, 'body')] : ['', source];
  if (body.kind === 'incremental' && 'initialResult' in body) {
    return {
      refuse: 'an incremental GraphQL response',
      advice: 'Collect the errors of its results, and pass that list.',
    };
  }
  const isSingle = body.kind === 'single' && 'singleResult' in body;
  return isSingle ? { follow: [{ at: `${at}.singleResult`, value: body.singleResult, holds: 'outcome' }] } : undefined;
};
