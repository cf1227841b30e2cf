// GraphQL's results, also as Apollo Server and urql hold them.

import { isError, isList, isRecord, type Properties } from '../../../../shared/kinds';
import type { CauseList, RawCause } from '../../cause';
import { fieldOf, recordAt, recordsIn } from '../entries';
import { errorSummary } from '../fallback/whole-failure';
import type { Answer, Reader } from '../reader';
import { hasNoKeysBut, isRecordList, isText } from '../shapes';
import { listFormat, openness } from './list';

const RESULT_KEYS = ['data', 'errors', 'extensions', 'hasNext'];
const ERROR_KEYS = ['message', 'locations', 'path', 'extensions', 'type', 'code'];

const errorList = listFormat({
  name: 'GraphQL',
  under: ['errors'],
  every: couldBeError,
  some: (error, source) => 'data' in source || 'locations' in error || 'extensions' in error,
  read: toRawCause,
});

export const graphql: Reader = (source) => {
  // A mutation's payload lists what was wrong with its input under `userErrors`, which is read as any such key is.
  if (isList(source.userErrors) && source.userErrors.length === 0) return 'success';
  const list = errorList(source);
  return list && withOpenEntries(list);
};

/** The errors in the body of an HTTP success, if that is a GraphQL result or a batch of them. */
export const graphqlResult: Reader = (body) => {
  const results = (isList(body) ? recordsIn(body) : [body]).filter((result) => hasErrors(result, isList(body)));
  const causes = results.flatMap((result) => recordsIn(result.errors).map(toRawCause));
  return withOpenEntries({ format: 'GraphQL', at: isList(body) ? '[*].errors' : '.errors', causes });
};

export const isGraphqlFailure = (result: Properties): boolean => hasErrors(result, false);

/** Whether it is a GraphQL result with errors, and not data with an `errors` key. Servers may add keys of their own. */
function hasErrors(result: Properties, isRow: boolean): boolean {
  const { data, errors } = result;
  if (!isRecordList(errors) || !errors.every(({ message }) => isText(message))) return false;
  if (errors.some((error) => isList(error.locations) || isRecord(error.extensions))) return true;
  const isBare = hasNoKeysBut(result, RESULT_KEYS);
  if (isRow && !isBare) return false;
  return (
    data === null ||
    (errors.every(couldBeError) &&
      (isBare || isRecord(data) || errors.every((error) => hasNoKeysBut(error, ERROR_KEYS))))
  );
}

/** An error's `path` names a resolver and not an input field, so its `extensions` are searched too. `data` never is. */
function withOpenEntries(list: CauseList): Answer {
  return { ...list, ...openness(list.causes), openEntries: list.causes, covers: ['data'], isHandMade: true };
}

function couldBeError(error: Properties): boolean {
  return isText(error.message) && !('field' in error) && !isText(error.path);
}

function toRawCause(raw: Properties): RawCause {
  const code = recordAt(raw, 'extensions').code ?? raw.code ?? raw.type;
  return { path: fieldOf(raw), code, message: raw.message, raw };
}

/** What Apollo Server's executeOperation gives, or its `body`. */
export const apollo: Reader = (source) => {
  const [at, body] = 'http' in source ? ['.body', recordAt(source, 'body')] : ['', source];
  const isSingle = body.kind === 'single' && 'singleResult' in body;
  return isSingle ? { follow: [{ at: `${at}.singleResult`, value: body.singleResult, holds: 'outcome' }] } : undefined;
};

/** urql's result of an operation, or its error. The Response beside that error has been used up. */
export const urql: Reader = (source) => {
  if ('operation' in source && 'stale' in source && 'hasNext' in source)
    return { follow: source.error ? [{ at: '.error', value: source.error, holds: 'failure' }] : [], covers: 'all' };
  const { name, graphQLErrors: value } = source;
  if (!isError(source) || name !== 'CombinedError' || !isList(value)) return undefined;
  // With no GraphQL errors the request itself failed, and whatever its body said is lost.
  const summary = { ...errorSummary(source), format: 'urql', lacks: ['field' as const] };
  return { summary, follow: [{ at: '.graphQLErrors', value, holds: 'outcome' }], covers: 'all' };
};
