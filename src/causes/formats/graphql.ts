import { isList, isRecord, type Properties } from '../../kinds';
import type { CauseList, RawCause } from '../cause';
import { isRecordList, isText, pathOf, recordAt } from '../entries';
import { type Format, listFormat } from '../format';

const RESULT_KEYS = ['data', 'errors', 'extensions', 'hasNext'];
const ERROR_KEYS = ['message', 'locations', 'path', 'extensions'];

export const graphql: Format = listFormat({
  name: 'GraphQL',
  under: ['errors'],
  claims: (errors, source) =>
    errors.every(couldBeError) &&
    ('data' in source || errors.some((error) => 'locations' in error || 'extensions' in error)),
  read: (errors) => errors.map(toFinding),
});

/** The errors in the body of an HTTP success, if that is a GraphQL result or a batch of them. */
export function graphqlFailureIn(body: unknown): CauseList | undefined {
  const results = isList(body) ? body : [body];
  const isResult = (result: unknown): result is Properties =>
    isRecord(result) && Object.keys(result).every((key) => RESULT_KEYS.includes(key));
  if (!results.every(isResult)) return undefined;
  const findings = results.flatMap((result) => {
    const { errors } = result;
    if (!isRecordList(errors) || !errors.every(couldBeError)) return [];
    const isStandard = (error: Properties): boolean => Object.keys(error).every((key) => ERROR_KEYS.includes(key));
    return graphql(result)?.findings ?? (errors.every(isStandard) ? errors.map(toFinding) : []);
  });
  return findings.length > 0 ? { format: 'GraphQL', at: isList(body) ? '[*].errors' : '.errors', findings } : undefined;
}

function couldBeError(error: Properties): boolean {
  return isText(error.message) && !('field' in error) && !isText(error.path);
}

function toFinding(raw: Properties): RawCause {
  return {
    path: pathOf(raw.path),
    code: recordAt(raw, 'extensions').code ?? raw.code ?? raw.type,
    message: raw.message,
    raw,
  };
}
