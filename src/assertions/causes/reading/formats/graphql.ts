import { isList, isRecord, type Properties } from '../../../../shared/kinds';
import type { CauseList, RawCause } from '../../cause';
import { fieldOf, recordAt, recordsIn } from '../entries';
import type { Answer, Reader } from '../reader';
import { hasNoKeysBut, hasOnly, isRecordList, isText } from '../shapes';
import { listFormat, openness } from './list';

const RESULT_KEYS = ['data', 'errors', 'extensions', 'hasNext'];
const ERROR_KEYS = ['message', 'locations', 'path', 'extensions', 'type', 'code'];

const errorList = listFormat({
  name: 'GraphQL',
  under: ['errors'],
  claims: (errors, source) =>
    errors.every(couldBeError) &&
    ('data' in source || errors.some((error) => 'locations' in error || 'extensions' in error)),
  read: (errors) => errors.map(toRawCause),
});

export const graphql: Reader = (source) => {
  // A mutation's payload lists what was wrong with its input under `userErrors`, which is read as any such key is.
  const isEmptyPayload = isList(source.userErrors) && source.userErrors.length === 0;
  if (isEmptyPayload || hasOnly(source, 'data', 'extensions')) return 'success';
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
