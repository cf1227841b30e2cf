// Conform's submission, its reply(), and the report() of its future API.
import { isPlain, isRecord, type Properties } from '../../../../shared/kinds';
import { recordAt } from '../entries';
import type { Reader } from '../reader';
import { hasNoKeysBut } from '../shapes';
import { byPath, type Leaf, leavesOf, plainBelowRoot, treeList } from './leaves';

const REPLY_KEYS = ['status', 'intent', 'initialValue', 'error', 'state', 'fields'];

/** The answer to an intent, such as to validate or to reset, has no `status`. */
function isSubmission(source: Properties): boolean {
  if (source.status === 'error' || source.status === 'success') return 'initialValue' in source || 'payload' in source;
  if (source.status !== undefined) return false;
  if ('initialValue' in source) return hasNoKeysBut(source, REPLY_KEYS);
  return isRecord(source.payload) && typeof source.reply === 'function';
}

const isReport = (source: Properties): boolean =>
  ['payload', 'fields', 'intent'].every((key) => key in recordAt(source, 'submission'));

const ofSubmission = plainBelowRoot(byPath);
const ofReport = plainBelowRoot((error) => [[[], error.formErrors], ...byPath(recordAt(error, 'fieldErrors'))]);

/** `undefined` if it is not Conform's. */
function errorsIn(source: Properties): Leaf[] | undefined {
  const dialect = isReport(source) ? ofReport : isSubmission(source) ? ofSubmission : undefined;
  if (!dialect || (source.error != null && !isPlain(source.error))) return undefined;
  const leaves = leavesOf(recordAt(source, 'error'), dialect);
  // Beside a submission's `payload`, an `error` with bare text in it is someone else's.
  return leaves?.every(({ isInList }) => isInList) ? leaves : undefined;
}

/** Errors of no known shape are a failure too, which is then refused. */
export const isConformFailure = (source: Properties): boolean =>
  (isReport(source) || isSubmission(source)) &&
  isRecord(source.error) &&
  (source.status === 'error' || errorsIn(source)?.length !== 0);

export const conform: Reader = (source) => {
  const leaves = errorsIn(source);
  if (leaves?.length) return treeList('Conform', leaves, '.error');
  return leaves && source.status !== 'error' ? { follow: [], covers: 'all' } : undefined;
};
