import { isError, isList } from '../../../../shared/kinds';
import { errorSummary } from '../fallback/whole-failure';
import type { Reader } from '../reader';

/** An operation's result, or its error. The Response beside that error has been used up. */
export const urql: Reader = (source) => {
  if ('operation' in source && 'stale' in source && 'hasNext' in source)
    return { follow: source.error ? [{ at: '.error', value: source.error, holds: 'failure' }] : [], covers: 'all' };
  const { name, graphQLErrors: value } = source;
  if (!isError(source) || name !== 'CombinedError' || !isList(value)) return undefined;
  // With no GraphQL errors the request itself failed, and whatever its body said is lost.
  const summary = { ...errorSummary(source), format: 'urql', lacks: ['field' as const] };
  return { summary, follow: [{ at: '.graphQLErrors', value, holds: 'outcome' }], covers: 'all' };
};
