// Conform's submission, and its reply().
import { isRecord, type Properties } from '../../kinds';
import type { Reader } from '../reader';
import { byPath, leavesOf, plainBelowRoot, treeList } from './leaves';

const isSubmission = (source: Properties): boolean =>
  'initialValue' in source || ('payload' in source && 'status' in source);

export const isConformFailure = (source: Properties): boolean =>
  isSubmission(source) && source.status === 'error' && isRecord(source.error);

export const conform: Reader = (source) => {
  if (isSubmission(source) && source.status === 'success' && source.error == null) return 'success';
  if (!isConformFailure(source)) return undefined;
  const leaves = leavesOf(source.error as Properties, plainBelowRoot(byPath));
  // Beside a submission's `payload`, an `error` with bare text in it is someone else's.
  return leaves?.every(({ isListed }) => isListed) ? treeList('Conform', leaves, '.error') : undefined;
};
