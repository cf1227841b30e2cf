import { isList, isRecord, type Properties } from '../../kinds';
import type { RawCause } from '../cause';
import { hasOnly, isRecordList, isText, pathOf, recordAt } from '../entries';
import type { Reader } from '../reader';
import { listFormat } from './list';

const RESULT_KEYS = ['data', 'errors', 'extensions', 'hasNext'];
const ERROR_KEYS = ['message', 'locations', 'path', 'extensions'];

const errorList = listFormat({
  name: 'GraphQL',
  under: ['errors'],
  claims: (errors, source) =>
    errors.every(couldBeError) &&
    ('data' in source || errors.some((error) => 'locations' in error || 'extensions' in error)),
  read: (errors) => errors.map(toFinding),
});

export const graphql: Reader = (source) => (hasOnly(source, 'data', 'extensions') ? 'success' : errorList(source));

/** The errors in the body of an HTTP success, if that is a GraphQL result or a batch of them. */
export const graphqlResult: Reader = (body) => {
  const results: readonly unknown[] = isList(body) ? body : [body];
  const isResult = (result: unknown): result is Properties =>
    isRecord(result) && Object.keys(result).every((key) => RESULT_KEYS.includes(key));
  if (!results.every(isResult)) return undefined;
  const findings = results.flatMap((result) => {
    const { errors } = result;
    if (!isRecordList(errors) || !errors.every(couldBeError)) return [];
    const isStandard = (error: Properties): boolean => Object.keys(error).every((key) => ERROR_KEYS.includes(key));
    return errorList(result)?.findings ?? (errors.every(isStandard) ? errors.map(toFinding) : []);
  });
  return findings.length > 0 ? { format: 'GraphQL', at: isList(body) ? '[*].errors' : '.errors', findings } : undefined;
};

function couldBeError(error: Properties): boolean {
  return isText(error.message) && !('field' in error) && !isText(error.path);
}

function toFinding(raw: Properties): RawCause {
  const code = recordAt(raw, 'extensions').code ?? raw.code ?? raw.type;
  return { path: pathOf(raw.path), code, message: raw.message, raw };
}
