import { recordAt } from '../entries';
import type { Reader } from '../reader';

/** What Apollo Server's executeOperation gives, or its `body`. */
export const apollo: Reader = (source) => {
  const [at, body] = 'http' in source ? ['.body', recordAt(source, 'body')] : ['', source];
  const isSingle = body.kind === 'single' && 'singleResult' in body;
  return isSingle ? { follow: [{ at: `${at}.singleResult`, value: body.singleResult, holds: 'outcome' }] } : undefined;
};
