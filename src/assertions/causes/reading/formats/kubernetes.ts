import { isRecord, type Properties } from '../../../../shared/kinds';
import { pathOf, recordAt, recordsIn } from '../entries';
import { type Answer, failureAt, NOTHING_FAILED, type Reader } from '../reader';
import { hasNoKeysBut } from '../shapes';

const format = 'Kubernetes Status';

const causesIn = (status: Properties): Properties[] => recordsIn(recordAt(status, 'details').causes);

/** The Status that ends an exec has no `kind`. */
function isStatus(source: Properties): boolean {
  if (source.status === 'Failure') return source.kind === 'Status' || 'reason' in source || causesIn(source).length > 0;
  return (
    source.kind === 'Status' ||
    (source.status === 'Success' && 'metadata' in source && hasNoKeysBut(source, ['metadata', 'status']))
  );
}

/** A webhook's verdict. A review with no `response` is the request. */
const isReview = (source: Properties): boolean => source.kind === 'AdmissionReview' && isRecord(source.response);

export const isKubernetesFailure = (source: Properties): boolean =>
  isReview(source)
    ? recordAt(source, 'response').allowed !== true
    : source.kind === 'Status' && source.status === 'Failure';

export const kubernetes: Reader = (source) => {
  if (isReview(source)) {
    if (!isKubernetesFailure(source)) return NOTHING_FAILED;
    // A webhook need not say in its Status that it is one, or give one at all.
    const value = { ...recordAt(recordAt(source, 'response'), 'status'), kind: 'Status', status: 'Failure' };
    return failureAt('.response.status', value, 'all');
  }
  if (!isStatus(source)) return undefined;
  return source.status === 'Success' ? 'success' : readStatus(source);
};

function readStatus(status: Properties): Answer {
  const entries = causesIn(status);
  if (entries.length === 0) {
    const causes = [{ code: status.reason, message: status.message, raw: status }];
    return { format, at: '', causes, isSummary: true, covers: ['details'] };
  }
  const causes = entries.map((raw) => {
    // A fault in a patched object is at `patch`, and only its message names the field.
    const isFieldDoubtful = raw.field === 'patch';
    return { path: pathOf(raw.field), code: raw.reason, message: raw.message, raw, isFieldDoubtful };
  });
  return { format, at: '.details.causes', causes };
}
